import { SavedStore } from '../../browser/saved-store.js';
import { mergeOverDefaults } from '../../core/data/saved-record.js';
import { DataStore } from '../../core/data/store.js';
import { HudError } from '../../core/errors.js';
import { grammarType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { ServingElement } from '../base/serving-element.js';
import { type Scope, withStore } from '../scope/scope.js';
import { checkStoreName } from '../scope/store-names.js';

/**
 * Serves a data store to its parent element and everything inside that.
 *
 * @tag hud-store
 */
export class HudStore extends ServingElement {
  /** What bindings and markup call it, in any letter case. */
  @hudProperty({ type: grammarType(checkStoreName) }) name: string | undefined;
  /** The key in local storage under which its changes are kept. `data` then gives the defaults. */
  @hudProperty() persist: string | undefined;

  readonly #store = new DataStore();
  #file: object | undefined;
  #saved: SavedStore | undefined;
  #isStale = false;
  #isResetting = false;

  constructor() {
    super();
    this.#store.subscribe('', (data) => {
      if (!this.#isResetting) this.#saved?.save(data);
    });
  }

  /** The store that it serves. It is the same one for as long as the element lasts. */
  get store(): DataStore {
    this.#reset();
    return this.#store;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#reset();
    queueMicrotask(() => {
      if (!this.isConnected || this.name !== undefined || this.getAttribute('name')) return;
      this[CORE].report(
        new HudError('invalid-value', 'it has no name. Give it one, such as name="Game".'),
      );
    });
  }

  /** @internal */
  protected override extend(outer: Scope): Scope {
    return this.name ? withStore(outer, this.name, this.#store) : outer;
  }

  /** @internal */
  protected override loaded(content: object | undefined): void {
    this.#file = content;
    this.#isStale = true;
    this.#reset();
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'name') this.serveAgain();
    if (name === 'data' || name === 'persist' || (name === 'name' && this.persist)) {
      // Attributes arrive one by one, so the first reading waits until it is connected.
      this.#isStale = true;
      if (this[CORE].isPresent) this.#reset();
    }
  }

  /** Starts again from `data`, with the file's content and then the saved values over it. */
  #reset(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const { persist, name } = this;
    const report = (error: HudError): void => this[CORE].report(error);
    this.#saved = persist && name ? new SavedStore(persist, name, report) : undefined;
    const layers = [this.#file, this.#saved?.load()].filter((layer) => layer !== undefined);
    this.#isResetting = true;
    try {
      this.#store.set('', layers.reduce(mergeOverDefaults, this.data ?? {}));
    } finally {
      this.#isResetting = false;
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-store': HudStore;
  }
}
