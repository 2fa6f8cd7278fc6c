import { type FontExtent, platform, type TextExtent } from '../platform.js';
import type { Font } from '../values/font.js';

/** As the platform's, for a font of either kind. */
export function measureText(
  text: string,
  { bitmap, css }: Font,
  letterSpacing: number,
  rtl = false,
  lang?: string,
): TextExtent {
  return (
    bitmap?.shape(text, letterSpacing, rtl, lang) ??
    platform().measureText(text, css, letterSpacing, rtl, lang)
  );
}

export function measureFont({ bitmap, css }: Font, lang?: string): FontExtent {
  return bitmap?.extent ?? platform().measureFont(css, lang);
}
