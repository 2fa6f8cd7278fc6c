import type { PadState } from '../../core/input/pads.js';

export interface GamepadSourceHost {
  /** A pad has come or gone, or the window has gained or lost focus. */
  changed(): void;
}

/** The page's gamepads, and whether they are meant for it. */
export class GamepadSource {
  #isBlurred = false;

  constructor(private readonly host: GamepadSourceHost) {}

  /** Browsers go on reporting pads to a window that shows but has lost focus. */
  get isHeard(): boolean {
    // A document also has focus while a frame inside it does, but its window has heard `blur`.
    return !this.#isBlurred && document.hasFocus();
  }

  listen(signal: AbortSignal): void {
    const onChange = ({ type }: Event): void => {
      if (type === 'blur' || type === 'focus') this.#isBlurred = type === 'blur';
      this.host.changed();
    };
    this.#isBlurred = false;
    for (const type of ['gamepadconnected', 'gamepaddisconnected', 'blur', 'focus']) {
      window.addEventListener(type, onChange, { signal });
    }
  }

  /** The pads that are connected. */
  read(): PadState[] {
    try {
      return [...navigator.getGamepads()].filter((pad): pad is Gamepad => !!pad?.connected);
    } catch {
      // A permissions policy forbids them, or the page is not secure and the method is missing.
      return [];
    }
  }
}
