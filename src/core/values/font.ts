import { expected, type HudError } from '../errors.js';
import { type FontExtent, platform, type TextExtent } from '../platform.js';
import { memoize } from '../support/bounded-cache.js';

/** A skin's bitmap font at one size. Its code is loaded only with such a font. */
export interface BitmapFont {
  readonly extent: FontExtent;
  shape(text: string, letterSpacing: number, rtl: boolean, lang?: string): TextExtent;
  /** The error for the characters of a text that it lacks, and has not told of before. */
  findGap(text: string): HudError | undefined;
}

export interface Font {
  /** The whole font, as a canvas takes it. */
  readonly css: string;
  readonly size: number;
  /** @internal */
  readonly bitmap?: BitmapFont;
}

/** Reads a CSS font shorthand. Its pixels are units. */
export const parseFont = memoize((text): Font => {
  const css = platform().normalizeFont(text);
  const size = css && /([\d.e+-]+)px/.exec(css)?.[1];
  if (!css || !size) throw expected('a CSS font with a size and a family, such as "16px serif"');
  return { css, size: Number(size) };
});
