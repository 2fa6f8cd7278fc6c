import { HudError, quote } from '../errors.js';
import { isObject } from '../support/basics.js';
import { checkListener, isStore, listen, type Store } from './contract.js';
import { type Container, share, writable } from './copy-on-write.js';
import { storeAbove, storesAround, visitTree, writeTo } from './nesting.js';
import { PathListeners } from './path-listeners.js';
import type { ItemAt, Path, SlotAt, ValueAt } from './path-types.js';
import { joinPath, readKey, readPath, splitPath } from './path.js';

export { isStore, type Store };

interface Subscription {
  readonly path: string;
  readonly listener: (value: never) => void;
  readonly reader: unknown;
  /** What ends its subscriptions to nested stores. */
  links: (() => void)[];
}

/**
 * A tree of values, read and written by dotted path: `players.0.name`. A value that is itself a
 * store answers for the paths below it.
 *
 * Plain objects and arrays that you hand it are never changed: it copies each the first time it
 * has to write to it. Instances of classes are written in place.
 */
export class DataStore<Data = unknown> {
  #root: unknown;
  readonly #subscriptions = new PathListeners<Subscription>();
  readonly #woken = new Set<Subscription>();
  #openBatches = 0;

  constructor(initial?: Data & object) {
    share(initial);
    this.#root = initial ?? {};
  }

  /** The value at `path`, or `undefined`. Without a path, the whole tree. */
  get<At extends Path<Data>>(path: At): ValueAt<Data, At>;
  get(path?: ''): ValueAt<Data, ''>;
  get(path = ''): unknown {
    return readPath(this.#root, splitPath(path));
  }

  /** Writes a value, making the objects on the way to it. */
  set<At extends Path<Data>>(path: At, value: SlotAt<Data, At>): void {
    this.#set(path, value);
  }

  /** `Array.prototype.splice` on the array at `path`. Returns the items that it removed. */
  splice<At extends Path<Data>>(
    path: At,
    start: number,
    deleteCount = Infinity,
    ...items: ItemAt<Data, At>[]
  ): ItemAt<Data, At>[] {
    const keys = splitPath(path);
    const found = readPath(this.#root, keys);
    if (!Array.isArray(found)) {
      throw new HudError('invalid-path', `${quote(path)} is not an array. Set it to one first.`);
    }
    const nested = storeAbove(this.#root, [...keys, '0']);
    const array = (nested ? found.slice() : this.#writable(keys, '0')) as ItemAt<Data, At>[];
    items.forEach(share);
    const removed = array.splice(start, deleteCount, ...items);
    if (nested) writeTo(nested[0], nested[1].replace(/\.?0$/, ''), array);
    else this.#changed(keys, true);
    return removed;
  }

  /** Calls `listener` after each change to `path`, to one of its parents or to one of its children. */
  subscribe<At extends Path<Data>>(
    path: At,
    listener: (value: ValueAt<Data, At>) => void,
    reader?: unknown,
  ): () => void {
    checkListener(listener);
    const subscription: Subscription = { path, listener, reader, links: [] };
    this.#link(subscription);
    const remove = this.#subscriptions.add(splitPath(path), subscription);
    return () => {
      remove();
      for (const unlink of subscription.links.splice(0)) unlink();
      this.#woken.delete(subscription);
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
    visitTree(this.#root, (value, path) => {
      if (path) paths.push(path);
      if (!isStore(value)) return;
      for (const field of value.fields?.() ?? []) paths.push(joinPath(path, field));
    });
    return paths;
  }

  #set(path: string, value: unknown): void {
    const keys = splitPath(path);
    const nested = storeAbove(this.#root, keys);
    if (nested) {
      writeTo(...nested, value);
      return;
    }
    const previous = keys.reduce(readKey, this.#root);
    // An object may have been changed in place, so setting it again still counts.
    if (!isObject(value) && Object.is(previous, value)) return;
    if (value !== previous) share(value);
    const last = keys.at(-1);
    if (last === undefined) {
      this.#root = value;
      this.#changed(keys, true);
      return;
    }
    const parentKeys = keys.slice(0, -1);
    const parent = this.#writable(parentKeys, last);
    const { length } = parent;
    parent[last] = value;
    // A new length is a change to the whole array.
    if (Array.isArray(parent) && parent.length !== length) this.#changed(parentKeys, true);
    else this.#changed(keys, isObject(value) || isObject(previous));
  }

  /** The container at `keys`, safe to write `nextKey` to. */
  #writable(keys: readonly string[], nextKey: string): Container {
    let container = writable(this.#root, this, keys[0] ?? nextKey);
    this.#root = container;
    keys.forEach((key, depth) => {
      const found = readKey(container, key);
      const child = writable(found, container, keys[depth + 1] ?? nextKey);
      // An instance may have a getter here, and no setter.
      if (child !== found) container[key] = child;
      container = child;
    });
    return container;
  }

  /** Has a subscription hear the nested stores that concern its path now. */
  #link(subscription: Subscription): void {
    const { path, reader, links } = subscription;
    subscription.links = storesAround(this.#root, splitPath(path)).map(([store, inner]) => {
      const wake = (): void => {
        this.#woken.add(subscription);
        this.#notify();
      };
      return listen(store, inner, wake, reader);
    });
    for (const unlink of links) unlink();
  }

  #changed(keys: readonly string[], mayMoveStores: boolean): void {
    this.#subscriptions.visit(keys, (subscription) => {
      if (mayMoveStores) this.#link(subscription);
      this.#woken.add(subscription);
    });
    this.#notify();
  }

  /** Every listener runs even if one throws; the first exception then goes to the writer. */
  #notify(): void {
    if (this.#openBatches > 0) return;
    const failures: unknown[] = [];
    for (const subscription of this.#woken) {
      this.#woken.delete(subscription);
      try {
        subscription.listener(this.get(subscription.path as Path<Data>) as never);
      } catch (failure) {
        failures.push(failure);
      }
    }
    if (failures.length > 0) throw failures[0];
  }
}
