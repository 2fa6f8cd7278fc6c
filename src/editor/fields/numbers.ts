import { spell } from '../geometry/lengths.js';
import { followDrag } from './dragging.js';

const AMOUNT = /^\s*([-+]?(?:\d+\.?\d*|\.\d+))([a-z%]*)\s*$/i;

/** Adds to a number and keeps its unit. Anything else, such as `auto`, counts as 0. */
export function addTo(text: string, amount: number): string {
  const [, number = '0', unit = ''] = AMOUNT.exec(text) ?? [];
  return `${spell(Number(number) + amount, 4)}${unit}`;
}

/** Shift takes larger steps, and Alt finer ones. */
export function paceOf({ shiftKey, altKey }: KeyboardEvent | PointerEvent): number {
  if (shiftKey) return 10;
  return altKey ? 0.1 : 1;
}

interface ScrubListener {
  /** Hears how many steps the pointer is from where it started. */
  move(steps: number): void;
  end(isKept: boolean): void;
}

/** Counts the steps of a sideways drag. Escape calls it off. */
export function scrub(press: PointerEvent, listener: ScrubListener): void {
  let [steps, lastX] = [0, Math.round(press.clientX)];
  press.preventDefault();
  followDrag(press, {
    move(event) {
      steps += (Math.round(event.clientX) - lastX) * paceOf(event);
      lastX = Math.round(event.clientX);
      listener.move(steps);
    },
    end: (release) => listener.end(!!release && steps !== 0),
  });
}
