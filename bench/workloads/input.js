import { mounted } from '../lib/mount.js';

const SIDE = 100;
const REPEATS = 2000;
const HEADINGS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

/** Ten thousand buttons, all on the screen. */
const specs = () =>
  Array.from({ length: SIDE * SIDE }, (_, index) => ({
    x: (index % SIDE) * 12,
    y: Math.floor(index / SIDE) * 7,
    width: 10,
    height: 6,
  }));

function inputCase(name, repeat) {
  return {
    name: `${name} among 10,000`,
    figures: ['main', 'own'],
    each: 'each',
    frames: REPEATS,
    targets: [{ figure: 'own', limit: 0.1 }],
    async prepare(peer) {
      if (!peer.controls) return undefined;
      const view = await mounted(peer.controls(specs()));
      const run = () => {
        for (let turn = 0; turn < REPEATS; turn++) repeat(view, turn);
      };
      view.focus((SIDE * SIDE + SIDE) / 2);
      run();
      return run;
    },
  };
}

/** This stands for the browser, so it is not in the peer's script, whose time is `own`. */
function press(code) {
  for (const type of ['keydown', 'keyup']) {
    const event = new KeyboardEvent(type, { code, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  }
}

const pressArrow = (view, turn) => press(HEADINGS[turn % HEADINGS.length]);

export const cases = [
  // The first button is drawn first, so the search passes every other.
  inputCase('hit test', (view) => view.hitTest(5, 3)),
  inputCase('accept key', () => press('Enter')),
  inputCase('arrow key', pressArrow),
];
