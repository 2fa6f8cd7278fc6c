/**
 * The bindings of each action: `KeyboardEvent.code` names, `button:N`, `axis:N+` or `axis:N-`, and
 * `axis:N` for both ways at once.
 */
export type Bindings = Readonly<Record<string, readonly string[]>>;

export type DeviceKind = 'keyboard' | 'gamepad';

/** What a player has rebound. A list replaces the action's bindings on that kind of device only. */
export type Rebindings = Readonly<
  Record<string, Readonly<Partial<Record<DeviceKind, readonly string[]>>>>
>;

export const DEVICE_KINDS: readonly DeviceKind[] = ['keyboard', 'gamepad'];

/** Buttons and axes are numbered as on the W3C standard gamepad. */
export const DEFAULT_BINDINGS: Bindings = {
  accept: ['Enter', 'Space', 'NumpadEnter', 'button:0'],
  cancel: ['Escape', 'button:1'],
  up: ['ArrowUp', 'button:12', 'axis:1-'],
  down: ['ArrowDown', 'button:13', 'axis:1+'],
  left: ['ArrowLeft', 'button:14', 'axis:0-'],
  right: ['ArrowRight', 'button:15', 'axis:0+'],
  'tab-next': ['KeyE', 'button:5'],
  'tab-previous': ['KeyQ', 'button:4'],
  pause: ['KeyP', 'button:9'],
  context: ['ContextMenu', 'button:3'],
  grab: ['KeyG', 'button:2'],
};

export function kindOf(binding: string): DeviceKind {
  return binding.includes(':') ? 'gamepad' : 'keyboard';
}

/** The whole axis of which a binding is one half. Any other binding is its own whole. */
export function wholeOf(binding: string): string {
  return binding.replace(/(\d)[+-]$/, '$1');
}

/** Which action each key, button and axis stands for. A map never changes; a new one replaces it. */
export class InputMap {
  readonly #bindings: Map<string, readonly string[]>;
  readonly #actions = new Map<string, string[]>();

  /** Each layer replaces the bindings of the actions that it names. Rebindings add no action. */
  constructor(layers: readonly Bindings[] = [], rebindings: readonly Rebindings[] = []) {
    this.#bindings = new Map(
      [DEFAULT_BINDINGS, ...layers].flatMap((layer) => Object.entries(layer)),
    );
    for (const [action, byKind] of rebindings.flatMap((layer) => Object.entries(layer))) {
      if (!this.#bindings.has(action)) continue;
      const merged = DEVICE_KINDS.flatMap((kind) => byKind[kind] ?? this.bindingsOf(action, kind));
      this.#bindings.set(action, merged);
    }
    for (const [action, bindings] of this.#bindings) {
      for (const binding of new Set(bindings)) {
        this.#actions.set(binding, [...(this.#actions.get(binding) ?? []), action]);
      }
    }
  }

  get actions(): string[] {
    return [...this.#bindings.keys()];
  }

  bindingsOf(action: string, kind: DeviceKind): string[] {
    return this.#bindings.get(action)?.filter((binding) => kindOf(binding) === kind) ?? [];
  }

  actionsOf(binding: string): readonly string[] {
    const own = this.#actions.get(binding) ?? [];
    const whole = wholeOf(binding);
    return whole === binding ? own : [...own, ...(this.#actions.get(whole) ?? [])];
  }

  /** -1 for the lower half of an axis that is bound to the action whole, else 1. */
  signOf(binding: string, action: string): number {
    return binding.endsWith('-') && !this.#actions.get(binding)?.includes(action) ? -1 : 1;
  }
}
