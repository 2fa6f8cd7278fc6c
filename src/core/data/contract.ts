import { isObject } from '../support/basics.js';

/** Whatever shows a value. A live source is read each frame only for readers that show. */
export interface Reader {
  isShownOn(stage: object): boolean;
}

export type Listener = (value: unknown) => void;

/** What stands in brackets after a path: `Strings:apples(count=3)`. */
export type StoreArguments = Readonly<Record<string, unknown>>;

/** What widgets need of a store. Without `set` it is read-only. */
export interface Store {
  get(path: string, args?: StoreArguments): unknown;
  /**
   * Calls `listener` when the value at `path` may have changed. Returns a way to stop. A store that
   * wraps another should hand `reader` on to it.
   */
  subscribe(path: string, listener: Listener, reader?: unknown): () => void;
  set?(path: string, value: unknown): void;
  /** The paths that can be bound. */
  fields?(): string[];
  /** Runs `changes`, and only then tells each listener. */
  batch?(changes: () => void): void;
}

export function isStore(value: unknown): value is Store {
  return (
    isObject(value) && typeof value.get === 'function' && typeof value.subscribe === 'function'
  );
}

/** Without this, the mistake would surface at a later change, and be blamed on whoever made that. */
export function checkListener(listener: unknown): void {
  if (typeof listener !== 'function') throw new TypeError('subscribe() needs a function to call.');
}

/** Subscribes to a store that may be written in JavaScript, and so may return nothing. */
export function listen(store: Store, path: string, wake: () => void, reader: unknown): () => void {
  const stop: unknown = store.subscribe(path, wake, reader);
  return typeof stop === 'function' ? (stop as () => void) : () => undefined;
}
