import type { Reader } from '../data/contract.js';
import type { DataSources } from '../data/watch.js';
import type { HudError } from '../errors.js';
import type { Glyph } from '../input/glyphs.js';
import type { Sprite } from '../paint/sprite.js';
import type { Look } from '../skin/look.js';
import type { Skin } from '../skin/skin.js';

export const OVERFLOW_MODES = ['clip', 'wrap', 'ellipsis'] as const;
export const TEXT_ALIGNMENTS = ['start', 'center', 'end', 'left', 'right'] as const;
export const VERTICAL_ALIGNMENTS = ['top', 'middle', 'bottom'] as const;

/** The properties that say how text fills its box. */
export interface TextFlow {
  readonly overflow: (typeof OVERFLOW_MODES)[number];
  readonly maxLines: number | undefined;
  readonly textAlign: (typeof TEXT_ALIGNMENTS)[number];
  readonly verticalAlign: (typeof VERTICAL_ALIGNMENTS)[number];
  /** How many graphemes show; all of them if absent. */
  readonly reveal: number | undefined;
}

/** How an action's binding is shown: the skin's picture, or else its glyph on a key cap. */
export interface Prompt extends Glyph {
  readonly sprite: Sprite | undefined;
}

/** What rich text needs of the widget that shows it. */
export interface TextHost extends Reader {
  /** The values in effect. */
  readonly flow: TextFlow;
  readonly look: Look;
  readonly skin: Skin;
  readonly sources: DataSources;
  readonly locale: string | undefined;
  /** As HTML's `dir`, inherited. With `auto`, each paragraph's first strong letter decides. */
  readonly direction: 'ltr' | 'rtl' | 'auto';
  /** The sprite that `<Images:name>` names; absent while it loads. Throws if there is none. */
  findSprite(name: string): Sprite | undefined;
  /** A store's value as a sprite, if it is an image. */
  toSprite(value: unknown): Sprite | undefined;
  /** Throws if there is no such action. */
  findPrompt(action: string): Prompt;
  /** A store value in the text may have changed. The host calls `refresh` before the next layout. */
  dataChanged(): void;
  /** Reports a mistake. The same message is passed on only once. */
  report(error: HudError): void;
}
