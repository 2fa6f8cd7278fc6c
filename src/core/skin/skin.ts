import { HudError, inContext, quote } from '../errors.js';
import { BoundedCache } from '../support/bounded-cache.js';
import { suggest } from '../support/suggest.js';
import { DEFAULT_SKIN } from './default-skin.js';
import { BLANK_LOOK, type Look } from './look.js';
import {
  type Complain,
  entriesOf,
  expandTokens,
  readStyle,
  readStyleValue,
  scalarText,
  type SkinData,
  skinError,
  type Style,
} from './skin-data.js';

const VERSION = 1;
const SKIN_KEYS = ['$schema', 'version', 'extends', 'tokens', 'styles', 'widgets'];

/** What decides a widget's look. */
export interface LookRequest {
  /** Style names, weakest first. Those that the skin lacks are passed over. */
  readonly styles: readonly string[];
  /** State names, weakest first. */
  readonly states?: readonly string[];
  /** Style keys that replace the base values. States still apply over them. */
  readonly overrides?: Readonly<Record<string, string | number>> | undefined;
  /** A piece of the style instead of the style itself. */
  readonly piece?: string | undefined;
}

/** Tokens and styles, ready to give looks. A skin never changes; a new one takes its place. */
export class Skin {
  static #default: Skin | undefined;

  /** The skin that is built in. */
  static get default(): Skin {
    return (Skin.#default ??= new Skin([DEFAULT_SKIN]));
  }

  /**
   * Reads a skin file over the default skin. Mistakes in single values are complained of and left
   * out; a file that cannot be used at all throws.
   *
   * @internal
   */
  static read(data: SkinData, complain: Complain): Skin {
    if (Array.isArray(data)) throw skinError('the skin', 'expected an object, in { }.');
    if ((data.version ?? VERSION) !== VERSION) {
      throw skinError(
        'version',
        `this release reads version ${VERSION}. Update Hudlit or the file.`,
      );
    }
    if ((data.extends ?? 'default') !== 'default') {
      throw skinError('extends', `there is no skin ${quote(data.extends)}. Use "default".`);
    }
    for (const key of Object.keys(data).filter((name) => !SKIN_KEYS.includes(name))) {
      complain(
        skinError(key, `a skin has no such key.${suggest(key, SKIN_KEYS) || ' Remove it.'}`),
      );
    }
    return new Skin([DEFAULT_SKIN, data], complain);
  }

  readonly #tokens = new Map<string, string>();
  readonly #assignments = new Map<string, string>();
  /** Under each name, the style of every file that has one, weakest first. */
  readonly #styles = new Map<string, Style[]>();
  readonly #looks = new BoundedCache<string, Look>(512);

  private constructor(files: readonly SkinData[], complain: Complain = () => undefined) {
    for (const file of files) {
      for (const [name, value] of entriesOf(file.tokens, 'tokens', complain)) {
        this.#tokens.set(name, scalarText(value));
      }
      for (const [widget, style] of entriesOf(file.widgets, 'widgets', complain)) {
        this.#assignments.set(widget, scalarText(style));
      }
    }
    for (const file of files) {
      for (const [name, data] of entriesOf(file.styles, 'styles', complain)) {
        const style = readStyle(data, `styles.${name}`, this.#tokens, complain);
        this.#styles.set(name, [...(this.#styles.get(name) ?? []), style]);
      }
    }
    this.#checkNames(complain);
  }

  /** The text of a token, with the tokens in it expanded. */
  token(name: string): string | undefined {
    return this.#tokens.has(name) ? expandTokens(`$${name}`, this.#tokens) : undefined;
  }

  hasStyle(name: string): boolean {
    return this.#styles.has(name);
  }

  /** @internal The error for a style that this skin lacks. */
  unknownStyle(name: string): HudError {
    const hint = suggest(name, this.#styles.keys());
    return new HudError(
      'unknown-style',
      `the skin has no style "${name}".${hint} Add it to "styles".`,
    );
  }

  /** @internal The style that the skin gives to one widget, by its guid or id. */
  assignedStyle(key: string | undefined): string | undefined {
    return key ? this.#assignments.get(key) : undefined;
  }

  /** @internal The values that a style and those it extends name, and no others. */
  valuesOf(name: string): Partial<Look> {
    return Object.assign({}, ...this.#lineage(name).map((style) => style.values)) as Partial<Look>;
  }

  /** The look for a request. Equal requests share one object. Throws if an override is wrong. */
  look(request: LookRequest): Look {
    const { styles, states = [], overrides, piece = '' } = request;
    const key = `${styles.join()}|${states.join()}|${piece}|${overrides ? JSON.stringify(overrides) : ''}`;
    return this.#looks.obtain(key, () => this.#resolve(request));
  }

  #resolve({ styles, states = [], overrides = {}, piece }: LookRequest): Look {
    let layers = styles.flatMap((name) => this.#lineage(name));
    let stateLayers = (state: string): (Style | undefined)[] =>
      layers.map((layer) => layer.states.get(state));
    if (piece !== undefined) {
      // A piece's state may be written inside the piece, or the piece inside the state.
      const owners = layers;
      layers = owners.flatMap((owner) => this.#withBases(owner.pieces.get(piece)));
      stateLayers = (state) =>
        owners.flatMap((owner) => [
          ...this.#withBases(owner.pieces.get(piece)).map((layer) => layer.states.get(state)),
          owner.states.get(state)?.pieces.get(piece),
        ]);
    }
    const look = { ...BLANK_LOOK, ...this.valuesOf('widget') };
    for (const layer of layers) Object.assign(look, layer.values);
    for (const [key, value] of Object.entries(overrides)) {
      try {
        Object.assign(look, readStyleValue(key, value, this.#tokens));
      } catch (thrown) {
        throw inContext(`${key}=${quote(value)}`, thrown);
      }
    }
    for (const layer of states.flatMap(stateLayers)) Object.assign(look, layer?.values);
    return look;
  }

  #withBases(style: Style | undefined): Style[] {
    if (!style) return [];
    return style.extends === undefined ? [style] : [...this.#lineage(style.extends), style];
  }

  #baseOf(name: string): string | undefined {
    return this.#styles.get(name)?.findLast((style) => style.extends !== undefined)?.extends;
  }

  /** A style's name, then those that it extends, up to the first that comes round again. */
  #ancestry(name: string): string[] {
    const names = new Set<string>();
    let next: string | undefined = name;
    for (; next !== undefined && !names.has(next); next = this.#baseOf(next)) names.add(next);
    return [...names];
  }

  /** All that makes up a style, weakest first. */
  #lineage(name: string): Style[] {
    return this.#ancestry(name)
      .reverse()
      .flatMap((ancestor) => this.#styles.get(ancestor) ?? []);
  }

  #checkNames(complain: Complain): void {
    const inCycle = new Set<string>();
    for (const name of this.#styles.keys()) {
      const base = this.#baseOf(name);
      if (base === undefined || inCycle.has(name)) continue;
      const place = `styles.${name}.extends`;
      if (!this.hasStyle(base)) complain(inContext(place, this.unknownStyle(base)));
      const ancestry = this.#ancestry(name);
      if (this.#baseOf(ancestry.at(-1)!) !== name) continue;
      for (const member of ancestry) inCycle.add(member);
      complain(skinError(place, `${[...ancestry, name].join(' → ')} is a cycle. Remove one link.`));
    }
    for (const [widget, style] of this.#assignments) {
      if (!this.hasStyle(style)) complain(inContext(`widgets.${widget}`, this.unknownStyle(style)));
    }
  }
}
