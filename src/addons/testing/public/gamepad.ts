import type { PadState } from './page/gamepads.js';

const BUTTON_COUNT = 17;

/** @internal A pad with nothing held. */
export function padAtRest(id: string): PadState {
  return {
    id,
    connected: true,
    axes: [0, 0, 0, 0],
    buttons: new Array<number>(BUTTON_COUNT).fill(0),
  };
}

function checkRange(name: string, value: number, least: number): void {
  if (typeof value === 'number' && value >= least && value <= 1) return;
  throw new RangeError(`${name} is from ${least} to 1, not ${value}.`);
}

/** A simulated standard gamepad. After each change the stage runs a frame, in which no time passes. */
export class TestGamepad {
  #state: PadState;
  readonly #show: (state: PadState) => Promise<unknown>;

  /** @internal */
  constructor(state: PadState, show: (state: PadState) => Promise<unknown>) {
    this.#state = state;
    this.#show = show;
  }

  /** Its name for `stage.input.assign`, such as `gamepad-0`. */
  get device(): string {
    return `gamepad-${this.#state.index!}`;
  }

  /** Presses and releases a button, by its index on the standard gamepad. */
  async press(button: number): Promise<void> {
    await this.down(button);
    await this.up(button);
  }

  /** Holds a button. A trigger may be held part of the way. */
  async down(button: number, value = 1): Promise<void> {
    if (!(Number.isInteger(button) && button >= 0 && button < BUTTON_COUNT)) {
      throw new RangeError(`A gamepad's buttons are 0 to ${BUTTON_COUNT - 1}, not ${button}.`);
    }
    checkRange("A button's value", value, 0);
    await this.#change({ buttons: this.#state.buttons.with(button, value) });
  }

  async up(button: number): Promise<void> {
    await this.down(button, 0);
  }

  /** Holds a stick at a place from -1 to 1 each way, rightward and downward. */
  async tilt(x: number, y: number, stick: 'left' | 'right' = 'left'): Promise<void> {
    for (const value of [x, y]) checkRange("A stick's place", value, -1);
    await this.#change({ axes: this.#state.axes.toSpliced(stick === 'right' ? 2 : 0, 2, x, y) });
  }

  async disconnect(): Promise<void> {
    if (this.#state.connected) await this.#change({ connected: false });
  }

  async #change(changes: Partial<PadState>): Promise<void> {
    if (!this.#state.connected) throw new Error(`${this.device} has been disconnected.`);
    this.#state = { ...this.#state, ...changes };
    await this.#show(this.#state);
  }
}
