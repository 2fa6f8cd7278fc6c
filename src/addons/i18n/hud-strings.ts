import type { Store } from '../../core/data/contract.js';
import {
  checkStoreName,
  CORE,
  grammarType,
  type HudError,
  hudProperty,
  retryWhenOnline,
  ServingElement,
  withStore,
} from '../../elements/addon-kit.js';
import type { Scope } from '../../elements/scope/scope.js';
import { Library, type Request } from './library.js';
import { canonicalTag, checkTag } from './locales.js';
import { ParentLanguage } from './parent-language.js';
import { StringsStore } from './strings-store.js';

/**
 * Serves translations to its parent element as a store, and gives that their language and direction.
 * `src` is a JSON or CSV file, and may hold `{locale}`.
 *
 * @tag hud-strings
 */
export class HudStrings extends ServingElement {
  /** What bindings and markup call it, in any letter case. */
  @hudProperty({ type: grammarType(checkStoreName), initial: 'Strings' }) name!: string;
  /** The language to show. By default the page's, or else the browser's. */
  @hudProperty({ type: grammarType(checkTag) }) locale: string | undefined;
  /** The language for the messages that `locale` lacks. */
  @hudProperty({ type: grammarType(checkTag) }) fallback: string | undefined;

  readonly #store = new StringsStore((error) => this[CORE].report(error));
  readonly #library = new Library();
  #language: ParentLanguage | undefined;
  #loading: AbortController | undefined;
  #isWaiting = false;

  /** The read-only store that it serves. `get(key, args)` translates. */
  get store(): Store {
    return this.#store;
  }

  override connectedCallback(): void {
    const parent = this.parentElement ?? (this.parentNode as ShadowRoot | null)?.host;
    if (parent) this.#language ??= new ParentLanguage(parent);
    this.#isWaiting = true;
    super.connectedCallback();
    const start = (): void => {
      this.#isWaiting = false;
      this.load();
    };
    // Bindings are read with the next update. Until then, the files might be the wrong ones.
    const isBound = this.getAttributeNames().some((name) => name.startsWith('bind-'));
    if (isBound) this[CORE].schedule({ run: start });
    else start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#loading?.abort();
    this.#language?.write();
    this.#language = undefined;
  }

  /** @internal */
  protected override extend(outer: Scope): Scope {
    return withStore(outer, this.name, this.#store);
  }

  /** @internal The old language stays until all the files of the new one are in. */
  protected override load(): void {
    if (this.#isWaiting || !this[CORE].isPresent) return;
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    const request = { src: this.src, data: this.data, locales: this.#locales() };
    const loading = this.#library.load(request, this.baseURI, signal);
    const show = (): void => {
      if (!signal.aborted) this[CORE].attempt('a subscriber', () => this.#show(request));
    };
    if (!loading) {
      show();
      return;
    }
    // Only the files that have failed are fetched again.
    retryWhenOnline(this, () => this.load());
    this.track(loading.then(show));
    this.#store.update({ $loading: true });
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'name') this.serveAgain();
    else if (name !== 'src') this.load();
  }

  #locales(): string[] {
    const choices = [this.locale, this.#language?.authored, navigator.language];
    const locale = choices.find((tag) => tag && canonicalTag(tag)) ?? 'en';
    return [...new Set([locale, this.fallback ?? locale])];
  }

  #show(request: Request): void {
    const errors: HudError[] = [];
    const shelves = this.#library.read(request, (error) => errors.push(error));
    const catalogs = shelves.flatMap((shelf) => shelf.catalogs);
    // That a game lacks the browser's language is no mistake, if it has another to show.
    const asked =
      this.locale || catalogs.length === 0 || shelves.length === 1 ? shelves : shelves.slice(1);
    errors.push(...asked.flatMap(({ absence }) => absence ?? []));
    for (const error of errors) this[CORE].report(error);

    const status = { $loading: false, $error: errors[0]?.message };
    if (catalogs.length === 0 && errors.length > 0 && this.#store.hasStrings) {
      const kept = (field: string): string | undefined => this.#store.get(field) as string;
      this.#language?.write(kept('$locale'), kept('$dir'));
      this.#store.update(status);
      return;
    }
    const $locale = catalogs[0]?.locale;
    const $dir = catalogs[0]?.direction;
    this.#language?.write($locale, $dir);
    this.#store.update({ ...status, $locale, $dir }, catalogs);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-strings': HudStrings;
  }
}
