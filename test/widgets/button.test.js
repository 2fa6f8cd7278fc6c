import { expect } from 'chai';
import {
  centerOf,
  countDifferences,
  keyboard,
  mountScene,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { imageOf } from '../art/support.js';
import {
  addGame,
  BLUE,
  cleanUpAfterEach,
  GREEN,
  listen,
  RED,
  record,
} from '../support/scenario.js';

const BUTTON = '<hud-button id="b" x="20" y="20" width="120" height="50">Play</hud-button>';

describe('a button', () => {
  cleanUpAfterEach();

  it('clicks once for a mouse, a finger, Enter, Space and click()', async () => {
    const { get } = await mountScene(BUTTON);
    const clicks = record(get('b'), 'click', (event) => [event.pointerType, event.player]);
    await mouse.click(centerOf(get('b')));
    await touch.tap(centerOf(get('b')));
    await keyboard.press('Enter');
    await keyboard.press('Space');
    get('b').click();
    expect(clicks).to.eql([
      ['mouse', 0],
      ['touch', 0],
      ['', 0],
      ['', 0],
      ['', 0],
    ]);
  });

  it('tells which modifier keys were down for a click', async () => {
    const { get } = await mountScene('<hud-button id="item">Potion</hud-button>');
    const heard = record(get('item'), 'click', ({ shiftKey, altKey }) => [shiftKey, altKey]);
    await keyboard.down('Shift');
    await mouse.click(centerOf(get('item')));
    expect(heard).to.eql([[true, false]]);
  });

  it('clicks once while Enter is held', async () => {
    const { get } = await mountScene('<hud-button id="b" initial-focus>Play</hud-button>');
    const clicks = record(get('b'), 'click');
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('Enter');
    expect(clicks.length).to.equal(1);
  });

  it("clicks within the user's gesture, so a game can go fullscreen or start audio", async () => {
    const { get } = await mountScene(BUTTON);
    let trusted;
    listen(window, 'pointerup', (event) => (trusted = event), { capture: true });
    const phases = record(get('b'), 'click', () => [navigator.userActivation.isActive, trusted]);
    await mouse.click(centerOf(get('b')));
    // The stage listens first, so the release has not reached the later listener yet.
    expect(phases).to.eql([[true, undefined]]);
  });

  it('does not click when released outside, but does after leaving and coming back', async () => {
    const { get } = await mountScene(BUTTON);
    const clicks = record(get('b'), 'click');
    await mouse.drag(centerOf(get('b')), { x: 300, y: 200 });
    expect(clicks).to.eql([]);
    await mouse.move(centerOf(get('b')));
    await mouse.down();
    await mouse.move({ x: 300, y: 200 });
    await mouse.move(centerOf(get('b')));
    await mouse.up();
    expect(clicks).to.eql(['click']);
  });

  it('ignores everything while it, or anything round it, is disabled', async () => {
    const { stage, get } = await mountScene(`<hud-stack id="group" disabled>${BUTTON}</hud-stack>`);
    const clicks = record(stage, 'click');
    await mouse.click(centerOf(get('b')));
    get('b').click();
    get('b').dispatchEvent(new MouseEvent('click', { bubbles: true }));
    get('b').focus();
    expect([clicks, stage.focusOf(0)]).to.eql([[], null]);
    get('group').disabled = false;
    await mouse.click(centerOf(get('b')));
    expect(clicks).to.eql(['click']);
  });

  it('looks different at rest, hovered, pressed, focused and disabled', async () => {
    const { stage, get } = await mountScene(BUTTON);
    const steps = [
      () => undefined,
      () => mouse.move(centerOf(get('b'))),
      () => mouse.down(),
      () => mouse.up().then(() => mouse.move({ x: 300, y: 200 })),
      () => (get('b').disabled = true),
    ];
    const pictures = [];
    for (const step of steps) {
      await step();
      await stage.settled;
      const picture = await stage.snapshot();
      for (const earlier of pictures) expect(countDifferences(earlier, picture)).to.be.above(500);
      pictures.push(picture);
    }
  });

  it('takes a press on a picture inside it, and nudges that while held', async () => {
    const { stage, get } =
      await mountScene(`<hud-skin data='{"styles": {"button": {"press-offset": "0 5", "states": {"pressed": {"background": "blue"}}}}}'></hud-skin>
      <hud-button id="b" width="100" height="100"><hud-panel x="40" y="40" width="20" height="20" radius="0" background="red"></hud-panel></hud-button>`);
    const clicks = record(get('b'), 'click');
    await mouse.move({ x: 50, y: 42 });
    await mouse.down();
    expect([await pixelAt(stage, 50, 42), await pixelAt(stage, 50, 62)]).to.eql([BLUE, RED]);
    await mouse.up();
    expect(clicks).to.eql(['click']);
  });

  it('nudges by one unit, or by its own press-offset', async () => {
    const { stage, get } = await mountScene(`<hud-button id="b" width="100" height="100">
      <hud-panel x="40" y="40" width="1" height="1" radius="0" background="red"></hud-panel></hud-button>`);
    await mouse.move({ x: 10, y: 50 });
    await mouse.down();
    expect(await pixelAt(stage, 40, 41)).to.eql(RED);
    get('b').setAttribute('press-offset', '3 4');
    expect(await pixelAt(stage, 43, 44)).to.eql(RED);
  });

  it('fits its picture, which shows in each state that has none of its own', async () => {
    const [image, pressed] = ['r', 'b'].map((ink) =>
      imageOf(Array(50).fill(ink.repeat(70)).join(' ')),
    );
    const styles = { button: { image, states: { pressed: { image: pressed } } } };
    const { stage, get } = await mountScene(
      `<hud-skin data='${JSON.stringify({ styles })}'></hud-skin><hud-button id="b"></hud-button>`,
    );
    expect(get('b').bounds).to.include({ width: 70, height: 50 });
    await mouse.move({ x: 30, y: 20 });
    expect(await pixelAt(stage, 30, 20)).to.eql(RED);
    await mouse.down();
    expect(await pixelAt(stage, 30, 20)).to.eql(BLUE);
    get('b').disabled = true;
    expect(await pixelAt(stage, 30, 20)).to.eql(RED);
  });

  it('has a picture for each of rest, hover, a press and being disabled', async () => {
    const picture = (ink) => ({ image: imageOf(Array(50).fill(ink.repeat(70)).join(' ')) });
    const states = { hover: picture('g'), pressed: picture('b'), disabled: picture('k') };
    const styles = { button: { ...picture('r'), states } };
    const { stage, get } = await mountScene(
      `<hud-skin data='${JSON.stringify({ styles })}'></hud-skin><hud-button id="b" x="50"></hud-button>`,
    );
    const seen = [await pixelAt(stage, 80, 20)];
    const disable = () => (get('b').disabled = true);
    for (const step of [() => mouse.move({ x: 80, y: 20 }), () => mouse.down(), disable]) {
      await step();
      seen.push(await pixelAt(stage, 80, 20));
    }
    expect(seen).to.eql([RED, GREEN, BLUE, [0, 0, 0, 255]]);
  });

  it("recolours its picture by a state's palette", async () => {
    const image = imageOf(Array(50).fill('r'.repeat(70)).join(' '));
    const styles = { button: { image, states: { hover: { palette: 'red blue' } } } };
    const { stage } = await mountScene(
      `<hud-skin data='${JSON.stringify({ styles })}'></hud-skin><hud-button x="50"></hud-button>`,
    );
    expect(await pixelAt(stage, 80, 20)).to.eql(RED);
    await mouse.move({ x: 80, y: 20 });
    expect(await pixelAt(stage, 80, 20)).to.eql(BLUE);
  });

  it('is pressed only on its touch area while it has one', async () => {
    const game = addGame();
    const { stage, get } = await mountScene(`<hud-button id="b" width="100" height="100">
      <hud-touch-area id="area" width="50" height="100"></hud-touch-area></hud-button>`);
    const heard = record(window, 'click', ({ target }) => (target === game ? 'game' : target.id));
    for (const x of [80, 25]) await mouse.click({ x, y: 50 });
    get('area').remove();
    await stage.settled;
    await mouse.click({ x: 80, y: 50 });
    expect(heard).to.eql(['game', 'area', 'b']);
    expect(document.elementFromPoint(80, 50)).to.equal(get('b'));
  });

  it('runs its command after its listeners, unless one cancels the click', async () => {
    const { get } = await mountScene(
      '<hud-button id="b" command="toggle" commandfor="p"></hud-button><hud-panel id="p"></hud-panel>',
    );
    const seen = record(get('b'), 'click', () => get('p').hidden);
    get('b').click();
    expect([seen, get('p').hidden]).to.eql([[false], true]);
    listen(get('b'), 'click', (event) => event.preventDefault());
    get('b').click();
    expect(get('p').hidden).to.equal(true);
  });
});
