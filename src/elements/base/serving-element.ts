import { resolveUrl } from '../../browser/assets/asset-cache.js';
import { flatParent } from '../../browser/dom.js';
import { loadText } from '../../browser/load-text.js';
import { inContext, quote } from '../../core/errors.js';
import { parseLenientJson } from '../../core/values/json.js';
import { jsonType } from '../../core/values/types.js';
import { serve, type Served } from '../scope/scope-provider.js';
import type { Scope } from '../scope/scope.js';
import { CORE, hudProperty } from './declarations.js';
import { HudElement } from './hud-element.js';
import { trackLoad } from './loads.js';
import { retryWhenOnline } from './retries.js';

/** The base of the tags that serve JSON, inline or from a file, to their parent and its subtree. */
export abstract class ServingElement extends HudElement {
  /** The content, as an object or as JSON. */
  @hudProperty({ type: jsonType }) data: object | undefined;
  /** The URL of a JSON file with the content. */
  @hudProperty() src: string | undefined;

  #parent: HTMLElement | undefined;
  #served: Served | undefined;
  #loading: AbortController | undefined;
  #loadedSrc: string | undefined;

  override connectedCallback(): void {
    const parent =
      this.isConnected && !this.#served ? (this.parentElement ?? flatParent(this)) : null;
    if (parent instanceof HTMLElement) {
      this.#parent = parent;
      this.#served = serve(parent, (outer) => this.extend(outer));
    }
    super.connectedCallback();
    this.load();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#served?.withdraw();
    this.#served = this.#parent = undefined;
    this.#loading?.abort();
  }

  /** @internal The scope that its parent gets. */
  protected abstract extend(outer: Scope): Scope;

  /** @internal Takes the file's content, or `undefined` when there is no longer a file. May throw. */
  protected loaded?(content: object | undefined): void;

  /** @internal Call when `extend` would now give something else. */
  protected serveAgain(): void {
    this.#served?.refresh();
  }

  /** @internal Has `settled` wait for a load. It must not reject. */
  protected track(load: Promise<unknown>): void {
    if (this.#parent) trackLoad(this.#parent, load);
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'src') this.load();
  }

  /** @internal Called on connection and when `src` changes. By default it hands the file to `loaded`. */
  protected load(): void {
    const { src } = this;
    this.#loading?.abort();
    if (!this.#parent || src === this.#loadedSrc) return;
    if (!src) {
      this.#loadedSrc = src;
      this.loaded?.(undefined);
      return;
    }
    this.#loading = new AbortController();
    this.track(this.#fetch(src, this.#loading.signal));
  }

  async #fetch(src: string, signal: AbortSignal): Promise<void> {
    try {
      const text = await loadText(resolveUrl(src, this.baseURI), signal);
      if (signal.aborted) return;
      this.loaded?.(jsonType.parse(parseLenientJson(text)));
      this.#loadedSrc = src;
    } catch (thrown) {
      if (signal.aborted) return;
      this[CORE].report(inContext(`src=${quote(src)}`, thrown));
      retryWhenOnline(this, () => this.load());
    }
  }
}
