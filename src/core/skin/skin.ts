import type { Atlases } from '../assets/atlas.js';
import { HudError, inContext, quote } from '../errors.js';
import type { Sprite } from '../paint/sprite.js';
import { BoundedCache } from '../support/bounded-cache.js';
import { suggest } from '../support/suggest.js';
import type { Font } from '../values/font.js';
import { DEFAULT_SKIN } from './default-skin.js';
import { BLANK_LOOK, type Look } from './look.js';
import { expandTokens, readStyleValue, type Style } from './skin-data.js';
import { promptKey, readParts, type SkinParts } from './skin-parts.js';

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

/** The default skin's box would show round and through another skin's art, so art replaces it. */
function underArt({ values, file }: Style): Partial<Look> {
  if (file.data !== DEFAULT_SKIN) return values;
  const kept = ([key]: [string, unknown]): boolean =>
    !['background', 'border', 'radius', 'shadow'].includes(key);
  return Object.fromEntries(Object.entries(values).filter(kept));
}

/** Tokens, styles and art, ready to give looks. A skin never changes; a new one takes its place. */
export class Skin {
  static #default: Skin | undefined;

  /** @internal The skin that is built in. */
  static get default(): Skin {
    const complain = (error: HudError): never => {
      throw error;
    };
    return (Skin.#default ??= new Skin(
      readParts([{ data: DEFAULT_SKIN, complain, isSound: true }]),
    ));
  }

  readonly #looks = new BoundedCache<string, Look>(512);

  /** @internal */
  readonly parts: SkinParts;
  /** @internal It holds the place of a skin that is loading. Nothing is drawn with it. */
  readonly isPending: boolean;

  /** @internal */
  constructor(parts: SkinParts, isPending = false) {
    this.parts = parts;
    this.isPending = isPending;
  }

  /** @internal */
  get atlases(): Atlases {
    return this.parts.atlases;
  }

  /** The text of a token, with the tokens in it expanded. */
  token(name: string): string | undefined {
    const { tokens } = this.parts;
    return tokens.has(name.toLowerCase()) ? expandTokens(`$${name}`, tokens) : undefined;
  }

  /** Whether it has a style of that name or that guid. */
  hasStyle(name: string): boolean {
    return !!this.parts.styles.find(name);
  }

  /**
   * The skin's picture for a binding, such as `button:0`, on a family of devices, such as `xbox`.
   * @internal
   */
  promptSprite(family: string, binding: string): Sprite | undefined {
    return this.parts.prompts.get(promptKey(family, binding));
  }

  /** @internal A font as this skin draws it: with its bitmap, if the skin has one of that family. */
  font(font: Font): Font {
    return this.parts.bindFont?.(font) ?? font;
  }

  /** @internal What is served where `inner` takes this skin's place. */
  replacedBy(inner: Skin): Skin {
    return inner;
  }

  /** @internal The error for a style that this skin lacks. */
  unknownStyle(name: string): HudError {
    const hint = suggest(name, this.parts.styles.names());
    return new HudError(
      'unknown-style',
      `the skin has no style "${name}".${hint} Add it to "styles".`,
    );
  }

  /** @internal The style that the skin gives to one widget, by its guid or id. */
  assignedStyle(key: string | undefined): string | undefined {
    return key ? this.parts.assignments.get(key) : undefined;
  }

  /** @internal The values that a style and those it extends name, and no others. */
  valuesOf(name: string): Partial<Look> {
    const values: Partial<Look> = {};
    for (const style of this.parts.styles.lineage(name)) Object.assign(values, style.values);
    return values.font ? { ...values, font: this.font(values.font) } : values;
  }

  /** The look for a request. Equal requests share one object. Throws if an override is wrong. */
  look(request: LookRequest): Look {
    const { styles, states = [], overrides, piece = '' } = request;
    const key = `${styles.join()}|${states.join()}|${piece}|${overrides ? JSON.stringify(overrides) : ''}`;
    return this.#looks.obtain(key, () => this.resolve(request));
  }

  /** @internal */
  protected resolve({ styles, states = [], overrides = {}, piece }: LookRequest): Look {
    const { styles: table, tokens } = this.parts;
    const owners = styles.flatMap((name) => table.lineage(name));
    const ownPart = (style: Style | undefined): Style[] =>
      table.withBases(piece === undefined ? style : style?.pieces.get(piece.toLowerCase()));
    // A lineage already holds what its styles extend.
    const baseOf = (owner: Style): Style[] => (piece === undefined ? [owner] : ownPart(owner));
    // A piece's state may be written inside the piece, or the piece inside the state.
    const stateOf = (owner: Style, state: string): Style[] => [
      ...baseOf(owner).flatMap((layer) => table.withBases(layer.states.get(state))),
      ...(piece === undefined ? [] : ownPart(owner.states.get(state))),
    ];
    const base = [...table.lineage('widget'), ...owners.flatMap(baseOf)];
    const changes = states.flatMap((state) =>
      owners.flatMap((owner) => stateOf(owner, state.toLowerCase())),
    );
    const hasArt = [...base, ...changes].findLast(({ values }) => 'image' in values)?.values.image;

    const look = { ...BLANK_LOOK };
    const apply = (layers: readonly Style[]): void => {
      for (const layer of layers) Object.assign(look, hasArt ? underArt(layer) : layer.values);
    };
    apply(base);
    // The tokens that overrides name may be in the skin that is on its way.
    for (const [key, value] of this.isPending ? [] : Object.entries(overrides)) {
      try {
        Object.assign(look, readStyleValue(key, value, tokens));
      } catch (thrown) {
        throw inContext(`${key}=${quote(value)}`, thrown);
      }
    }
    apply(changes);
    look.font = this.font(look.font);
    return look;
  }
}
