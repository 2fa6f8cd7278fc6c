import { expect } from 'chai';
import { mountScene, mountStage } from '../../src/addons/testing/index.js';
import { hasSettled, square } from '../animation/support.js';
import { cleanUpAfterEach } from '../support/scenario.js';

const MOVER = square('p', 'x="5" y="5" exit="fade" transition="y 100"');

describe('saved state, while things move', () => {
  cleanUpAfterEach();

  it('has a widget that is being dismissed as hidden, and nothing of a tween', async () => {
    const { stage, get } = await mountScene(MOVER);
    get('p').tween({ x: 100 });
    get('p').y = 50;
    get('p').dismiss();
    stage.tick(30);
    const next = await mountScene(MOVER);
    next.stage.restoreState(stage.saveState());
    const { hidden, x, y } = next.get('p');
    expect([hidden, x, y]).to.eql([true, 5, 50]);
  });

  it('is not eased, nor written over by what was under way', async () => {
    const { stage, get } = await mountScene(MOVER);
    const panel = get('p');
    const state = stage.saveState();
    panel.y = 50;
    stage.tick(200);
    const ends = Promise.all([panel.tween({ x: 100 }).finished, panel.dismiss()]);
    stage.tick(30);
    stage.restoreState(state);
    const look = () => ['x', 'y', 'opacity', 'hidden'].map((name) => panel.current(name));
    expect([look(), await hasSettled(ends)]).to.eql([[5, 5, 1, false], true]);
    stage.tick(500);
    expect(look()).to.eql([5, 5, 1, false]);
  });

  it("keeps the check marks of a stage's menu that is open in a scene", async () => {
    const markup = `<hud-menu><hud-menu-item checked="false">Grid</hud-menu-item></hud-menu>
      <hud-scene id="s"><hud-button id="b">View</hud-button></hud-scene>`;
    const [closed, open] = [await mountStage(markup), await mountStage(markup)];
    const itemOf = ({ stage }) => stage.querySelector('hud-menu-item');
    const menu = open.stage.querySelector('hud-menu');
    itemOf(open).checked = true;
    menu.showFor(open.get('b'));
    const blank = closed.stage.saveState();
    closed.stage.restoreState(open.stage.saveState());
    expect([menu.open, itemOf(closed).checked]).to.eql([true, true]);
    open.stage.restoreState(blank);
    expect(itemOf(open).checked).to.equal(false);
  });
});
