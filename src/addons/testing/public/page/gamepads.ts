export interface PadState {
  readonly id: string;
  /** The lowest free one, if absent. */
  readonly index?: number | undefined;
  readonly connected: boolean;
  readonly axes: readonly number[];
  readonly buttons: readonly number[];
}

/** Shows a standard pad at `navigator.getGamepads()`, and gives its index. Real ones are hidden meanwhile. */
export function showPad({ id, index: given, connected, axes, buttons }: PadState): number {
  const isSimulating = Object.hasOwn(navigator, 'getGamepads');
  const pads: (object | null)[] = isSimulating ? Array.from(navigator.getGamepads()) : [];
  const index = given ?? [...pads, null].findIndex((pad) => !pad);
  const wasConnected = !!pads[index];
  const gamepad = {
    id,
    index,
    connected,
    mapping: 'standard',
    timestamp: performance.now(),
    axes: [...axes],
    buttons: buttons.map((value) => ({ value, pressed: value > 0.1, touched: value > 0 })),
  };
  pads[index] = connected ? gamepad : null;

  const property = { configurable: true, writable: true, value: () => [...pads] };
  if (pads.some(Boolean)) Object.defineProperty(navigator, 'getGamepads', property);
  else Reflect.deleteProperty(navigator, 'getGamepads');

  if (connected !== wasConnected) {
    // A `GamepadEvent` takes only a real pad.
    const event = new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected');
    window.dispatchEvent(Object.assign(event, { gamepad }));
  }
  return index;
}
