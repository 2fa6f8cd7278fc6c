import { type LoadedSkin, loadSkin, readPlainSkin } from '../../browser/assets/load-skin.js';
import { loadChain } from '../../browser/assets/skin-chain.js';
import { flatParent } from '../../browser/dom.js';
import { loadProgress } from '../../core/assets/progress.js';
import { expected, HudError, inContext, quote } from '../../core/errors.js';
import { toSkinData } from '../../core/skin/read-skin.js';
import type { Complain } from '../../core/skin/skin-data.js';
import { Skin } from '../../core/skin/skin.js';
import { isObject } from '../../core/support/basics.js';
import { parseLenientJson } from '../../core/values/json.js';
import type { PropertyType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudElement } from '../base/hud-element.js';
import { trackLoad } from '../base/loads.js';
import { retryWhenOnline } from '../base/retries.js';
import { serve, type Served } from '../scope/scope-provider.js';
import { withSkin } from '../scope/scope.js';

/** A damaged file may have thousands, and the first few say enough. */
const MAX_MISTAKES = 20;

/** Text is read later, so that broken JSON leaves the last good skin in place. */
const dataType: PropertyType<object | string> = {
  parse(input) {
    if (typeof input === 'string' || isObject(input)) return input;
    throw expected('a skin, as an object or as JSON');
  },
};

/**
 * Serves a skin to its parent element and everything inside that. A new skin takes effect only when
 * all its files have arrived, and until the first has, nothing is drawn.
 *
 * @tag hud-skin
 * @fires {HudErrorEvent} hud-error - The skin, or a file that it names, has a mistake.
 */
export class HudSkin extends HudElement {
  /** The skin, as an object or as JSON. */
  @hudProperty({ type: dataType }) data: object | string | undefined;
  /** The URL of a skin file, or `default`, `light`, `high-contrast` or `pixel`. It outranks `data`. */
  @hudProperty() src: string | undefined;

  #parent: HTMLElement | undefined;
  #served: Served | undefined;
  #skin: Skin | undefined;
  /** The skin in effect has no mistakes, so one that has may not replace it. */
  #isGood = false;
  /** `src` or `data` has changed since the last load that ran to its end. */
  #isStale = true;
  #content: string | undefined;
  #loading: AbortController | undefined;
  #reported: HudError[] = [];

  /** @internal Reads its files again. */
  reload(): void {
    this.#isStale = true;
    this.#load();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const parent = this.parentElement ?? flatParent(this);
    if (!this.isConnected || this.#served || !(parent instanceof HTMLElement)) return;
    this.#parent = parent;
    if (this.#isStale) this.#load();
    this.#served = serve(parent, (outer) =>
      this.#skin ? withSkin(outer, outer.skin.replacedBy(this.#skin)) : outer,
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#served?.withdraw();
    this.#served = this.#parent = undefined;
    this.#loading?.abort();
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name !== 'src' && (name !== 'data' || this.src)) return;
    // A bound object is handed over again with each new scope, and a new skin makes a new scope.
    const content = this.src || JSON.stringify(this.data);
    if (content === this.#content) return;
    this.#content = content;
    this.#isStale = true;
    this.#load();
  }

  #load(): void {
    this.#loading?.abort();
    if (!this.#parent) return;
    const { signal } = (this.#loading = new AbortController());
    const context = this.src ? `src=${quote(this.src)}` : 'data';
    const mistakes: HudError[] = [];
    const complain = (thrown: unknown): undefined => void mistakes.push(inContext(context, thrown));
    let loaded: LoadedSkin | Promise<LoadedSkin> | undefined;
    try {
      loaded = this.#read(complain, signal);
    } catch (thrown) {
      complain(thrown);
    }
    if (!(loaded instanceof Promise)) {
      this.#finish(loaded, mistakes);
      return;
    }
    if (!this.#skin) this.#use(new Skin(Skin.default.parts, true));
    const finish = (result: LoadedSkin | undefined): void => {
      if (!signal.aborted) this.#finish(result, mistakes);
    };
    const arrival = loadProgress.count(loaded).catch(complain).then(finish);
    // Files that others may share go on loading, but nobody here waits for them any longer.
    const abandoned = new Promise((resolve) => signal.addEventListener('abort', resolve));
    trackLoad(this.#parent, Promise.race([arrival, abandoned]));
  }

  #read(complain: Complain, signal: AbortSignal): LoadedSkin | Promise<LoadedSkin> | undefined {
    const { src, data: json, baseURI: base } = this;
    if (src) return loadChain(src, base, complain, signal).then(loadSkin);
    if (!json) return undefined;
    const data = toSkinData(typeof json === 'string' ? parseLenientJson(json) : json, complain);
    const own = { data, base, complain };
    return (
      readPlainSkin(own) ??
      loadChain(data.extends ?? 'default', base, complain, signal).then((bases) =>
        loadSkin([...bases, own]),
      )
    );
  }

  #finish(loaded: LoadedSkin | undefined, mistakes: readonly HudError[]): void {
    const core = this[CORE];
    this.#isStale = false;
    for (const { message } of this.#reported) core.forgive(message);
    this.#reported = mistakes.slice(0, MAX_MISTAKES);
    // These are final, so none waits for other files as a widget's unknown name does.
    for (const mistake of this.#reported) core.report(asSkinError(mistake));
    if (mistakes.some(({ code }) => code === 'load-failed'))
      retryWhenOnline(this, () => this.reload());
    const isSound = mistakes.length === 0;
    if (!isSound && (this.#isGood || (!loaded && !this.#skin?.isPending))) return;
    this.#isGood = isSound && !!loaded;
    for (const font of loaded?.fonts ?? []) font.install?.();
    this.#use(loaded?.skin);
  }

  #use(skin: Skin | undefined): void {
    this.#skin = skin;
    this.#served?.refresh();
  }
}

function asSkinError(error: HudError): HudError {
  const isUnknown = error.code === 'unknown-style' || error.code === 'unknown-sprite';
  return isUnknown ? new HudError('invalid-skin', error.message) : error;
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-skin': HudSkin;
  }
}
