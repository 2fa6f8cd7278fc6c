/** The bindings of each action: `KeyboardEvent.code` names, `button:N` and `axis:N+` or `axis:N-`. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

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

/** Which action each key, button and axis stands for. A map never changes; a new one replaces it. */
export class InputMap {
  readonly #bindings: ReadonlyMap<string, readonly string[]>;
  readonly #actions = new Map<string, string[]>();

  /** Each layer replaces the bindings of the actions that it names. */
  constructor(layers: readonly Bindings[] = []) {
    this.#bindings = new Map(
      [DEFAULT_BINDINGS, ...layers].flatMap((layer) => Object.entries(layer)),
    );
    for (const [action, bindings] of this.#bindings) {
      for (const binding of new Set(bindings)) {
        this.#actions.set(binding, [...this.actionsOf(binding), action]);
      }
    }
  }

  get actions(): Iterable<string> {
    return this.#bindings.keys();
  }

  bindingsOf(action: string): readonly string[] | undefined {
    return this.#bindings.get(action);
  }

  actionsOf(binding: string): readonly string[] {
    return this.#actions.get(binding) ?? [];
  }
}
