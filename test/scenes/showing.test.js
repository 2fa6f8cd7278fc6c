import { expect } from 'chai';
import { emulateMedia, mountScene, mountStage, pixelAt } from '../../src/addons/testing/index.js';
import { BLUE, CLEAR, cleanUpAfterEach, listen, RED, record } from '../support/scenario.js';

describe('a scene', () => {
  cleanUpAfterEach({ screen: true });

  it('comes to the top when shown, serves its data, and hands back what it is closed with', async () => {
    const { stage, get } = await mountStage(`<hud-scene id="ask" hidden background="red">
        <hud-label id="l" y="100" markup="Delete <Scene:name>?"></hud-label>
        <hud-button id="yes" y="200" command="close" value="true"></hud-button></hud-scene>
      <hud-scene background="blue"></hud-scene>`);
    const events = record(stage, 'hud-show hud-before-close hud-close');
    const answer = get('ask').show({ name: 'Slot 1' });
    expect([await pixelAt(stage, 5, 5), get('l').lines]).to.eql([RED, ['Delete Slot 1?']]);
    get('yes').click();
    expect([await answer, await pixelAt(stage, 5, 5)]).to.eql([true, BLUE]);
    expect(events).to.eql(['hud-show', 'hud-before-close', 'hud-close']);
  });

  it('stays open when hud-before-close is cancelled', async () => {
    const { get } = await mountScene('');
    listen(get('scene'), 'hud-before-close', (event) => event.preventDefault(), { once: true });
    get('scene').close();
    expect(get('scene').hidden).to.equal(false);
    get('scene').close();
    expect(get('scene').hidden).to.equal(true);
  });

  it('answers undefined when it is hidden or removed instead', async () => {
    const { get } = await mountScene('');
    const scene = get('scene');
    const hidden = scene.show();
    scene.hidden = true;
    const removed = scene.show();
    scene.remove();
    expect(await Promise.all([hidden, removed])).to.eql([undefined, undefined]);
  });

  it('fades in and out, and hides only after its exit', async () => {
    const { stage, get } = await mountStage(
      '<hud-scene id="s" hidden background="red" enter="fade 100" exit="fade 100"></hud-scene>',
    );
    const alphaAfter = async (time) => {
      stage.tick(time);
      return (await pixelAt(stage, 5, 5))[3];
    };
    get('s').show();
    expect([await alphaAfter(0), await alphaAfter(50), await alphaAfter(50)]).to.eql([0, 175, 255]);
    get('s').close();
    expect([await alphaAfter(50), get('s').hidden]).to.eql([175, false]);
    expect([await alphaAfter(50), get('s').hidden, get('s').current('opacity')]).to.eql([
      0,
      true,
      1,
    ]);
  });

  it('can be shown again in the middle of its exit', async () => {
    const { stage, get } = await mountStage(
      '<hud-scene id="s" background="red" exit="slide-left"></hud-scene>',
    );
    const first = get('s').show();
    get('s').close('bye');
    stage.tick(150);
    expect(await pixelAt(stage, 395, 5)).to.eql(CLEAR);
    get('s').show();
    stage.tick(1000);
    expect([await first, await pixelAt(stage, 395, 5)]).to.eql(['bye', RED]);
  });

  it('plays a clip of its own as its exit', async () => {
    const { stage, get } =
      await mountStage(`<hud-scene id="s" exit="spin"><hud-clip id="spin"><hud-track target="s" property="rotation">
      <hud-key at="0" value="0"></hud-key><hud-key at="100" value="90"></hud-key></hud-track></hud-clip></hud-scene>`);
    get('s').close();
    stage.tick(50);
    expect([get('s').current('rotation'), get('s').hidden]).to.eql([45, false]);
    stage.tick(50);
    expect([get('s').current('rotation'), get('s').hidden]).to.eql([0, true]);
  });

  it('skips its transitions for a user who wants less motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const { stage, get } = await mountStage(
      '<hud-scene id="s" hidden background="red" enter="fade"></hud-scene>',
    );
    get('s').show();
    expect(await pixelAt(stage, 5, 5)).to.eql(RED);
  });
});

describe('commands', () => {
  cleanUpAfterEach();

  const onClick = (steps) =>
    `<hud-button id="go"><hud-on event="click">${steps}</hud-on></hud-button>`;

  it('run in order, each under its own condition', async () => {
    const { stage, get } =
      await mountScene(`<hud-store name="Game"></hud-store><hud-button id="a" disabled></hud-button><hud-panel id="p"></hud-panel>
      ${onClick(`<hud-do command="set" target="Game:level" value="3"></hud-do>
        <hud-do command="enable" target="a" if="Game:level|gt:2"></hud-do>
        <hud-do command="hide" target="p" if="Game:level|gt:5"></hud-do>
        <hud-do command="focus" target="a"></hud-do><hud-do command="disable"></hud-do>`)}`);
    get('go').click();
    expect([
      get('go').stores.get('Game').get('level'),
      stage.focusOf(0),
      get('p').hidden,
      get('go').disabled,
    ]).to.eql([3, get('a'), false, true]);
  });

  it("of the game's own arrive at their target as a command event", async () => {
    const { get } = await mountScene(
      `<hud-panel id="p"></hud-panel>${onClick('<hud-do command="--buy" target="p" value="sword"></hud-do>')}`,
    );
    const heard = record(get('p'), 'command', ({ command, value }) => [command, value]);
    get('go').click();
    expect(heard).to.eql([['--buy', 'sword']]);
  });

  it('that cannot run are reported, and the later ones still run', async () => {
    const { stage, get, errors } = await mountScene(
      onClick(
        '<hud-do command="shwo"></hud-do><hud-do command="show" target="ghost"></hud-do><hud-do command="play"></hud-do><hud-do command="hide"></hud-do>',
      ),
    );
    get('go').click();
    await stage.settled;
    expect([errors.map((error) => error.code), get('go').hidden]).to.eql([
      ['unknown-command', 'unknown-id', 'invalid-value'],
      true,
    ]);
  });

  it('find the nearest id, whatever the order in the file', async () => {
    const { get, stage } = await mountStage(`<hud-scene><hud-panel id="p"></hud-panel></hud-scene>
      <hud-scene><hud-button id="go" command="hide" commandfor="p"></hud-button><hud-panel id="p"></hud-panel></hud-scene>`);
    get('go').click();
    expect([...stage.querySelectorAll('#p')].map((panel) => panel.hidden)).to.eql([false, true]);
  });
});
