import {
  emulateMedia,
  resetInput,
  setPixelRatio,
  unmountStages,
} from '../../src/addons/testing/index.js';

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const CLEAR = [0, 0, 0, 0];

const extras = [];
let listening = new AbortController();

/** Adds an element to the page until the test ends. */
export function addToPage(html) {
  const holder = document.createElement('div');
  holder.innerHTML = html;
  const element = holder.firstElementChild;
  extras.push(element);
  document.body.append(element);
  return element;
}

/** A canvas under the stage, as a game would have. Add it before mounting. */
export function addGame() {
  return addToPage(
    '<canvas style="position: absolute; left: 0; top: 0; width: 600px; height: 400px"></canvas>',
  );
}

/** Listens until the test ends. */
export function listen(target, type, listener, options) {
  target.addEventListener(type, listener, { ...options, signal: listening.signal });
}

/** Collects what `describe` makes of each event of the given types. */
export function record(target, types, describe = (event) => event.type) {
  const heard = [];
  for (const type of types.split(' ')) listen(target, type, (event) => heard.push(describe(event)));
  return heard;
}

/** The phases of a widget's presses, without hovering, and with each run of drags as one. */
export function recordPresses(widget) {
  const heard = [];
  listen(widget, 'hud-pointer', ({ phase, target }) => {
    const isHover = phase === 'enter' || phase === 'exit';
    if (target === widget && !isHover && heard.at(-1) !== phase) heard.push(phase);
  });
  return heard;
}

/** Stops `performance.now()` until the test ends. Returns a function that moves it on. */
export function holdRealTime() {
  let now = performance.now();
  performance.now = () => now;
  listening.signal.addEventListener('abort', () => delete performance.now);
  return (milliseconds) => (now += milliseconds);
}

export const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** Resolves once `test` passes. The test's own time limit ends the wait. */
export async function until(test) {
  while (!(await test())) await nextFrame();
}

/** Puts the page back as it was after each test of the calling suite. */
export function cleanUpAfterEach({ screen = false } = {}) {
  afterEach(async () => {
    listening.abort();
    listening = new AbortController();
    unmountStages();
    for (const element of extras.splice(0)) element.remove();
    await resetInput();
    scrollTo(0, 0);
    if (screen) await Promise.all([setPixelRatio(1), emulateMedia()]);
  });
}
