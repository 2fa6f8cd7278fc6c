import { HudError, quote } from '../errors.js';
import { isObject } from '../support/basics.js';
import { checkListener, type Reader } from './contract.js';
import { type Fingerprint, fingerprint, sameFingerprint } from './fingerprint.js';
import { storeAbove, writeTo } from './nesting.js';
import { overlay } from './overlay.js';
import type { Path, SlotAt, ValueAt } from './path-types.js';
import { isNameable, keysBetween, readPath, splitPath } from './path.js';
import { type Poll, polls } from './polling.js';

/** A path that has subscribers. */
interface Watched {
  print: Fingerprint;
  /** Counts the changes seen, so that a subscriber that was hidden meanwhile still learns of them. */
  version: number;
  readonly polls: Set<Poll>;
}

/**
 * A store that reads a live object each frame, so a game that changes plain fields needs no `set`.
 * It holds the object weakly: once that is gone, every path reads as `undefined`.
 */
export class DataProvider<Data extends object = object> {
  readonly #target: WeakRef<Data>;
  readonly #fields: readonly string[];
  readonly #watched = new Map<string, Watched>();

  /** Only `fields`, and what lies in them, can be reached. They are the object's own keys by default. */
  constructor(target: Data, fields?: readonly Path<Data>[]) {
    if (!isObject(target) || (fields && !Array.isArray(fields))) {
      throw new TypeError('new DataProvider() takes an object and an array of its paths.');
    }
    this.#target = new WeakRef(target);
    this.#fields = fields?.slice() ?? Object.keys(target).filter(isNameable);
    this.#fields.forEach(splitPath);
  }

  /** The value at `path` as it is now. Above a field, a new object that has only the fields. */
  get<At extends Path<Data>>(path: At): ValueAt<Data, At>;
  get(path?: ''): Data;
  get(path = ''): unknown {
    // The caller may show a value that is gone again by the next frame.
    this.#compare(path);
    return this.#read(path);
  }

  /** Writes into the live object. */
  set<At extends Path<Data>>(path: At, value: SlotAt<Data, At>): void {
    const keys = splitPath(path);
    const target = this.#target.deref();
    if (!target) return;
    const holder = readPath(target, keys.slice(0, -1));
    if (!path || !this.#isListed(path) || !isObject(holder)) {
      const remedy = `Use a path that exists within ${this.#fields.join(', ')}.`;
      throw new HudError('invalid-path', `the provider cannot write ${quote(path)}. ${remedy}`);
    }
    const nested = storeAbove(target, keys);
    if (nested) writeTo(...nested, value);
    else if (!Reflect.set(holder, keys.at(-1)!, value)) {
      throw new HudError('read-only', `${quote(path)} is read-only. Give the object a setter.`);
    }
    for (const [watchedPath, watched] of this.#watched) {
      if (!keysBetween(watchedPath, path) && !keysBetween(path, watchedPath)) continue;
      for (const poll of watched.polls) poll.check();
    }
  }

  /** Calls `listener` in each frame that finds the value at `path` changed. */
  subscribe<At extends Path<Data>>(
    path: At,
    listener: (value: ValueAt<Data, At>) => void,
    reader?: unknown,
  ): () => void {
    splitPath(path);
    checkListener(listener);
    const watched = this.#watched.get(path) ?? { print: undefined, version: 0, polls: new Set() };
    this.#watched.set(path, watched);
    this.#compare(path);
    let { version } = watched;
    const poll: Poll = {
      reader: reader as Reader | undefined,
      check: () => {
        if (!this.#target.deref()) polls.delete(poll);
        const value = this.#compare(path);
        if (version === watched.version) return;
        version = watched.version;
        try {
          listener(value as ValueAt<Data, At>);
        } catch (thrown) {
          // It reaches the console as any uncaught error does, and the frame goes on.
          void Promise.reject(thrown as Error);
        }
      },
    };
    polls.add(poll);
    watched.polls.add(poll);
    return () => {
      polls.delete(poll);
      if (watched.polls.delete(poll) && watched.polls.size === 0) this.#watched.delete(path);
    };
  }

  /** The paths that can be bound. */
  fields(): string[] {
    return [...this.#fields];
  }

  #isListed(path: string): boolean {
    return this.#fields.some((field) => keysBetween(field, path));
  }

  #read(path: string): unknown {
    const keys = splitPath(path);
    const target = this.#target.deref();
    if (!target || this.#isListed(path)) return readPath(target, keys);
    return this.#fields.reduce<unknown>((picked, field) => {
      const inner = keysBetween(path, field);
      return inner ? overlay(picked, inner, readPath(target, splitPath(field))) : picked;
    }, undefined);
  }

  /** Notes whether a watched value has changed, and returns it. */
  #compare(path: string): unknown {
    const watched = this.#watched.get(path);
    if (!watched) return undefined;
    let value: unknown;
    let print: Fingerprint = [];
    try {
      value = this.#read(path);
      print = fingerprint(value);
    } catch {
      // A getter that starts to throw is a change. Whoever then reads the value reports it.
    }
    if (!sameFingerprint(print, watched.print)) watched.version++;
    watched.print = print;
    return value;
  }
}
