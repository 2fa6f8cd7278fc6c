import { type FontExtent, platform, type TextExtent } from '../platform.js';
import type { Font } from '../values/font.js';

/** As the platform's, for a font of either kind. */
export function measureText(
  text: string,
  font: Font,
  letterSpacing: number,
  rtl = false,
  lang?: string,
): TextExtent {
  return (
    font.bitmap?.shape(text, letterSpacing, rtl, lang) ??
    platform().measureText(text, font.css, letterSpacing, rtl, lang)
  );
}

export function measureFont(font: Font, lang?: string): FontExtent {
  return font.bitmap?.extent ?? platform().measureFont(font.css, lang);
}
