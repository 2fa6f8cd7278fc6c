import type { TextCommand } from '../../core/paint/commands.js';
import { measureText } from '../../elements/addon-kit.js';

/** Scripts that run left to right and do not join, without marks or emoji. */
const SEPARABLE = /^[ -\u024f\u0370-\u0482\u2010-\u2027\u2212\u3041-\u9fff\uac00-\ud7a3]{2,64}$/;
const DIGIT = /(\d)/;

/** Part of a run, and how far from the run's left end it starts, in units. */
export interface Piece {
  readonly text: string;
  readonly offset: number;
}

/**
 * Cuts the digits out of a run, so that a score or a timer needs no new stamps as it counts. Words
 * stay whole, because only the browser can shape them. So does a run that would change by the cut.
 */
export function piecesOf(run: TextCommand, density: number): Piece[] {
  const { text, font, letterSpacing, rtl, lang, shadow } = run;
  const whole = [{ text, offset: 0 }];
  if (rtl || shadow?.blur || !DIGIT.test(text) || !SEPARABLE.test(text)) return whole;

  const widthOf = (part: string): number =>
    part ? measureText(part, font, letterSpacing, false, lang).width : 0;
  const parts = text.split(DIGIT).filter((part) => part !== '');
  let end = 0;
  const pieces = parts.map((part, index) => {
    const piece = { text: part, offset: end };
    // Measuring it with the next takes in the kerning between them.
    const next = parts[index + 1] ?? '';
    end += widthOf(part + next) - widthOf(next);
    return piece;
  });
  if (Math.abs(end - widthOf(text)) > 0.01) return whole;
  // A bitmap font's glyphs cannot be shifted by part of a pixel without blurring.
  const isOnPixels = pieces.every(({ offset }) => Number.isInteger(offset * density));
  return font.bitmap && !isOnPixels ? whole : pieces;
}
