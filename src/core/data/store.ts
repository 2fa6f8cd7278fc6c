import { HudError, quote } from '../errors.js';
import { isObject, isPlainObject } from '../support/basics.js';
import { PathListeners } from './path-listeners.js';
import { isSafeKey, joinPath, readPath, splitPath } from './path.js';

/** What widgets need of a store. Without `set` it is read-only. */
export interface Store {
  get(path: string): unknown;
  /** Calls `listener` when the value at `path` may have changed. Returns a way to stop. */
  subscribe(path: string, listener: (value: unknown) => void): () => void;
  set?(path: string, value: unknown): void;
}

export function isStore(value: unknown): value is Store {
  return (
    isObject(value) && typeof value.get === 'function' && typeof value.subscribe === 'function'
  );
}

type Container = Record<string, unknown>;

/**
 * A tree of values, read and written by dotted path: `players.0.name`.
 *
 * Plain objects and arrays that you hand it are never changed: it copies each the first time it
 * has to write to it. Instances of classes are written in place.
 */
export class DataStore implements Store {
  #root: unknown;
  readonly #copies = new WeakSet<object>();
  readonly #listeners = new PathListeners();
  readonly #woken = new Set<() => void>();
  #openBatches = 0;

  constructor(initial: object = {}) {
    this.#root = initial;
  }

  /** The value at `path`, or `undefined`. The empty path gives the whole tree. */
  get(path = ''): unknown {
    return readPath(this.#root, splitPath(path));
  }

  /** Writes a value, making the objects on the way to it. */
  set(path: string, value: unknown): void {
    const keys = splitPath(path);
    // An object may have been changed in place, so setting it again still counts.
    if (!isObject(value) && Object.is(readPath(this.#root, keys), value)) return;
    const last = keys.at(-1);
    if (last === undefined) {
      this.#root = value;
      this.#changed(keys);
      return;
    }
    const parentKeys = keys.slice(0, -1);
    const parent = this.#writable(parentKeys, last);
    const { length } = parent;
    parent[last] = value;
    // A new length is a change to the whole array.
    this.#changed(Array.isArray(parent) && parent.length !== length ? parentKeys : keys);
  }

  /** `Array.prototype.splice` on the array at `path`. Returns the items that it removed. */
  splice(path: string, start: number, deleteCount = Infinity, ...items: unknown[]): unknown[] {
    const keys = splitPath(path);
    if (!Array.isArray(readPath(this.#root, keys))) {
      throw new HudError('invalid-path', `${quote(path)} is not an array. Set it to one first.`);
    }
    const array = this.#writable(keys, '0') as unknown as unknown[];
    const removed = array.splice(start, deleteCount, ...items);
    this.#changed(keys);
    return removed;
  }

  /** Calls `listener` after each change to `path`, to one of its parents or to one of its children. */
  subscribe(path: string, listener: (value: unknown) => void): () => void {
    const wake = (): void => listener(this.get(path));
    const remove = this.#listeners.add(splitPath(path), wake);
    return () => {
      remove();
      this.#woken.delete(wake);
    };
  }

  /** Runs `changes`, and only then tells each listener, once. */
  batch(changes: () => void): void {
    this.#openBatches++;
    try {
      changes();
    } finally {
      this.#openBatches--;
      this.#notify();
    }
  }

  /** Every path that can be bound. An array is listed, but not its items. */
  fields(): string[] {
    const paths: string[] = [];
    const visit = (value: unknown, path: string, ancestors: unknown[]): void => {
      if (!isPlainObject(value) || ancestors.includes(value)) return;
      for (const key of Object.keys(value).filter(isSafeKey)) {
        paths.push(joinPath(path, key));
        visit(value[key], joinPath(path, key), [...ancestors, value]);
      }
    };
    visit(this.#root, '', []);
    return paths;
  }

  /** The container at `keys`, safe to write `nextKey` to. */
  #writable(keys: readonly string[], nextKey: string): Container {
    let container = this.#own(this.#root, keys[0] ?? nextKey);
    this.#root = container;
    keys.forEach((key, depth) => {
      container = container[key] = this.#own(
        readPath(container, [key]),
        keys[depth + 1] ?? nextKey,
      );
    });
    return container;
  }

  #own(value: unknown, nextKey: string): Container {
    let copy: object;
    if (!isObject(value)) copy = /^\d+$/.test(nextKey) ? [] : {};
    else if (this.#copies.has(value)) return value;
    else if (Array.isArray(value)) copy = value.slice();
    else if (isPlainObject(value)) copy = { ...value };
    else return value;
    this.#copies.add(copy);
    return copy as Container;
  }

  #changed(keys: readonly string[]): void {
    this.#listeners.collect(keys, this.#woken);
    this.#notify();
  }

  /** Every listener runs even if one throws; the first exception then goes to the writer. */
  #notify(): void {
    if (this.#openBatches > 0) return;
    const failures: unknown[] = [];
    for (const wake of this.#woken) {
      this.#woken.delete(wake);
      try {
        wake();
      } catch (failure) {
        failures.push(failure);
      }
    }
    if (failures.length > 0) throw failures[0];
  }
}
