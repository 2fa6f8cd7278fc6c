import { readPath, splitPath } from '../../core/data/path.js';
import type { Store } from '../../core/data/store.js';

/** A store whose whole content is swapped when its row is recycled. */
export class SwappedStore implements Store {
  #content: unknown;
  readonly #listeners = new Set<() => void>();

  /** Without `set` it is read-only. */
  constructor(readonly set?: (path: string, value: unknown) => void) {}

  get(path = ''): unknown {
    return readPath(this.#content, splitPath(path));
  }

  subscribe(path: string, listener: (value: unknown) => void): () => void {
    const wake = (): void => listener(this.get(path));
    this.#listeners.add(wake);
    return () => this.#listeners.delete(wake);
  }

  /** Also for the same content, which may have been changed in place. */
  swap(content: unknown): void {
    this.#content = content;
    for (const wake of [...this.#listeners]) wake();
  }
}
