import { centerOf, mouse } from '../../../src/addons/testing/index.js';

/** The text that a label shows. */
export const shown = (label) => label.lines.join('\n');

/** Each error's code. */
export const codes = (errors) => errors.map(({ code }) => code);

/** The point at a fraction of a widget's width. */
export function pointAt(widget, fraction) {
  const { x, y, width, height } = widget.getBoundingClientRect();
  return { x: x + 1 + (width - 2) * fraction, y: y + height / 2 };
}

/** Clicks a widget with the real mouse, and waits for what follows. */
export async function click(stage, widget, fraction) {
  await stage.settled;
  await mouse.click(fraction === undefined ? centerOf(widget) : pointAt(widget, fraction));
  await stage.settled;
}

/** Subscribes, and collects the values that the listener is called with. */
export function hear(store, path) {
  const heard = [];
  store.subscribe(path, (value) => heard.push(value));
  return heard;
}

/** A read-only store of fixed values that counts its reads and its open subscriptions. */
export function countingStore(values) {
  const store = {
    reads: 0,
    open: 0,
    get(path) {
      store.reads++;
      return values[path];
    },
    subscribe() {
      store.open++;
      return () => store.open--;
    },
  };
  return store;
}
