import type { Rgba } from './values/color.js';

/** How far a run of text advances, and how far its ink reaches from the start of its baseline. */
export interface TextExtent {
  readonly width: number;
  readonly inkLeft: number;
  readonly inkRight: number;
  readonly inkAscent: number;
  readonly inkDescent: number;
}

export interface FontExtent {
  readonly ascent: number;
  readonly descent: number;
}

/** What core cannot work out alone. The browser layer answers with the browser's own parsers. */
export interface Platform {
  parseColor(css: string): Rgba | undefined;
  /** The font in the form `[style] [weight] SIZEpx family`, or `undefined` if it is not a font. */
  normalizeFont(css: string): string | undefined;
  /** The language chooses the face for a generic family, and the regional form of a glyph. */
  measureFont(font: string, lang?: string): FontExtent;
  /** `rtl` moves the ink: a space at the end of a right-to-left run lies on its left. */
  measureText(
    text: string,
    font: string,
    letterSpacing: number,
    rtl?: boolean,
    lang?: string,
  ): TextExtent;
}

let installed: Platform | undefined;

export function installPlatform(implementation: Platform): void {
  installed = implementation;
}

export function platform(): Platform {
  if (!installed) throw new Error('Hudlit needs a browser to measure text and read colours.');
  return installed;
}
