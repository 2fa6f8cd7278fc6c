import { expect } from 'chai';
import {
  accessibilityTree,
  driverCan,
  emulateMedia,
  keyboard,
  mouse,
  needs,
  resetInput,
  saveScreenshot,
  setPixelRatio,
  setViewportSize,
  touch,
} from '../../src/addons/testing/input.js';

const FRACTION = (await driverCan('fractional points')) ? 0.5 : 0;
const A = { x: 50 + FRACTION, y: 60 + FRACTION / 2 };
const B = { x: A.x + 200, y: A.y + 100 };

let pad;
let listening;

/** Collects events. The listeners are passive, so the browser does not wait for them. */
function record(types, target = pad) {
  const events = [];
  for (const type of types.split(' ')) {
    target.addEventListener(type, (event) => events.push(event), {
      passive: true,
      signal: listening.signal,
    });
  }
  return events;
}

const typesOf = (events) => events.map((event) => event.type).join(' ');
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
const failureOf = (promise) => promise.catch((error) => error.message);

beforeEach(() => {
  listening = new AbortController();
  pad = document.createElement('div');
  pad.style.cssText = 'position: fixed; inset: 0; width: 400px; height: 300px; touch-action: none';
  document.body.append(pad);
});

afterEach(async () => {
  listening.abort();
  await resetInput();
  pad.remove();
});

describe('mouse', () => {
  it('clicks with trusted events at the very point', async () => {
    const events = record('pointerdown pointerup click');
    await mouse.click(A);
    expect(typesOf(events)).to.equal('pointerdown pointerup click');
    expect(events[0]).to.include({ isTrusted: true, pointerType: 'mouse' });
    expect(pointOf(events[0])).to.deep.equal(A);
  });

  it('clicks other buttons', async () => {
    const events = record('contextmenu');
    await mouse.click(A, { button: 'right' });
    expect(events.map((event) => event.button)).to.deep.equal([2]);
  });

  it('has delivered each move when it resolves', async () => {
    const events = record('pointermove');
    for (let x = 10; x < 30; x++) {
      await mouse.move({ x, y: 10 });
      expect(events.at(-1).clientX).to.equal(x);
    }
  });

  it('drags in steps with the button held', async () => {
    const moves = record('pointermove');
    const releases = record('pointerup');
    await mouse.drag(A, B, { steps: 4 });
    const held = moves.filter((event) => event.buttons === 1);
    expect(held.map((event) => event.clientX)).to.deep.equal(
      [50, 100, 150, 200].map((way) => A.x + way),
    );
    expect(releases.map(pointOf)).to.deep.equal([B]);
  });

  it('has delivered each wheel event when it resolves', async () => {
    const events = record('wheel');
    for (let turn = 1; turn <= 10; turn++) {
      await mouse.wheel(A, { deltaX: -turn, deltaY: 10 * turn });
      expect(events).to.have.length(turn);
      expect(events.at(-1)).to.include({ deltaX: -turn, deltaY: 10 * turn });
    }
  });

  it('carries held modifier keys', async () => {
    const events = record('click');
    await keyboard.down('Shift');
    await mouse.click(A);
    expect(events[0].shiftKey).to.equal(true);
  });
});

describe('touch', () => {
  it('taps, and the browser follows with a click', async () => {
    const events = record('pointerdown pointerup click');
    await touch.tap(A);
    expect(typesOf(events)).to.equal('pointerdown pointerup click');
    expect(events[0]).to.include({ isTrusted: true, pointerType: 'touch' });
    expect(pointOf(events[0])).to.deep.equal(A);
  });

  it('moves and lifts each finger on its own', async () => {
    const downs = record('pointerdown');
    const events = record('pointermove pointerup');
    await touch.start(A);
    await touch.start(B, 1);
    await touch.move({ x: 300, y: 200 }, 1);
    await touch.end(0);
    await touch.move({ x: 350, y: 200 }, 1);
    await touch.end(1);

    const fingers = downs.map((event) => event.pointerId);
    const story = events.map((event) => [event.type, fingers.indexOf(event.pointerId)]);
    expect(story).to.deep.equal([
      ['pointermove', 1],
      ['pointerup', 0],
      ['pointermove', 1],
      ['pointerup', 1],
    ]);
  });

  it('delivers a move of one pixel', async () => {
    const events = record('pointermove');
    await touch.start({ x: 50, y: 50 });
    await touch.move({ x: 51, y: 50 });
    expect(events.map(pointOf)).to.deep.equal([{ x: 51, y: 50 }]);
  });

  it('taps beside a held finger, then cancels it', async () => {
    const events = record('pointerdown pointerup pointercancel');
    await touch.start(A);
    await touch.tap(B);
    await touch.cancel();
    expect(typesOf(events)).to.equal('pointerdown pointerdown pointerup pointercancel');
  });

  it('refuses to move a finger that is not down', async () => {
    expect(await failureOf(touch.move(A, 3))).to.contain('Finger 3 is not down');
  });
});

describe('keyboard', () => {
  beforeEach(() => {
    pad.innerHTML = '<input /><input />';
    pad.lastChild.focus();
  });

  it('presses a chord, with its default action', async () => {
    const events = record('keydown keyup');
    await keyboard.press('Shift+Tab');
    expect(events.map((event) => event.code)).to.deep.equal([
      'ShiftLeft',
      'Tab',
      'Tab',
      'ShiftLeft',
    ]);
    expect(document.activeElement === pad.firstChild).to.equal(true);
  });

  it('repeats a held key', async () => {
    const events = record('keydown keyup');
    await keyboard.down('ArrowDown');
    await keyboard.down('ArrowDown');
    await keyboard.up('ArrowDown');
    expect(events.map((event) => event.repeat)).to.deep.equal([false, true, false]);
  });

  it('types text, and presses the plus key', async () => {
    await keyboard.type('Hé 世界');
    await keyboard.press('+');
    expect(pad.lastChild.value).to.equal('Hé 世界+');
  });
});

describe('resetInput', () => {
  it('lets go of everything without a click, and leaves nothing hovered', async () => {
    await needs('cancelling a touch');
    await mouse.move(A);
    await mouse.down();
    await keyboard.down('Shift');
    await touch.start(B);
    const releases = record('pointercancel pointerup keyup', window);
    const clicks = record('click');
    await resetInput();
    expect(typesOf(releases)).to.equal('pointercancel pointerup keyup');
    expect(clicks).to.have.length(0);
    expect(pad.matches(':hover')).to.equal(false);
  });
});

describe('the screen', () => {
  afterEach(async () => {
    await setPixelRatio(1);
    await setViewportSize(1280, 720);
    await emulateMedia({});
  });

  it('starts at 1280×720', () => {
    expect([innerWidth, innerHeight, devicePixelRatio]).to.deep.equal([1280, 720, 1]);
  });

  it('changes the pixel ratio, and tells media queries', async () => {
    for (const ratio of [2, 1.5, 1]) {
      const changes = record('change', matchMedia(`(resolution: ${devicePixelRatio}dppx)`));
      await setPixelRatio(ratio);
      expect([innerWidth, devicePixelRatio]).to.deep.equal([1280, ratio]);
      expect(changes).to.have.length(1);
    }
  });

  it('keeps input in CSS pixels at another ratio', async () => {
    await setPixelRatio(2);
    const presses = record('pointerdown');
    const wheels = record('wheel');
    await mouse.click(A);
    await touch.tap(B);
    await mouse.wheel(A, { deltaY: 100 });
    expect(presses.map(pointOf)).to.deep.equal([A, B]);
    expect(wheels[0].deltaY).to.equal(100);
  });

  it('resizes, and keeps the pixel ratio', async () => {
    await setPixelRatio(2);
    const resizes = record('resize', window);
    await setViewportSize(640, 480);
    expect([innerWidth, innerHeight, devicePixelRatio]).to.deep.equal([640, 480, 2]);
    expect(resizes).not.to.have.length(0);
  });

  it('emulates preferences, and forgets them', async () => {
    const query = '(prefers-reduced-motion: reduce) and (forced-colors: active)';
    await emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' });
    expect(matchMedia(query).matches).to.equal(true);
    await emulateMedia({});
    expect(matchMedia(query).matches).to.equal(false);
  });

  it('saves a screenshot, under a plain name only', async () => {
    await saveScreenshot('tooling');
    const response = await fetch('/.cache/screenshots/tooling.png');
    const picture = await createImageBitmap(await response.blob());
    expect([picture.width, picture.height]).to.deep.equal([1280, 720]);
    expect(await failureOf(saveScreenshot('../tooling'))).to.contain('cannot name a screenshot');
  });
});

describe('accessibilityTree', () => {
  it('lists unignored nodes in reading order, with their states', async () => {
    pad.innerHTML = `
      <div role="group" aria-label="Sound">
        <div role="slider" aria-label="Volume" aria-valuenow="3" aria-valuemax="10"></div>
        <input type="checkbox" aria-label="Mute" checked />
      </div>
      <button disabled>Play</button>
      <button aria-hidden="true">Secret</button>`;
    const nodes = await accessibilityTree();
    const named = nodes.filter((node) => node.name && node.role !== 'StaticText');

    expect(named.map((node) => node.name)).to.deep.equal(['Sound', 'Volume', 'Mute', 'Play']);
    expect(named[1]).to.include({ role: 'slider', value: 3, valuemax: 10 });
    expect(named[2]).to.include({ role: 'checkbox', checked: true });
    expect(named[3]).to.include({ role: 'button', disabled: true });
  });
});
