import { expect } from 'chai';
import {
  countDifferences,
  keyboard,
  mountScene,
  mouse,
  pixelOf,
  setPixelRatio,
} from '../../src/addons/testing/index.js';
import '../../src/addons/webgl/index.js';
import '../../src/addons/worker/index.js';
import { HudWidget } from '../../src/index.js';
import {
  addGame,
  CLEAR,
  cleanUpAfterEach,
  holdRealTime,
  nextFrame,
  record,
} from '../support/scenario.js';

const BOUNDS = [0, 200, 255, 255];
const DOCK = [255, 145, 0, 255];
const FOCUS = [224, 123, 255, 255];
const DAMAGE = [255, 23, 68, 255];

const MENU = `
  <hud-stack id="group" x="20" y="120" padding="10" gap="10">
    <hud-button id="one" width="100" height="40" initial-focus>One</hud-button>
    <hud-button id="two" width="100" height="40">Two</hud-button>
  </hud-stack>
  <hud-panel id="docked" dock-left="group.right 60" y="140" width="40" height="40" radius="0" background="red" pass-through></hud-panel>
  <hud-label id="label" x="300" y="200" width="60" height="30">Score</hud-label>`;

class HalfWidget extends HudWidget {
  get takesPresses() {
    return true;
  }

  containsPoint(x) {
    return x < this.size.width / 2;
  }
}
customElements.define('half-widget', HalfWidget);

const overlayOf = (stage) => stage.shadowRoot.querySelector('[part="debug"]');

/** Gives a way to read the overlay's pixels as they stand. */
function readOverlay(stage) {
  const canvas = overlayOf(stage);
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  context.drawImage(canvas, 0, 0);
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  return (x, y) => pixelOf(image, x, y);
}

function mountDebug(debug, content = MENU, attributes = {}) {
  return mountScene(content, { attributes: { debug, ...attributes } });
}

function textsDrawnBy(stage, work) {
  const context = overlayOf(stage).getContext('2d');
  const texts = [];
  context.fillText = (text) => texts.push(text);
  work();
  delete context.fillText;
  return texts;
}

describe('the debug overlay', () => {
  cleanUpAfterEach({ screen: true });

  it('is fetched only when a stage asks for it', async () => {
    const isFetched = () =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('/addons/debug/'));
    performance.clearResourceTimings();
    const { stage } = await mountScene(MENU);
    expect([isFetched(), overlayOf(stage)]).to.eql([false, null]);
    stage.debug = true;
    await stage.settled;
    expect(isFetched()).to.equal(true);
    expect(readOverlay(stage)(300, 210)).to.eql(BOUNDS);
  });

  for (const renderer of ['canvas', 'webgl', 'worker']) {
    it(`shows over the ${renderer} renderer, and changes neither its picture nor its work`, async () => {
      const plain = await mountScene(MENU, { attributes: { renderer } });
      const debugged = await mountDebug('', MENU, { renderer });
      for (const { stage, get } of [plain, debugged]) {
        get('two').focus();
        get('two').blur();
        get('docked').y = 150;
        stage.tick(16);
      }
      const { stage } = debugged;
      expect([stage.activeRenderer, stage.stats]).to.eql([renderer, plain.stage.stats]);
      expect(countDifferences(await stage.snapshot(), await plain.stage.snapshot())).to.equal(0);
      const pixel = readOverlay(stage);
      expect([pixel(300, 210), pixel(170, 170), pixel(199, 145)]).to.eql([BOUNDS, DOCK, DAMAGE]);
      expect(overlayOf(stage).getBoundingClientRect().toJSON()).to.eql(
        stage.getBoundingClientRect().toJSON(),
      );
    });
  }

  it('is switched on, changed and off without a frame, and takes no press', async () => {
    const game = record(addGame(), 'click');
    const { stage } = await mountDebug('cost', MENU, { clock: 'auto' });
    await nextFrame();
    await nextFrame();
    const { stats } = stage;
    stage.removeAttribute('debug');
    expect(overlayOf(stage)).to.equal(null);
    stage.setAttribute('debug', 'bounds');
    expect([readOverlay(stage)(300, 210), readOverlay(stage)(170, 160)]).to.eql([BOUNDS, CLEAR]);
    stage.debug = 'docks';
    expect([readOverlay(stage)(300, 210), readOverlay(stage)(170, 160)]).to.eql([CLEAR, DOCK]);
    await nextFrame();
    await nextFrame();
    expect(stage.stats).to.equal(stats);
    await mouse.click({ x: 300, y: 30 });
    expect(game).to.have.length(1);
    stage.debug = false;
    expect(overlayOf(stage)).to.equal(null);
  });

  it('draws bounds through transforms, masks and the pixel ratio, and none for the hidden', async () => {
    await setPixelRatio(2);
    const { stage } = await mountDebug(
      'bounds',
      `<hud-label x="10" y="40" width="40" height="20" rotation="90"></hud-label>
       <hud-label x="60" y="10" width="20" height="20" hidden></hud-label>
       <hud-mask-area x="100" y="10" width="40" height="40"><hud-label x="10" y="10" width="80" height="10"></hud-label></hud-mask-area>`,
      { resolution: '200x150' },
    );
    const pixel = readOverlay(stage);
    expect([pixel(80, 200), pixel(81, 200), pixel(82, 200), pixel(40, 200)]).to.eql([
      BOUNDS,
      BOUNDS,
      CLEAR,
      CLEAR,
    ]);
    expect([pixel(240, 80), pixel(500, 80), pixel(600, 80)]).to.eql([CLEAR, BOUNDS, CLEAR]);
  });

  it('tints just what a press would reach', async () => {
    const { stage, get } = await mountDebug(
      'touch',
      `${MENU}<half-widget x="200" y="20" width="80" height="40"></half-widget>
       <hud-touch-area x="300" y="20" width="40" height="40" pass-through></hud-touch-area>`,
    );
    const pixel = readOverlay(stage);
    for (let x = 5; x < 290; x += 10) {
      for (const y of [35, 150, 175, 200])
        expect(pixel(x, y)[3] > 0 && pixel(x, y)[0] === 0, `${x}, ${y}`).to.equal(
          !!stage.hitTest(x, y),
        );
    }
    expect(pixel(320, 40)[0], 'one that passes presses on').to.equal(255);
    expect(pixel(310, 210)).to.eql(CLEAR);
    get('group').inert = true;
    stage.tick(0);
    expect(readOverlay(stage)(80, 150)).to.eql(CLEAR);
  });

  it('keeps the damage of the last frame that had any', async () => {
    const { stage, get } = await mountDebug('damage');
    get('docked').background = 'blue';
    stage.tick(16);
    stage.tick(16);
    const pixel = readOverlay(stage);
    expect([pixel(199, 160), pixel(220, 160)[3] > 0, pixel(80, 150)]).to.eql([DAMAGE, true, CLEAR]);
  });

  it('follows the focus chain, and names it', async () => {
    const { stage } = await mountDebug('focus');
    const chain = (pixel) => [pixel(32, 150), pixel(32, 200), pixel(20, 200), pixel(0, 200)];
    expect(chain(readOverlay(stage))).to.eql([FOCUS, CLEAR, FOCUS, FOCUS]);
    await keyboard.press('ArrowDown');
    expect(textsDrawnBy(stage, () => stage.tick(16))).to.eql([
      'scene#scene > stack#group > button#two',
    ]);
    expect(chain(readOverlay(stage))).to.eql([CLEAR, FOCUS, FOCUS, FOCUS]);
  });

  it('tells what a frame cost', async () => {
    const { stage, get } = await mountScene(
      `${MENU}<hud-pixels id="slow" width="4" height="4"></hud-pixels>`,
    );
    const spend = holdRealTime();
    stage.debug = 'cost';
    await stage.settled;
    const costs = [20, 2.5];
    get('slow').draw = () => spend(costs.shift() ?? 0);
    stage.tick(16);
    expect(textsDrawnBy(stage, () => stage.tick(16))).to.eql([
      '2.5 ms, worst 20.0',
      'layouts 0  paints 1',
      'commands 1  damage 1',
      'widgets 7  canvas',
    ]);
    const pixel = readOverlay(stage);
    expect([pixel(206, 80), pixel(209, 96)]).to.eql([DAMAGE, [0, 230, 118, 255]]);
  });

  it('reports a layer that it lacks, and shows the others', async () => {
    const { stage, errors } = await mountDebug('Bounds, dock');
    expect(errors.map(({ code }) => code)).to.eql(['invalid-value']);
    expect(errors[0].message).to.match(/no layer "dock".*"docks"/);
    expect([readOverlay(stage)(300, 210), readOverlay(stage)(170, 160)]).to.eql([BOUNDS, CLEAR]);
  });
});
