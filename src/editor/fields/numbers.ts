const AMOUNT = /^\s*([-+]?(?:\d+\.?\d*|\.\d+))([a-z%]*)\s*$/i;

/** Adds to a number and keeps its unit. Anything else, such as `auto`, counts as 0. */
export function addTo(text: string, amount: number): string {
  const [, number = '0', unit = ''] = AMOUNT.exec(text) ?? [];
  return `${Number((Number(number) + amount).toFixed(4))}${unit}`;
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

/** Follows a press sideways until it is released. Escape calls it off. */
export function scrub(press: PointerEvent, listener: ScrubListener): void {
  const grip = press.currentTarget as HTMLElement;
  const listening = new AbortController();
  const { signal } = listening;
  let [steps, lastX] = [0, Math.round(press.clientX)];
  const move = (event: PointerEvent): void => {
    steps += (Math.round(event.clientX) - lastX) * paceOf(event);
    lastX = Math.round(event.clientX);
    listener.move(steps);
  };
  const end = (isKept: boolean): void => {
    listening.abort();
    listener.end(isKept && steps !== 0);
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    end(false);
  };
  press.preventDefault();
  grip.setPointerCapture(press.pointerId);
  grip.addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', () => end(true), { signal, capture: true });
  addEventListener('pointercancel', () => end(false), { signal, capture: true });
  addEventListener('keydown', escape, { signal, capture: true });
}
