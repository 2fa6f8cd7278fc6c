// The monkey lives in the page, where it sees what is on the stage. `soak.mjs` drives it.
import { Random } from '/examples/showcase/game/random.js';
import { stage } from '/examples/showcase/ui/stage.js';
import { Browser } from './browser.js';
import { Game } from './game.js';
import { Keyboard } from './keyboard.js';
import { Pads } from './pads.js';
import { pickWeighted, wholeBetween } from './odds.js';
import { Fingers, Mouse } from './pointers.js';
import { Shelf } from './shelf.js';
import { Witness } from './witness.js';

/** For each part of the monkey: the odds of its turn, and of each of its methods as a step. */
const TURNS = {
  mouse: { odds: 50, mostSteps: 5, moves: { move: 6, click: 4, pressOrRelease: 5, wheel: 1 } },
  fingers: { odds: 12, mostSteps: 4, moves: { tap: 1, touch: 3 } },
  keyboard: { odds: 35, mostSteps: 8, moves: { strike: 6, holdOrRelease: 1, type: 1 } },
  pads: {
    odds: 130,
    mostSteps: 3,
    moves: { press: 40, release: 20, tilt: 8, handOver: 2, unplug: 1 },
  },
  game: {
    odds: 200,
    moves: {
      changeSetting: 24,
      changeWorld: 90,
      changeChat: 45,
      searchServers: 2,
      swapSkin: 1.5,
      swapLocale: 1.5,
      scale: 3,
      showScene: 12,
      closeScene: 12,
      changeLevel: 3,
    },
  },
  shelf: {
    odds: 55,
    moves: { removeWidget: 24, removeScene: 4, moveWidget: 6, moveStage: 1, putBack: 75 },
  },
  browser: { odds: 1.5, moves: { resize: 1 } },
  clock: { odds: 90, moves: { frame: 1 } },
  witness: { odds: 3, moves: { comparePicture: 1 } },
};
const TURN_ODDS = Object.fromEntries(Object.entries(TURNS).map(([part, { odds }]) => [part, odds]));
const FRAME_MS = [0, 16, 16, 16, 50, 50, 120, 120, 300, 700];
const MICROTASK_ROUNDS = 200;
const STEP_MS = 10;
const REMEMBERED_STEPS = 30;

export class Monkey {
  #step = 0;
  #history = [];
  #random;
  #parts;

  constructor(seed) {
    const random = (this.#random = new Random(seed));
    const browser = new Browser(random);
    const shelf = new Shelf(random);
    this.#parts = {
      browser,
      shelf,
      mouse: new Mouse(random, browser),
      fingers: new Fingers(random, browser),
      keyboard: new Keyboard(random, browser),
      pads: new Pads(random),
      game: new Game(random),
      clock: { frame: () => this.#frame(random.pick(FRAME_MS)) },
      witness: new Witness(() => !shelf.isEmpty),
    };
    shrinkWorld();
    // Each picture in the renderers' bounded caches listens for a lost context. Those are no leak,
    // and their thousands would hide one.
    OffscreenCanvas.prototype.addEventListener = () => {};
  }

  get report() {
    const { problems, tally } = this.#parts.witness;
    return {
      step: this.#step,
      history: this.#history,
      problems,
      tally,
      renderer: stage.activeRenderer,
    };
  }

  /** Takes steps up to `lastStep`, but stops at one that has commands for the browser, and returns them. */
  async advance(lastStep) {
    const { browser, witness } = this.#parts;
    await browser.catchUp();
    while (
      this.#step < lastStep &&
      witness.problems.length === 0 &&
      browser.commands.length === 0
    ) {
      await this.#takeTurn(lastStep);
    }
    return browser.takeCommands();
  }

  /** Releases every device and puts everything back. Returns commands for the browser. */
  async letGo() {
    for (const part of Object.values(this.#parts).toReversed()) await part.letGo?.();
    return this.#parts.browser.takeCommands();
  }

  /** Leaves the showcase on its title, the same after any run. */
  async rest() {
    const { browser, game, witness } = this.#parts;
    await browser.catchUp();
    await witness.comparePicture();
    const tally = { ...witness.tally };
    await game.rest(async (deltaMs) => {
      await stage.settled;
      this.#frame(deltaMs);
      await witness.comparePicture();
    });
    // Resting visits every scene, which is no credit to the monkey.
    witness.tally = tally;
  }

  /** A device takes several steps in a row, so that they share one journey to the browser. */
  async #takeTurn(lastStep) {
    const part = pickWeighted(this.#random, TURN_ODDS);
    const steps = wholeBetween(this.#random, 1, TURNS[part].mostSteps ?? 1);
    const end = Math.min(this.#step + steps, lastStep);
    while (this.#step < end)
      await this.#takeStep(part, pickWeighted(this.#random, TURNS[part].moves));
    // What a step began in microtasks, such as placing a popup, ends before the next.
    for (let round = 0; round < MICROTASK_ROUNDS; round++) await undefined;
  }

  async #takeStep(part, method) {
    const { browser } = this.#parts;
    const asked = browser.commands.length;
    const entry = { step: ++this.#step, move: `${part}.${method}` };
    this.#history = [...this.#history.slice(1 - REMEMBERED_STEPS), entry];
    browser.now += STEP_MS;
    const outcome = await this.#parts[part][method]();
    entry.details = outcome ?? browser.commands.slice(asked).map(([, parameters]) => parameters);
  }

  #frame(deltaMs) {
    this.#parts.browser.now += deltaMs;
    showcase.step(deltaMs);
    return deltaMs;
  }
}

/** The game's own picture is not under test, and would take most of the time. */
function shrinkWorld() {
  const canvas = document.getElementById('game');
  canvas.width = canvas.height = 1;
  for (const side of ['width', 'height'])
    Object.defineProperty(canvas, side, { get: () => 1, set() {} });
  stage.style.background = 'none';
}
