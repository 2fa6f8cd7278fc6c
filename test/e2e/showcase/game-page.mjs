import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { launchPlaywright, ROOT, serve, watchProblems } from '../../../scripts/lib/index.mjs';

/** 1280 by 720 units, in as few pixels as the showcase draws them in. */
const DESKTOP = { viewport: { width: 1024, height: 576 } };
/** Longer than any scene's `enter` or `exit`. */
const TRANSITION_MS = 800;

let browser;
let server;
before(async () => {
  server = await serve(ROOT, {
    folders: ['dist', 'examples'],
    headers: { 'Content-Security-Policy': "default-src 'self'" },
  });
  browser = await launchPlaywright();
});
after(() => Promise.all([browser.close(), server.close()]));

/** Runs in the page. A pad is plugged in by the first use of `simulatedPad(index)`. */
function simulatePads() {
  const pads = [];
  navigator.getGamepads = () => structuredClone(pads);
  window.simulatedPad = (index) =>
    (pads[index] ??= {
      id: 'Xbox Wireless Controller',
      index,
      connected: true,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    });
}

/** The showcase in a browser, with a clock that stands still until `pass` is called. */
export class GamePage {
  static async open(device = DESKTOP, query = '') {
    const page = await browser.newPage(device);
    page.setDefaultTimeout(60_000);
    const game = new GamePage(page, await watchProblems(page));
    await page.addInitScript(simulatePads);
    await page.goto(`${server.url}examples/showcase/?clock=manual${query}`);
    await game.waitForStart();
    return game;
  }

  constructor(page, problems) {
    this.page = page;
    this.problems = problems;
  }

  async waitForStart() {
    await this.page.waitForFunction(() => window.showcase);
    await this.finishTransitions();
  }

  /** Lets time pass, in `frames` equal frames. */
  pass(durationMs, frames = 1) {
    return this.page.evaluate(
      async ([deltaMs, count]) => {
        const stage = document.querySelector('hud-stage');
        await stage.settled;
        window.showcase.step(deltaMs, count);
        await stage.settled;
      },
      [durationMs / frames, frames],
    );
  }

  finishTransitions() {
    return this.pass(TRANSITION_MS, 2);
  }

  settle() {
    return this.page.evaluate(() => document.querySelector('hud-stage').settled);
  }

  /** What a screen reader would find, by role and whole name. */
  find(role, name) {
    return this.page.getByRole(role, { name, exact: true });
  }

  stored(name, path) {
    return this.page.evaluate(
      (address) => document.querySelector('hud-stage').stores.get(address.name).get(address.path),
      { name, path },
    );
  }

  /** Calls `read` with the game's `World`, in the page. */
  async world(read, argument) {
    const world = await this.page.evaluateHandle(() => window.showcase.world);
    return world.evaluate(read, argument);
  }

  /** The text that each label inside `selector` draws, leaving out those that are hidden. */
  drawnText(selector) {
    return this.page
      .locator(`${selector} hud-label`)
      .filter({ visible: true })
      .evaluateAll((labels) => labels.map(({ lines }) => lines.join(' ')));
  }

  async expectScenes(...ids) {
    await this.finishTransitions();
    const showing = await this.page
      .locator('hud-stage > hud-scene')
      .evaluateAll((scenes) => scenes.filter(({ hidden }) => !hidden).map(({ id }) => id));
    assert.deepEqual(showing, ids);
  }

  expectNoProblems() {
    assert.deepEqual(this.problems.splice(0), []);
  }
}
