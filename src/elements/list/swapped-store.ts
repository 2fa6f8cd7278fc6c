import { writeTo } from '../../core/data/nesting.js';
import { DataStore, isStore, type Store } from '../../core/data/store.js';

/** A store whose whole content is swapped when its row is recycled. That may itself be a store. */
export class SwappedStore implements Store {
  readonly set: Store['set'];
  readonly #data = new DataStore();
  #content: unknown;

  /** Without `write` it is read-only. */
  constructor(write?: Store['set']) {
    if (!write) return;
    this.set = (path, value) =>
      isStore(this.#content) ? writeTo(this.#content, path, value) : write(path, value);
  }

  get(path = ''): unknown {
    return this.#data.get(path);
  }

  subscribe(path: string, listener: (value: unknown) => void, reader?: unknown): () => void {
    return this.#data.subscribe(path, listener, reader);
  }

  /** Also for the same content, which may have been changed in place. */
  swap(content: unknown): void {
    this.#content = content;
    this.#data.set('', content);
  }
}
