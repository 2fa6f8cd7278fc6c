import { expect } from 'chai';
import {
  centerOf,
  connectPad,
  countStalePixels,
  disconnectPads,
  mountScene,
  mouse,
  touch,
} from '../../src/addons/testing/index.js';
import { getParts } from '../../src/index.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';
import { clickOn, namesOf, pass, press, tooltipsOf, withRole } from './support.js';

const BUTTONS = `
  <hud-button id="a" x="100" y="100" tooltip="Heals <b>you</b>">A</hud-button>
  <hud-button id="b" x="250" y="0" tooltip="Burns">B</hud-button>`;
const AWAY = { x: 390, y: 290 };

const shown = (stage) => tooltipsOf(stage).map(({ text }) => text);

async function hover(stage, widget) {
  await mouse.move(centerOf(widget));
  await pass(stage, 500);
}

describe('a tooltip', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it('misses no style of a skin that arrives while it is open', async () => {
    const { stage, get, errors } = await mountScene(`
      <template id="tip"><hud-label look="lore">Old</hud-label></template>
      <hud-button id="a" x="100" y="100" tooltip-template="tip">A</hud-button>`);
    get('a').focus();
    const skin = document.createElement('hud-skin');
    skin.src = `data:application/json,${encodeURIComponent('{"styles": {"lore": {}}}')}`;
    stage.append(skin);
    for (const deltaMs of [0, 500, 0]) stage.tick(deltaMs);
    expect(tooltipsOf(stage)).to.have.length(1);
    await stage.settled;
    await pass(stage, 0);
    expect(errors).to.eql([]);
  });

  it("shows its literal text above a hovered widget after a delay on the stage's clock", async () => {
    const { stage, get, errors } = await mountScene(BUTTONS);
    await mouse.move(centerOf(get('a')));
    await pass(stage, 499);
    expect(shown(stage)).to.eql([]);
    await pass(stage, 1);
    const [tooltip] = tooltipsOf(stage);
    expect(tooltip.lines).to.eql(['Heals <b>you</b>']);
    expect(tooltip.bounds.y + tooltip.bounds.height).to.equal(92);
    expect(centerOf(tooltip).x).to.be.closeTo(centerOf(get('a')).x, 0.5);
    await mouse.move(AWAY);
    await stage.settled;
    expect([shown(stage), await countStalePixels(stage), errors]).to.eql([[], 0, []]);
  });

  it('goes straight on to the next widget, and flips below one at the top', async () => {
    const { stage, get } = await mountScene(BUTTONS);
    await hover(stage, get('a'));
    await mouse.move(centerOf(get('b')));
    await stage.settled;
    expect(shown(stage)).to.eql(['Burns']);
    expect(tooltipsOf(stage)[0].bounds.y).to.equal(get('b').bounds.height + 8);
  });

  it('stays while the mouse is on it, and takes no press', async () => {
    const { stage, get } = await mountScene(BUTTONS);
    await hover(stage, get('a'));
    const point = centerOf(tooltipsOf(stage)[0]);
    await mouse.move(point, { steps: 8 });
    await stage.settled;
    expect(shown(stage)).to.have.length(1);
    expect(document.elementFromPoint(point.x, point.y).localName).not.to.match(/^hud-/);
    await mouse.move(AWAY);
    await stage.settled;
    expect(shown(stage)).to.eql([]);
  });

  it('goes on a click, and does not come back for the focus that the click gave', async () => {
    const { stage, get } = await mountScene(BUTTONS);
    await hover(stage, get('a'));
    await clickOn(stage, get('a'));
    await pass(stage, 2000);
    expect(shown(stage)).to.eql([]);
  });

  it('shows for focus, and takes the first Escape but not the second', async () => {
    const { stage, get } = await mountScene(
      `${BUTTONS}<hud-on action="cancel"><hud-do command="close"></hud-do></hud-on>`,
    );
    get('a').focus();
    await pass(stage, 500);
    expect(shown(stage)).to.have.length(1);
    await press('Escape');
    await pass(stage, 2000);
    expect([shown(stage), get('scene').hidden]).to.eql([[], false]);
    await press('Escape');
    await stage.settled;
    expect(get('scene').hidden).to.equal(true);
  });

  it("leaves a pad's `cancel` to the scene", async () => {
    const { stage, get } = await mountScene(
      `${BUTTONS}<hud-on action="cancel"><hud-do command="close"></hud-do></hud-on>`,
    );
    const pad = connectPad();
    get('a').focus();
    await pass(stage, 500);
    expect(shown(stage)).to.have.length(1);
    pad.tap(1, stage);
    await stage.settled;
    expect([shown(stage), get('scene').hidden]).to.eql([[], true]);
  });

  it('is one for each player', async () => {
    const { stage, get } = await mountScene(BUTTONS);
    const pad = connectPad();
    stage.input.assign(pad.device, 1);
    get('a').focus();
    get('b').focus({ player: 1 });
    await pass(stage, 500);
    expect(shown(stage)).to.have.length(2);
    pad.tap(1, stage);
    expect(shown(stage)).to.eql(['Heals <b>you</b>']);
  });

  it('shows on a long press, which is then no click, and stays to be read', async () => {
    const { stage, get } = await mountScene(BUTTONS);
    const clicks = record(get('b'), 'click');
    await touch.start(centerOf(get('b')));
    await pass(stage, 500);
    await touch.end();
    await pass(stage, 1499);
    expect([shown(stage), clicks]).to.eql([['Burns'], []]);
    await pass(stage, 1);
    await touch.tap(centerOf(get('b')));
    await pass(stage, 2000);
    expect([shown(stage), clicks]).to.eql([[], ['click']]);
  });

  it('gives way to a menu when the long press goes on', async () => {
    const { stage, get } = await mountScene(`${BUTTONS}<hud-menu id="m"></hud-menu>`);
    get('b').contextMenu = 'm';
    await stage.settled;
    await touch.start(centerOf(get('b')));
    await pass(stage, 500);
    expect([shown(stage), get('m').open]).to.eql([['Burns'], false]);
    await pass(stage, 500);
    expect([shown(stage), get('m').open]).to.eql([[], true]);
  });

  it("describes its widget to a screen reader, follows its text, and leaves an author's description", async () => {
    const { stage, get } = await mountScene(BUTTONS);
    get('a').ariaDescription = 'Mine';
    get('a').tooltip = 'Other';
    await hover(stage, get('b'));
    get('b').tooltip = 'Freezes';
    expect(await namesOf(stage, 'tooltip')).to.eql(['Freezes']);
    const buttons = await withRole(stage, 'button');
    expect(buttons.map(({ name }) => name)).to.eql(['A', 'B']);
    expect([get('a').ariaDescription, get('b').ariaDescription]).to.eql(['Mine', 'Freezes']);
    get('b').tooltip = undefined;
    expect([shown(stage), get('b').ariaDescription, getParts(get('b')).length]).to.eql([
      [],
      null,
      0,
    ]);
  });

  for (const [name, end] of Object.entries({
    hidden: (widget) => (widget.hidden = true),
    disabled: (widget) => (widget.disabled = true),
    removed: (widget) => widget.remove(),
  })) {
    it(`goes when its widget is ${name}, and leaves nothing behind`, async () => {
      const { stage, get } = await mountScene(BUTTONS);
      await hover(stage, get('a'));
      expect(shown(stage)).to.have.length(1);
      end(get('a'));
      await stage.settled;
      expect(get('scene').shadowRoot.querySelectorAll('hud-tooltip').length).to.equal(0);
    });
  }

  it('makes a picture take presses, without taking them from the button round it', async () => {
    const { stage, get } = await mountScene(`
      <hud-label id="l" y="200" tooltip="Gold">120</hud-label>
      <hud-slider id="s" width="200" height="30"><hud-label width="200" height="30" tooltip="T"></hud-label></hud-slider>`);
    expect(stage.hitTest(5, 205)?.id).to.equal('l');
    await clickOn(stage, get('s'));
    expect(get('s').value).to.equal(50);
  });

  it("fills a template from the hovered or current row's item", async () => {
    const { stage, get, errors } = await mountScene(`
      <template id="card">
        <hud-label markup="<Item:name>"></hud-label><hud-label markup="Worth <Item:price>"></hud-label>
      </template>
      <hud-list id="l" y="100" width="200" height="200" row-height="40" selection="single">
        <template><hud-label width="100%" height="100%" bind-text="Item:name" tooltip-template="card"></hud-label></template>
      </hud-list>`);
    get('l').items = Array.from({ length: 500 }, (_, price) => ({ name: `Gem ${price}`, price }));
    await stage.settled;
    await mouse.move({ x: 50, y: 160 });
    await pass(stage, 16);
    expect(stage.hitTest(50, 160).ariaDescription).to.equal('Gem 1 Worth 1');
    await pass(stage, 500);
    get('l').scrollY = 4000;
    await pass(stage, 500);
    await pass(stage, 500);
    expect(await namesOf(stage, 'tooltip')).to.eql(['Gem 101 Worth 101']);
    await mouse.click({ x: 50, y: 160 });
    await press('ArrowDown');
    await pass(stage, 500);
    expect([await namesOf(stage, 'tooltip'), errors]).to.eql([['Gem 102 Worth 102'], []]);
  });

  it("keeps up with a list's cursor when a pad moves it", async () => {
    const { stage, get } = await mountScene(`
      <hud-list id="l" y="100" width="200" height="200" items='["a", "b", "c"]' selected="[0]">
        <template><hud-label bind-text="Item" bind-tooltip="Item"></hud-label></template>
      </hud-list>`);
    const pad = connectPad();
    get('l').focus();
    await pass(stage, 16);
    for (const name of ['b', 'c']) {
      pad.tap(13, stage);
      await pass(stage, 500);
      expect(await namesOf(stage, 'tooltip')).to.eql([name]);
    }
  });

  it('reports a missing template once, and shows its plain text', async () => {
    const { stage, get, errors } = await mountScene(BUTTONS);
    get('b').tooltipTemplate = 'nothing';
    await hover(stage, get('b'));
    expect([shown(stage), errors.map(({ code }) => code)]).to.eql([['Burns'], ['unknown-id']]);
  });
});
