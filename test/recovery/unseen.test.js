import { expect } from 'chai';
import {
  collectGarbage,
  countDifferences,
  keyboard,
  mountScene,
  mouse,
  pixelAt,
} from '../../src/addons/testing/index.js';
import '../../src/addons/webgl/index.js';
import '../../src/addons/worker/index.js';
import { DataStore } from '../../src/index.js';
import {
  BLUE,
  cleanUpAfterEach,
  nextFrame,
  record,
  recordPresses,
  until,
} from '../support/scenario.js';

const RENDERERS = ['canvas', 'webgl', 'worker'];
const SQUARE = '<hud-panel id="square" width="50" height="50" background="red"></hud-panel>';
const MENU = `${SQUARE}<hud-button id="button" anchor="center" width="30%">Play</hud-button>
  <hud-list id="list" anchor="right" width="25%" height="100%" items="[1, 2, 3, 4, 5, 6]">
    <template><hud-label markup="<Item:>"></hud-label></template>
  </hud-list>`;

describe('a stage without a size', () => {
  cleanUpAfterEach();

  const WAYS = { width: '0px', height: '0px', display: 'none' };

  for (const renderer of RENDERERS) {
    for (const [name, value] of Object.entries(WAYS)) {
      it(`with ${name}: ${value} draws and takes presses once it has one, on ${renderer}`, async () => {
        const attributes = { renderer, resolution: '200x150', clock: 'auto' };
        const { stage, get, errors } = await mountScene(MENU, { attributes });
        const expected = await stage.snapshot();
        const { cssText } = stage.style;
        stage.remove();
        await nextFrame();
        stage.style[name] = value;
        document.body.append(stage);

        for (const when of ['from the start', 'after drawing']) {
          stage.style[name] = value;
          get('square').background = 'blue';
          await stage.settled;
          const numbers = [get('button').bounds, stage.toClient(5, 5)];
          expect(numbers.flatMap(Object.values).filter(Number.isNaN), when).to.eql([]);
          get('square').background = 'red';
          await stage.settled;
          stage.style.cssText = cssText;
          // Nothing but the stage itself may notice that it has grown.
          await until(async () => {
            const drawn = await stage.snapshot();
            const isGrown = drawn.width === expected.width && drawn.height === expected.height;
            return isGrown && countDifferences(drawn, expected) === 0;
          });
        }
        const clicks = record(get('button'), 'click');
        await mouse.click({ x: 200, y: 150 });
        expect([clicks, errors, stage.activeRenderer]).to.eql([['click'], [], renderer]);
      });
    }
  }
});

/** Stands in for a hidden tab: it gets no animation frames, and its timers run when the test says. */
class HiddenTab {
  #real = { requestAnimationFrame, cancelAnimationFrame, setTimeout, clearTimeout };
  #frames = new Map();
  #timers = new Map();
  #lastId = 1e9;
  #now = performance.now();

  constructor() {
    const keep = (map, entry) => map.set(++this.#lastId, entry) && this.#lastId;
    const { cancelAnimationFrame: cancelFrame, clearTimeout: cancelTimer } = this.#real;
    Object.assign(window, {
      requestAnimationFrame: (work) => keep(this.#frames, work),
      cancelAnimationFrame: (id) => this.#frames.delete(id) || cancelFrame(id),
      setTimeout: (work, delay = 0) => keep(this.#timers, { work, at: this.#now + delay }),
      clearTimeout: (id) => this.#timers.delete(id) || cancelTimer(id),
    });
    performance.now = () => this.#now;
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }

  get timers() {
    return this.#timers.size;
  }

  /** A browser wakes a hidden tab once a second. */
  pass(seconds) {
    for (let left = seconds; left > 0; left--) {
      this.#now += 1000;
      for (const [id, { work, at }] of [...this.#timers]) {
        if (at <= this.#now && this.#timers.delete(id)) work();
      }
    }
  }

  show() {
    if (!document.hidden) return;
    Object.assign(window, this.#real);
    delete performance.now;
    delete document.hidden;
    for (const work of this.#frames.values()) requestAnimationFrame(work);
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }
}

describe('a stage in a hidden tab', () => {
  let tab;
  afterEach(() => tab?.show());
  cleanUpAfterEach();

  const mount = (content, attributes) =>
    mountScene(content, { attributes: { clock: 'auto', ...attributes } });

  for (const renderer of RENDERERS) {
    it(`settles, and shows what has changed, on ${renderer}`, async () => {
      const { stage, get, errors } = await mount(SQUARE, { renderer });
      tab = new HiddenTab();
      get('square').background = 'blue';
      expect([await pixelAt(stage, 25, 25), errors]).to.eql([BLUE, []]);
    });
  }

  it('keeps nothing of the widgets that come and go', async () => {
    const { stage, get } = await mount('');
    stage.stores.set('Game', new DataStore({ name: 'Ada' }));
    await stage.settled;
    tab = new HiddenTab();
    const comeAndGo = () => {
      const label = document.createElement('hud-label');
      label.setAttribute('bind-text', 'Game:name');
      get('scene').appendChild(label).remove();
      return new WeakRef(label);
    };
    const references = Array.from({ length: 100 }, comeAndGo);
    tab.pass(1);
    await collectGarbage();
    await collectGarbage();
    expect(references.filter((reference) => reference.deref()).length).to.be.below(5);
  });

  it('runs tweens, cues and delays as time passes, and then rests', async () => {
    const { get } = await mount(`${SQUARE}
      <hud-clip id="clip" loop="repeat">
        <hud-track target="square" property="x">
          <hud-key at="0" value="0"></hud-key><hud-key at="500" value="9" event="beat"></hud-key>
          <hud-key at="1000" value="0"></hud-key>
        </hud-track>
      </hud-clip>
      <hud-on event="ping"><hud-do delay="2500" command="hide" target="square"></hud-do></hud-on>`);
    const beats = record(get('clip'), 'beat');
    get('square').tween({ opacity: [1, 0.5] }, { duration: 1500 });
    get('clip').play();
    get('scene').dispatchEvent(new Event('ping'));
    tab = new HiddenTab();
    tab.pass(2);
    expect(get('square').hidden).to.equal(false);
    tab.pass(9);
    expect([get('square').opacity, get('square').hidden]).to.eql([0.5, true]);
    expect(beats.length).to.be.within(10, 11);
    get('clip').stop();
    tab.pass(20);
    expect(tab.timers).to.equal(0);
  });

  it('lets go of keys and presses', async () => {
    const { stage, get } = await mount(MENU, { keyboard: 'window' });
    const phases = recordPresses(get('button'));
    await keyboard.down('KeyE');
    await mouse.move({ x: 200, y: 150 });
    await mouse.down();
    expect(stage.input.value('tab-next')).to.equal(1);
    tab = new HiddenTab();
    expect([stage.input.value('tab-next'), phases]).to.eql([0, ['down', 'cancel']]);
  });

  it('waits for a lost WebGL context until it shows', async () => {
    const { stage, errors } = await mount(SQUARE, { renderer: 'webgl' });
    const lost = new Promise((resolve) =>
      stage.canvas.addEventListener('webglcontextlost', resolve),
    );
    tab = new HiddenTab();
    stage.canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    await lost;
    tab.pass(60);
    expect([stage.activeRenderer, errors]).to.eql(['webgl', []]);
  });
});
