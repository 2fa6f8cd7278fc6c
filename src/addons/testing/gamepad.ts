export interface PadOptions {
  /** What the browser calls it, which decides its glyphs. An Xbox pad by default. */
  id?: string;
  /** The lowest free index by default. */
  index?: number;
  /** Whether `gamepadconnected` is fired. It is by default. */
  announce?: boolean;
}

const XBOX = 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)';

const pads: (SimulatedPad | null)[] = [];

/** A standard gamepad at `navigator.getGamepads()`. A stage sees each change in its next frame. */
export class SimulatedPad {
  readonly #buttons = new Array<number>(17).fill(0);
  readonly #axes = [0, 0, 0, 0];

  /** @internal */
  constructor(
    readonly index: number,
    readonly id: string,
  ) {}

  /** Its name for `stage.input.assign`. */
  get device(): string {
    return `gamepad-${this.index}`;
  }

  /** @internal A copy, as in Chromium, where a `Gamepad` does not change once it has been read. */
  get state(): Omit<Gamepad, 'vibrationActuator' | 'hapticActuators'> {
    return {
      id: this.id,
      index: this.index,
      connected: pads[this.index] === this,
      mapping: 'standard',
      timestamp: performance.now(),
      axes: [...this.#axes],
      buttons: this.#buttons.map((value) => ({ value, pressed: value > 0.1, touched: value > 0 })),
    };
  }

  /** Holds a button. A trigger may be held part of the way. */
  down(button: number, value = 1): void {
    this.#buttons[button] = value;
  }

  up(button: number): void {
    this.#buttons[button] = 0;
  }

  /** Presses and releases a button, with a frame of the stage after each. */
  tap(button: number, stage: { tick(deltaMs: number): void }): void {
    this.down(button);
    stage.tick(16);
    this.up(button);
    stage.tick(16);
  }

  /** Holds a stick at a place from -1 to 1 each way, rightward and downward. */
  tilt(x: number, y: number, stick: 'left' | 'right' = 'left'): void {
    this.#axes.splice(stick === 'left' ? 0 : 2, 2, x, y);
  }

  disconnect(): void {
    if (pads[this.index] !== this) return;
    pads[this.index] = null;
    announcePad('gamepaddisconnected', this);
  }
}

function announcePad(type: string, pad: SimulatedPad): void {
  // A `GamepadEvent` takes only a real pad.
  window.dispatchEvent(Object.assign(new Event(type), { gamepad: pad.state }));
}

/** Plugs in a simulated pad. Real ones are hidden until `disconnectPads`. */
export function connectPad({ id = XBOX, index, announce = true }: PadOptions = {}): SimulatedPad {
  const pad = new SimulatedPad(index ?? [...pads, null].findIndex((taken) => !taken), id);
  pads[pad.index] = pad;
  Object.defineProperty(navigator, 'getGamepads', {
    configurable: true,
    writable: true,
    value: () => Array.from(pads, (own) => own?.state ?? null),
  });
  if (announce) announcePad('gamepadconnected', pad);
  return pad;
}

/** Unplugs every simulated pad. Call it after each test. */
export function disconnectPads(): void {
  for (const pad of pads) pad?.disconnect();
  pads.length = 0;
  Reflect.deleteProperty(navigator, 'getGamepads');
}
