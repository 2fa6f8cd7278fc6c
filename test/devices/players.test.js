import { expect } from 'chai';
import {
  connectPad,
  keyboard,
  mountScene,
  mountStage,
  pixelAt,
} from '../../src/addons/testing/index.js';
import { BUTTON, cleanUp, focusedId, MENU, record, recordActions } from './support.js';

const WINDOW = { attributes: { keyboard: 'window' } };

function seatPads(stage, count) {
  return Array.from({ length: count }, (_, player) => {
    const pad = connectPad();
    stage.input.assign(pad.device, player);
    return pad;
  });
}

describe('several players', () => {
  afterEach(cleanUp);

  it('share player 0 until their devices are assigned', async () => {
    const { stage } = await mountScene(MENU);
    connectPad().tap(BUTTON.down, stage);
    connectPad().tap(BUTTON.down, stage);
    expect([focusedId(stage, 0), focusedId(stage, 1)]).to.eql(['c', undefined]);
  });

  it('never steal each other’s focus on a character picker', async () => {
    const { stage, get } = await mountScene(MENU);
    const clicks = record(stage, 'click', ({ target, player }) => `${target.id} by ${player}`);
    const [first, second] = seatPads(stage, 2);
    const foci = () => [focusedId(stage, 0), focusedId(stage, 1)];
    expect(foci()).to.eql(['a', 'a']);
    second.tap(BUTTON.down, stage);
    second.tap(BUTTON.down, stage);
    expect(foci()).to.eql(['a', 'c']);
    first.tap(BUTTON.down, stage);
    expect(foci()).to.eql(['b', 'c']);
    first.down(BUTTON.a);
    second.down(BUTTON.a);
    stage.tick(16);
    expect(clicks).to.eql(['b by 0', 'c by 1']);
    expect(document.activeElement).to.equal(get('b'));
  });

  it('each get a ring of their own colour, and all four show on one widget', async () => {
    const { stage } = await mountScene(
      '<hud-button initial-focus x="50" y="50" width="100" height="50">A</hud-button>',
    );
    seatPads(stage, 4);
    const rings = [];
    for (const reach of [4, 8, 12, 16]) rings.push(await pixelAt(stage, 100, 50 - reach));
    expect(rings.map((ring) => ring[3])).to.eql([255, 255, 255, 255]);
    expect(new Set(rings.map(String)).size).to.equal(4);
  });

  it('each get their focus back when its widget is removed', async () => {
    const { stage, get } = await mountScene(MENU);
    seatPads(stage, 2);
    get('a').remove();
    expect([focusedId(stage, 0), focusedId(stage, 1)]).to.eql(['b', 'b']);
  });

  it('reach only their own scene, whose modal stops nobody else', async () => {
    const { stage, get } = await mountStage(`
      <hud-scene>${MENU}</hud-scene>
      <hud-scene id="own" player="1" modal hidden>
        <hud-button id="x" x="200">X</hud-button>
        <hud-button id="y" x="200" y="80">Y</hud-button>
      </hud-scene>`);
    const [first, second] = seatPads(stage, 2);
    second.tap(BUTTON.down, stage);
    get('own').hidden = false;
    first.tap(BUTTON.down, stage);
    first.tap(BUTTON.down, stage);
    second.tap(BUTTON.down, stage);
    expect([focusedId(stage, 0), focusedId(stage, 1)]).to.eql(['c', 'y']);
    get('own').hidden = true;
    expect([focusedId(stage, 0), focusedId(stage, 1)]).to.eql(['c', 'b']);
  });

  it('have the initial focus of their own scene before they have a device', async () => {
    const { stage } = await mountStage(`<hud-scene player="2">${MENU}</hud-scene>`);
    expect([focusedId(stage, 0), focusedId(stage, 2)]).to.eql([undefined, 'a']);
  });

  it('can join by a press, which is not sent again to the new player', async () => {
    const { stage } = await mountScene(MENU);
    const actions = record(stage, 'hud-action', ({ phase, player }) => `${phase} by ${player}`);
    stage.addEventListener('hud-action', ({ device }) => stage.input.assign(device, 1));
    connectPad().down(BUTTON.menu);
    stage.tick(16);
    stage.tick(1000);
    expect(actions).to.eql(['press by 0', 'release by 0']);
    expect(focusedId(stage, 1)).to.equal('a');
  });

  it('take their focus with them when they give up their last device', async () => {
    const { stage } = await mountScene(MENU);
    const [, second] = seatPads(stage, 2);
    stage.input.assign(second.device, 0);
    expect([focusedId(stage, 0), focusedId(stage, 1)]).to.eql(['a', undefined]);
  });

  it('can be given the keyboard, and the page’s focus with it', async () => {
    const { stage, get } = await mountScene(MENU);
    stage.input.assign('keyboard', 1);
    await keyboard.press('ArrowDown');
    expect([focusedId(stage, 0), focusedId(stage, 1)]).to.eql(['a', 'b']);
    expect(document.activeElement).to.equal(get('b'));
  });
});

describe('stage.input', () => {
  afterEach(cleanUp);

  it('gives 1 while any key of an action is held', async () => {
    const { stage } = await mountScene('', WINDOW);
    await keyboard.down('Enter');
    await keyboard.down('Space');
    await keyboard.up('Enter');
    expect([stage.input.value('accept'), stage.input.value('accept', 1)]).to.eql([1, 0]);
    await keyboard.up('Space');
    expect(stage.input.value('accept')).to.equal(0);
  });

  it('gives how far a stick is pushed beyond its dead zone, for its player only', async () => {
    const { stage } = await mountScene('');
    const [, pad] = seatPads(stage, 2);
    const valueAt = (x, y) => {
      pad.tilt(x, y);
      stage.tick(16);
      return stage.input.value('right', 1);
    };
    expect(valueAt(0.19, 0)).to.equal(0);
    expect(valueAt(0.3, 0)).to.be.closeTo(0.125, 1e-9);
    expect(valueAt(1, 1)).to.be.closeTo(Math.SQRT1_2, 1e-9);
    expect(valueAt(1, 0)).to.equal(1);
    expect([stage.input.value('left', 1), stage.input.value('right', 0)]).to.eql([0, 0]);
  });

  it('gives a trigger’s travel, and a whole axis with its sign', async () => {
    const { stage } = await mountScene(
      `<hud-input-map data='{"gas": ["button:7"], "steer": ["axis:0"]}'></hud-input-map>`,
    );
    const pad = connectPad();
    pad.down(BUTTON.rt, 0.25);
    pad.tilt(-1, 0);
    stage.tick(16);
    expect(['gas', 'steer', 'left'].map((name) => stage.input.value(name))).to.eql([0.25, -1, 1]);
  });

  it('says that a player is captured only while the UI has their input', async () => {
    const { stage, get } = await mountStage(`
      <hud-scene passive>${MENU}</hud-scene>
      <hud-scene id="menu" player="1" hidden><hud-button initial-focus>A</hud-button></hud-scene>
      <hud-scene id="notice" modal hidden></hud-scene>`);
    seatPads(stage, 2);
    const captured = () => [stage.input.captured(0), stage.input.captured(1)];
    expect(captured()).to.eql([false, false]);
    get('menu').hidden = false;
    expect(captured()).to.eql([false, true]);
    get('menu').hidden = true;
    expect(captured()).to.eql([false, false]);
    get('notice').hidden = false;
    expect(captured()).to.eql([true, true]);
  });

  it('refuses a device or a player that cannot exist', async () => {
    const { input } = (await mountScene('')).stage;
    expect(() => input.assign('pad', 0)).to.throw(RangeError, 'gamepad-0');
    expect(() => input.assign('keyboard', 4)).to.throw(RangeError, 'from 0 to 3');
    expect(() => input.value('up', 0.5)).to.throw(RangeError);
    expect(() => input.captured(-1)).to.throw(RangeError);
  });

  it('hears keys under a modifier only if that is bound to an action', async () => {
    const { stage, get } = await mountScene('<hud-input-map id="map"></hud-input-map>', WINDOW);
    const actions = recordActions(stage);
    await keyboard.press('Control+ArrowUp');
    expect(actions).to.eql([]);
    get('map').data = { crouch: ['ControlLeft'] };
    await keyboard.press('Control+ArrowUp');
    expect(actions).to.eql(['crouch press', 'up press', 'up release', 'crouch release']);
  });
});
