import { SavedStore } from '../../browser/saved-store.js';
import { EditBuffer } from '../../core/data/buffer.js';
import { isStore, type Store } from '../../core/data/contract.js';
import { type Fingerprint, fingerprint, sameFingerprint } from '../../core/data/fingerprint.js';
import { mergeOverDefaults } from '../../core/data/saved-record.js';
import { findStore } from '../../core/data/watch.js';
import { HudError, quote } from '../../core/errors.js';
import { grammarType, nonNegativeType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { trackCheck } from '../base/loads.js';
import { ServingElement } from '../base/serving-element.js';
import { EMPTY_SCOPE, type Scope, withStore } from '../scope/scope.js';
import { checkStoreName } from '../scope/store-names.js';
import { RemoteFile } from './remote-file.js';
import { readOnlyView, standOn } from './sources.js';
import { TagStore } from './tag-store.js';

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
  /** The name of a store. This one shows that one's values, and holds edits until `commit()`. */
  @hudProperty() buffer: string | undefined;
  /** Widgets and commands cannot write to it. The game still can, through `store`. */
  @hudProperty({ type: Boolean }) readonly!: boolean;
  /** Milliseconds from the end of one load of `src` to the next. With 0, it loads once. */
  @hudProperty({ type: nonNegativeType, initial: 0 }) refreshInterval!: number;
  /** Milliseconds after which a load of `src` fails. With 0, it never does. */
  @hudProperty({ type: nonNegativeType, initial: 30_000 }) timeout!: number;

  readonly #own = new TagStore();
  readonly #remote = new RemoteFile(
    this[CORE],
    this,
    this.#own.status,
    () => this.#fill(),
    (load) => this.track(load),
  );
  #given: TagStore | undefined;
  #served: Store = this.#own;
  #outer = EMPTY_SCOPE;
  #edits: EditBuffer | undefined;
  #saved: SavedStore | undefined;
  #stopSaving: (() => void) | undefined;
  #stopFollowing: (() => void) | undefined;
  #dataPrint: Fingerprint;
  #isStale = false;

  /** The store that it serves. Set it to serve one of your own instead, such as a `DataProvider`. */
  get store(): TagStore {
    this.#restartIfStale();
    return this.#given ?? this.#own;
  }

  set store(store: Store | null | undefined) {
    if (store && !isStore(store)) throw new TypeError('A store needs get() and subscribe().');
    if ((store ?? undefined) === this.#given) return;
    this.#given = (store ?? undefined) as TagStore | undefined;
    this.#serve();
  }

  /** Writes the edits that a `buffer` holds to the store that it buffers. */
  commit(): void {
    this.store.commit();
  }

  /** Drops the edits that a `buffer` holds. */
  revert(): void {
    this.store.revert();
  }

  /** Loads `src` again. It resolves when the load has ended, and never rejects: see `$error`. */
  refresh(): Promise<void> {
    return this.#remote.refresh();
  }

  /** Gives up the load that is running. The data stays as it is. */
  abort(): void {
    this.#remote.abort();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#restartIfStale();
    this.#followSave();
    queueMicrotask(() => this.#checkName());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#followSave();
    this.#remote.abort();
  }

  /** @internal */
  protected override extend(outer: Scope): Scope {
    this.#outer = outer;
    return this.name ? withStore(outer, this.name, this.#served) : outer;
  }

  /** @internal */
  protected override load(): void {
    if (this[CORE].isPresent) this.#remote.follow();
  }

  protected override scopeChanged(): void {
    this.#findSource();
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'name' || name === 'readonly') this.#serve();
    if (name === 'refreshInterval') this.#remote.restartInterval();
    const startsAgain =
      name === 'persist' || name === 'buffer' || (name === 'name' && this.persist);
    if (!startsAgain && !(name === 'data' && this.#isNewData(previous))) return;
    // Attributes arrive one by one, so the first reading waits until it is connected.
    this.#isStale = true;
    if (this[CORE].isPresent) this.#restartIfStale();
  }

  /** Lit assigns the same object on each render, which must not undo the player's edits. */
  #isNewData(previous: unknown): boolean {
    const print = this.#dataPrint;
    this.#dataPrint = fingerprint(this.data);
    return this.data !== previous || !sameFingerprint(print, this.#dataPrint);
  }

  #checkName(): void {
    const isNamed = !!this.name || ['name', 'bind-name'].some((name) => this.getAttribute(name));
    if (isNamed || !this.isConnected) return;
    const message = 'it has no name. Give it one, such as name="Game".';
    // Under the key of its attribute, so that a name which was refused is not reported again.
    this[CORE].report(new HudError('invalid-value', message), 'name');
  }

  #serve(): void {
    const store = this.#given ?? this.#own;
    this.#served = this.readonly ? readOnlyView(store) : store;
    this.serveAgain();
  }

  #restartIfStale(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const { persist, name, buffer } = this;
    const report = (error: HudError): void => this[CORE].report(error);
    const saved = persist && name && !buffer ? new SavedStore(persist, name, report) : undefined;
    this.#saved = saved;
    this.#edits = buffer ? new EditBuffer() : undefined;
    this.#stopSaving?.();
    this.#stopSaving = saved && this.#own.subscribe('', (data) => saved.save(data));
    this.#findSource();
    this.#fill();
    this.#followSave();
  }

  /** Starts again from `data`, with the file's content and then the saved values over it. */
  #fill(): void {
    const layers = [this.data ?? {}, this.#remote.content, this.#saved?.data];
    const content = layers.reduce<unknown>(mergeOverDefaults, undefined);
    this.#saved?.assume(content);
    this.#own.replace(content, this.#edits);
  }

  #followSave(): void {
    const saved = this[CORE].isPresent ? this.#saved : undefined;
    this.#stopFollowing?.();
    this.#stopFollowing = saved?.follow(() => this.#fill());
  }

  #findSource(): void {
    const edits = this.#edits;
    const source = edits && this.#sourceScope().stores.get(this.buffer ?? '');
    const usable = standOn(this.#own, source);
    if (!edits) return;
    // The store may be a tag further down, which connects a moment later.
    if (!usable) trackCheck(Promise.resolve().then(() => this.#reportSource()));
    if (edits.source === usable) return;
    edits.source = usable;
    this.#fill();
  }

  /** A buffer may take the name of the store that it buffers, which it then looks for further out. */
  #sourceScope(): Scope {
    const core = this[CORE];
    const shadows = this.buffer?.toLowerCase() === this.name?.toLowerCase();
    return shadows && core.isPresent ? this.#outer : core.scope;
  }

  #reportSource(): void {
    const { buffer } = this;
    if (!buffer || this.#edits?.source || !this[CORE].isPresent) return;
    this[CORE].attempt(`buffer=${quote(buffer)}`, () => {
      findStore(this.#sourceScope(), buffer);
      throw new HudError('invalid-value', 'that store buffers this one. Name one that holds data.');
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-store': HudStore;
  }
}
