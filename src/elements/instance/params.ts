import { type Fingerprint, fingerprint, sameFingerprint } from '../../core/data/fingerprint.js';
import { writeTo } from '../../core/data/nesting.js';
import { DataStore, isStore, type Store } from '../../core/data/store.js';
import type { ElementCore } from '../base/element-core.js';

/** An instance's `data`, as the store `Params`. Edits go to what `data` is bound to, if anything. */
export class Params implements Store {
  readonly #values = new DataStore();
  #data: object | undefined;
  #print: Fingerprint;

  constructor(private readonly core: ElementCore) {}

  get(path = ''): unknown {
    return this.#values.get(path);
  }

  subscribe(path: string, listener: (value: unknown) => void, reader?: unknown): () => void {
    return this.#values.subscribe(path, listener, reader);
  }

  fields(): string[] {
    return this.#values.fields();
  }

  set(path: string, value: unknown): void {
    if (isStore(this.#data)) writeTo(this.#data, path, value);
    else if (!this.core.editInside('data', path, value)) this.#values.set(path, value);
  }

  /** Lit assigns the same object on each render, which must not undo the player's edits. */
  take(data: object | undefined): void {
    const print = fingerprint(data);
    const isSame = data === this.#data && sameFingerprint(print, this.#print);
    this.#data = data;
    this.#print = print;
    if (!isSame || this.core.values.isBound('data')) this.#values.set('', data ?? {});
  }
}
