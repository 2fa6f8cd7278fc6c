import { measureFont, measureText } from '../fonts/measure.js';
import type { Painter } from '../paint/painter.js';
import type { FontExtent, TextExtent } from '../platform.js';
import type { SpanStyle } from './style.js';

/** Text in one style and one direction, measured. */
export interface Run {
  readonly text: string;
  readonly extent: TextExtent;
  readonly rtl: boolean;
}

/** A tall Tibetan stack has eight. A longer pile covers other lines, and takes quadratic time to shape. */
const EXCESS_MARKS = /(\p{M}{8})\p{M}+/gu;

export function measureRun(source: string, style: SpanStyle, rtl: boolean): Run {
  const text = source.replace(EXCESS_MARKS, '$1');
  const extent = measureText(text, style.font, style.letterSpacing, rtl, style.lang);
  return { text, extent, rtl };
}

/** Draws a run from its left end, on its baseline. */
export function drawRun(painter: Painter, run: Run, style: SpanStyle, x: number, y: number): void {
  painter.run(run.text, x, y, style, run.extent, run.rtl);
}

/** The room that a style takes above and below the baseline, with half its leading on each side. */
export function lineExtent({ font, lineHeight, lang }: SpanStyle): FontExtent {
  const extent = measureFont(font, lang);
  if (lineHeight === undefined) return extent;
  const halfLeading = (lineHeight * font.size - extent.ascent - extent.descent) / 2;
  return { ascent: extent.ascent + halfLeading, descent: extent.descent + halfLeading };
}
