import type { Store } from '../data/store.js';

/**
 * The store `Assets`: how far the images, atlases, fonts and skins of the page have loaded. The
 * counts start again with the first file that is asked for after all others have arrived.
 */
class LoadProgress implements Store {
  #fields = { loading: false, loaded: 0, total: 0, progress: 1 };
  readonly #listeners = new Set<() => void>();

  get(path: string): unknown {
    if (!path) return this.#fields;
    return Object.hasOwn(this.#fields, path) ? Reflect.get(this.#fields, path) : undefined;
  }

  fields(): string[] {
    return Object.keys(this.#fields);
  }

  subscribe(path: string, listener: (value: unknown) => void): () => void {
    const wake = (): void => listener(this.get(path));
    this.#listeners.add(wake);
    return () => this.#listeners.delete(wake);
  }

  /** Counts a file until it has arrived or failed. */
  count<Value>(load: Promise<Value>): Promise<Value> {
    if (!this.#fields.loading) this.#fields = { loading: true, loaded: 0, total: 0, progress: 0 };
    this.#add(0, 1);
    return load.finally(() => this.#add(1, 0));
  }

  #add(arrived: number, asked: number): void {
    const loaded = this.#fields.loaded + arrived;
    const total = this.#fields.total + asked;
    // A file may name more files, and a bar should not go back.
    const progress = Math.max(this.#fields.progress, loaded / total);
    this.#fields = { loading: loaded < total, loaded, total, progress };
    // Apart, so that a listener that throws cannot fail a load.
    for (const wake of this.#listeners) void Promise.resolve().then(wake);
  }
}

export const loadProgress = new LoadProgress();
