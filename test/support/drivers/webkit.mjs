import { spawn } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { actionKeys, ActionMouse, BEYOND_ACTIONS } from './actions.mjs';
import { openDisplay } from './display.mjs';
import { Driver } from './driver.mjs';
import { Keyboard } from './keyboard.mjs';
import { findProgram } from './programs.mjs';

/** Under the C locale, `Intl.Collator` sorts by code point. */
const LOCALE = { LC_ALL: 'en_US.UTF-8' };
/** Without a GPU, the other browsers draw a canvas in software. WebKit would emulate a GPU. */
const OPTIONS = { args: ['--automation', '--enable-2d-canvas-acceleration=false'] };

/** A little over the time in which the driver counts presses at one place as a series. */
const DOUBLE_CLICK_MS = 600;

/**
 * WebKitGTK's MiniBrowser, on a display of its own. It has no updates or telemetry, and an automated
 * session keeps nothing.
 */
export async function openWebKit({ headless }) {
  const program = findProgram(['WebKitWebDriver'], 'webkit2gtk-driver');
  const display = headless ? await openDisplay() : undefined;
  const port = await freePort();
  const server = spawn(program, ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    env: { ...process.env, ...display?.env, ...LOCALE },
  });
  const stop = () => {
    process.off('exit', stop);
    server.kill();
    display?.close();
  };
  process.on('exit', stop);

  const root = `http://127.0.0.1:${port}`;
  while (!(await request(`${root}/status`).catch(() => false))) {
    if (server.exitCode !== null) throw new Error(`${program} did not start.`);
    await pause(100);
  }
  const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': OPTIONS } };
  const { sessionId } = await request(`${root}/session`, { capabilities });
  return new WebKitDriver(`${root}/session/${sessionId}`, stop);
}

async function request(url, body, method = body ? 'POST' : 'GET') {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Drives a page by classic WebDriver. */
class WebKitDriver extends Driver {
  lacks = [
    ...BEYOND_ACTIONS,
    'another pixel ratio',
    'emulated preferences',
    'fractional points',
    'garbage collection',
    'key repeat',
    // Whichever button it is told to release, it releases the left.
    'other mouse buttons',
    'the accessibility tree',
    "the runner's stock input",
    'the undo key',
    'touch',
  ];

  #session;
  #stop;
  #viewport = {};
  #wheels = 0;
  #place = '';
  /** The last press, which is `isOver` once its test is. */
  #press;

  constructor(session, stop) {
    super();
    this.#session = session;
    this.#stop = stop;
    const perform = (sources) => this.#perform(sources);
    this.keyboard = new Keyboard(actionKeys(perform));
    this.mouse = new ActionMouse(perform, () => {
      const { width, height } = this.#viewport;
      return { x: width - 1, y: height - 1 };
    });
  }

  async goto(url) {
    await this.#send('url', { url });
  }

  async close() {
    await request(this.#session, undefined, 'DELETE').finally(this.#stop);
  }

  /** Sizes the window, which has a toolbar, until the page has the size. */
  async changeViewport({ width = this.#viewport.width, height = this.#viewport.height }) {
    this.#viewport = { width, height };
    const measure = () =>
      this.#send('execute/sync', { script: 'return [innerWidth, innerHeight]', args: [] });
    const before = await measure();
    if (`${before}` === `${[width, height]}`) return;

    const outer = await this.#send('window/rect');
    await this.#send('window/rect', {
      width: outer.width + width - before[0],
      height: outer.height + height - before[1],
    });
    while (`${await measure()}` === `${before}`) await pause(20);
    await this.changeViewport({ width, height });
  }

  async screenshot() {
    return Buffer.from(await this.#send('screenshot'), 'base64');
  }

  async resetInput() {
    await super.resetInput();
    if (this.#press) this.#press.isOver = true;
  }

  /** A test's first press must not make a double click with the last test's. */
  async #beforePress() {
    const last = this.#press;
    if (last?.isOver && last.place === this.#place) {
      await pause(Math.max(0, last.time + DOUBLE_CLICK_MS - performance.now()));
    }
    this.#press = { place: this.#place, time: performance.now() };
  }

  async #perform([source]) {
    const { type, x, y } = source.actions.at(-1);
    if (type === 'pointerMove') this.#place = [x, y].map(Math.floor).join();
    if (type === 'pointerDown') await this.#beforePress();
    // A wheel turns by the difference from its last deltas.
    const id = source.type === 'wheel' ? `wheel-${this.#wheels++}` : source.id;
    return this.#send('actions', { actions: [{ ...source, id }] });
  }

  #send(command, body) {
    return request(`${this.#session}/${command}`, body);
  }
}
