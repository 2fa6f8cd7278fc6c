import { HudError } from '../errors.js';
import { listen, type Listener, type Store } from './contract.js';
import { share } from './copy-on-write.js';
import { sameData } from './fingerprint.js';
import { writeTo } from './nesting.js';
import { overlay } from './overlay.js';
import { PathListeners } from './path-listeners.js';
import { keysBetween, readPath, splitPath } from './path.js';

/** Holds edits to another store until they are committed. What is not edited shows through. */
export class EditBuffer implements Store {
  /** Whoever changes this has the subscribers subscribe again. */
  source: Store | undefined;
  /** By path. None lies inside another. */
  readonly #edits = new Map<string, unknown>();
  readonly #listeners = new PathListeners<() => void>();

  get(path: string): unknown {
    if (path === '$dirty') {
      return [...this.#edits].some(([at, edit]) => !sameData(edit, this.source?.get(at)));
    }
    // An edit may have added an item.
    const holder = splitPath(path).at(-1) === 'length' && this.get(path.replace(/\.?length$/, ''));
    if (Array.isArray(holder)) return holder.length;
    let value = this.source?.get(path);
    for (const [at, edit] of this.#edits) {
      const within = keysBetween(at, path);
      if (within) return readPath(edit, within);
      const below = keysBetween(path, at);
      if (below) value = overlay(value, below, edit);
    }
    return value;
  }

  set(path: string, value: unknown): void {
    const outer = [...this.#edits.keys()].find((at) => keysBetween(at, path)) ?? path;
    const edit = overlay(this.#edits.get(outer), keysBetween(outer, path)!, value);
    share(value);
    for (const at of this.#edits.keys()) if (keysBetween(outer, at)) this.#edits.delete(at);
    if (!sameData(edit, this.source?.get(outer))) this.#edits.set(outer, edit);
    this.#wake([path]);
  }

  subscribe(path: string, listener: Listener, reader?: unknown): () => void {
    const watched = path === '$dirty' ? '' : path;
    const wake = (): void => listener(this.get(path));
    const remove = this.#listeners.add(splitPath(watched), wake);
    const stopSource = this.source && listen(this.source, watched, wake, reader);
    return () => {
      remove();
      stopSource?.();
    };
  }

  fields(): string[] {
    return [...(this.source?.fields?.() ?? []), '$dirty'];
  }

  /** Writes the edits to the source, in one batch. If one is refused, it and the rest are still held. */
  commit(): void {
    const { source } = this;
    if (!source) throw new HudError('unknown-store', 'its buffer names no store. Check the name.');
    const edits = [...this.#edits];
    const write = (): void => {
      for (const [path, value] of edits) {
        writeTo(source, path, value);
        this.#edits.delete(path);
      }
    };
    try {
      if (source.batch) source.batch(write);
      else write();
    } finally {
      this.#wake(edits.map(([path]) => path));
    }
  }

  revert(): void {
    const paths = [...this.#edits.keys()];
    this.#edits.clear();
    this.#wake(paths);
  }

  #wake(paths: readonly string[]): void {
    const woken = new Set<() => void>();
    for (const path of paths) {
      // An edit of an item may change the length of its array.
      const keys = splitPath(path.replace(/(^|\.)\d+$/, ''));
      this.#listeners.visit(keys, (wake) => woken.add(wake));
    }
    for (const wake of woken) wake();
  }
}
