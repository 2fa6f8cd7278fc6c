// No three.js here: the "engine" is a 2D canvas that shows the stage mirrored and twice as large.
import { expect } from 'chai';
import { mountScene, mouse, pixelAt, touch } from '../../src/addons/testing/index.js';
import '../../src/addons/webgl/index.js';
import '../../src/addons/worker/index.js';
import { Pins, StageSurface } from '../../src/addons/world/index.js';
import { addGame, BLUE, CLEAR, cleanUpAfterEach, GREEN, RED, record } from '../support/scenario.js';
import { replacing } from './backdrop-support.js';
import { mountConsole } from './world-support.js';

/** The game's canvas is 600 by 400, and the picture lies from 100, 100 to 500, 300. */
function locate(x, y) {
  const [u, v] = [(500 - x * 600) / 400, (y * 400 - 100) / 200];
  return u >= 0 && u <= 1 && v >= 0 && v <= 1 ? { u, v } : null;
}

async function mountSurface(content, attributes, options) {
  const canvas = addGame();
  const mounted = await mountConsole(content, attributes);
  const surface = new StageSurface(mounted.stage, { canvas, locate, ...options });
  await mounted.stage.settled;
  return {
    ...mounted,
    canvas,
    surface,
    clicks: record(mounted.stage, 'click', (event) => event.target.id),
  };
}

function pixelOfSource({ source }, x, y) {
  const context = new OffscreenCanvas(source.width, source.height).getContext('2d');
  context.drawImage(source, 0, 0);
  return [...context.getImageData(x, y, 1, 1).data];
}

describe('a stage as a surface of any engine', () => {
  cleanUpAfterEach();

  it('loads nothing of three.js', () => {
    // three.js writes its revision here as it loads.
    expect(globalThis.__THREE__).to.equal(undefined);
  });

  for (const renderer of ['canvas', 'webgl', 'worker']) {
    it(`has a new version only when it has new pixels, on the ${renderer} renderer`, async () => {
      let changes = 0;
      const { stage, surface, get } = await mountSurface(
        undefined,
        { renderer },
        { onChange: () => changes++ },
      );
      expect([surface.source.width, surface.source.height]).to.eql([200, 100]);
      expect(pixelOfSource(surface, 8, 8)).to.eql(RED);
      const { version } = surface;
      for (let frame = 0; frame < 5; frame++) stage.tick(16);
      await stage.settled;
      expect(surface.version).to.equal(version);
      for (const color of ['blue', 'lime']) {
        get('left').background = color;
        stage.tick(16);
      }
      await stage.settled;
      expect(pixelOfSource(surface, 8, 8)).to.eql(GREEN);
      expect([surface.version, changes]).to.eql([version + 2, version + 2]);
    });
  }

  it('goes on copying from a worker after one copy has failed', async () => {
    const { stage, surface, get } = await mountSurface(undefined, { renderer: 'worker' });
    const failure = new Error('No pixels');
    const reported = [];
    stage.snapshot = () => Promise.reject(failure);
    await replacing(
      window,
      'reportError',
      (_real, _window, error) => reported.push(error),
      () => {
        get('left').background = 'blue';
        return stage.settled;
      },
    );
    delete stage.snapshot;
    get('left').background = 'lime';
    await stage.settled;
    expect([pixelOfSource(surface, 8, 8), reported]).to.eql([GREEN, [failure]]);
  });

  it('takes presses where the engine shows it, and none where its element lies', async () => {
    const { canvas, clicks } = await mountSurface();
    const game = record(canvas, 'pointerdown click');
    await mouse.click({ x: 450, y: 150 });
    await touch.tap({ x: 150, y: 150 });
    expect([clicks, game]).to.eql([['left', 'right'], []]);
    await mouse.click({ x: 20, y: 20 });
    expect([clicks, game]).to.eql([
      ['left', 'right'],
      ['pointerdown', 'click'],
    ]);
  });

  it('holds a drag where it was when the engine loses the pointer', async () => {
    const { get, clicks } = await mountSurface();
    await mouse.move({ x: 400, y: 220 });
    await mouse.down();
    await mouse.move({ x: 300, y: 220 });
    await mouse.move({ x: 50, y: 380 });
    await mouse.up();
    expect(get('slider').value).to.equal(50);
    clicks.length = 0;
    await mouse.drag({ x: 450, y: 150 }, { x: 450, y: 20 }, { steps: 1 });
    expect(clicks, 'a release off the picture').to.eql([]);
  });

  it('allows a finger its wobble in pixels of the screen', async () => {
    const { get } = await mountSurface();
    const phases = record(get('left'), 'hud-pointer', ({ phase }) => phase);
    await touch.start({ x: 450, y: 150 });
    await touch.move({ x: 443, y: 150 });
    await touch.end();
    expect(phases).to.include('click');
    await touch.start({ x: 450, y: 150 });
    await touch.move({ x: 420, y: 150 });
    await touch.end();
    expect(phases).to.include('dragend');
  });

  it('has pointers that the game aims, each with its own press', async () => {
    const { stage, surface, clicks } = await mountSurface();
    const [left, right] = [
      { u: 0.2, v: 0.2 },
      { u: 0.8, v: 0.2 },
    ];
    expect([surface.aim(left), surface.aim({ u: 0.5, v: 0.9 }), surface.aim(null)]).to.eql([
      true,
      false,
      false,
    ]);
    surface.aim(left, true, 0);
    surface.aim(right, true, 1);
    stage.tick(16);
    surface.aim(right, false, 1);
    surface.aim(left, false, 0);
    expect(clicks).to.eql(['right', 'left']);
    surface.aim(null, true);
    expect([surface.aim(left, true), surface.aim(left, false)], "the game's press").to.eql([
      false,
      false,
    ]);
    expect(clicks).to.have.length(2);
  });

  it('goes back to the screen when it is disposed of', async () => {
    const { stage, surface, canvas, clicks } = await mountSurface();
    await mouse.move({ x: 450, y: 150 });
    await stage.settled;
    expect(canvas.style.cursor).to.equal('pointer');
    surface.dispose();
    await stage.settled;
    expect([canvas.style.cursor, stage.style.opacity, stage.offsetWidth]).to.eql(['', '', 400]);
    await mouse.click({ x: 20, y: 70 });
    expect(clicks).to.eql(['left']);
  });

  it('refuses a wrong call, and leaves the stage as it was', async () => {
    const canvas = addGame();
    const { stage } = await mountScene('');
    const size = { width: 10, height: 10 };
    expect(() => new StageSurface(canvas, { canvas, locate })).to.throw(/<hud-stage>/);
    expect(() => new StageSurface(stage, { canvas, locate })).to.throw(/resolution/);
    expect(() => new StageSurface(stage, { locate, size })).to.throw(/canvas/);
    expect(stage.style.opacity).to.equal('');
    const surface = new StageSurface(stage, { canvas, locate, size });
    expect(() => new StageSurface(stage, { canvas, locate, size })).to.throw(/already/);
    expect(() => surface.aim(null, false, -1)).to.throw(/from 0/);
  });
});

describe('pins of any engine', () => {
  cleanUpAfterEach();

  const plate = (id, color, more = '') =>
    `<hud-panel id="${id}" origin="center" width="10" height="10" radius="0" background="${color}" ${more}></hud-panel>`;

  async function mountPins(content) {
    const canvas = addGame();
    const mounted = await mountScene(content, { attributes: { resolution: '200x150' } });
    return { ...mounted, pins: new Pins(canvas, (target) => target.point) };
  }

  it('move a widget without a layout, a paint or a rewrite, and add to its own motion', async () => {
    const { stage, pins, get } = await mountPins(
      `<hud-panel x="30" y="10" background="transparent">${plate('a', 'red', 'translate-y="-20"')}</hud-panel>`,
    );
    const target = { point: { x: 0.5, y: 0.5 } };
    pins.set(get('a'), target).update();
    expect(await pixelAt(stage, 300, 160)).to.eql(RED);
    target.point = { x: 0.25, y: 0.5 };
    pins.update();
    stage.tick(16);
    expect([stage.stats.layouts, stage.stats.paints]).to.eql([0, 0]);
    expect(await pixelAt(stage, 150, 160)).to.eql(RED);
    expect([get('a').translateX, get('a').translateY]).to.eql([0, -20]);
    pins.update();
    stage.tick(16);
    expect(stage.stats.damage, 'at rest').to.equal(0);
    get('a').tween({ translateY: [-20, -40] }, { duration: 100, easing: 'linear' });
    stage.tick(50);
    expect(await pixelAt(stage, 150, 135)).to.eql(RED);
  });

  it('draw the nearer in front, and all behind their unpinned siblings', async () => {
    const { stage, pins, get } = await mountPins(
      plate('hud', 'lime', 'x="155" y="100"') + plate('a', 'red') + plate('b', 'blue'),
    );
    const [a, b] = [1, 2].map((depth) => ({ point: { x: 0.5, y: 0.5, depth } }));
    pins.set(get('a'), a).set(get('b'), b).update();
    expect([await pixelAt(stage, 295, 200), await pixelAt(stage, 305, 200)]).to.eql([RED, GREEN]);
    a.point.depth = 3;
    pins.update();
    expect(await pixelAt(stage, 295, 200)).to.eql(BLUE);
  });

  it('hide a widget that has no place, and let go of one that is deleted or removed', async () => {
    const { stage, pins, get } = await mountPins(plate('a', 'red') + plate('b', 'blue'));
    const [a, b] = [get('a'), get('b')];
    pins
      .set(a, { point: null })
      .set(b, { point: { x: NaN, y: 0 } })
      .update();
    expect(await pixelAt(stage, 2, 2)).to.eql(CLEAR);
    expect([a.hidden, a.checkVisibility()]).to.eql([false, false]);
    b.remove();
    pins.update();
    expect([pins.delete(b), pins.delete(a)]).to.eql([false, true]);
    expect(await pixelAt(stage, 2, 2)).to.eql(RED);
    expect(() => pins.set(stage, {})).to.throw(/widget/);
  });
});
