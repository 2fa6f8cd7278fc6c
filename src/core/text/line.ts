import type { Size } from '../geometry/rect.js';
import { lastPassing } from '../support/search.js';
import type { Paragraph } from './bidi.js';
import type { Content, Picture, Span } from './content.js';
import { sliceJoined } from './joining.js';
import { lineExtent, measureRun, type Run } from './run.js';
import type { SpanStyle } from './style.js';

/** The part of a span that lies on one line and runs in one direction. */
export interface Piece {
  readonly start: number;
  readonly end: number;
  readonly level: number;
  readonly style: SpanStyle;
  readonly width: number;
  /** The text, or the label of a key cap. */
  readonly run?: Run | undefined;
  readonly picture?: Picture;
}

export interface Line {
  readonly paragraph: Paragraph;
  readonly start: number;
  readonly end: number;
  /** An ellipsis or a hyphen after the text, or nothing. */
  readonly suffix: string;
  /** In logical order. */
  readonly pieces: readonly Piece[];
  readonly width: number;
}

/** A line, with the room that it takes above and below its baseline. */
export interface Row {
  readonly line: Line;
  readonly ascent: number;
  readonly descent: number;
}

/** Measures part of a paragraph as one line, exactly as it would be drawn. */
export function measureLine(
  content: Content,
  paragraph: Paragraph,
  start: number,
  end: number,
  suffix = '',
): Line {
  const { spans } = content;
  const pieces: Piece[] = [];
  let index = lastPassing(0, spans.length - 1, (candidate) => spans[candidate]!.start <= start);
  for (let position = start; position < end;) {
    if (spans[index + 1]?.start === position) index++;
    const piece = measurePiece(content.text, paragraph, spans[index]!, position, end);
    pieces.push(piece);
    position = piece.end;
  }
  if (suffix) {
    const { style } = spans[index]!;
    const { level } = paragraph;
    const run = measureRun(suffix, style, level === 1);
    pieces.push({ start: end, end, level, style, run, width: run.extent.width });
  }
  const width = pieces.reduce((sum, piece) => sum + piece.width, 0);
  return { paragraph, start, end, suffix, pieces, width };
}

/** The longest piece of a span that starts at `start` and stays before `limit`. */
function measurePiece(
  text: string,
  { levels, start: origin }: Paragraph,
  span: Span,
  start: number,
  limit: number,
): Piece {
  const { style, picture } = span;
  const level = levels?.[start - origin] ?? 0;
  const rtl = level % 2 === 1;
  if (picture) {
    const run = picture.cap && measureRun(picture.face ?? picture.label!, picture.cap, false);
    const { width } = pictureSize(picture, run);
    return { start, end: start + 1, level, style, width, run, picture };
  }
  const last = Math.min(limit, span.start + span.text.length);
  let end = levels ? start + 1 : last;
  while (end < last && levels?.[end - origin] === level) end++;

  const shown = sliceJoined(text, start, end);
  const isKnown = span.run?.text === shown && span.run.rtl === rtl;
  const run = isKnown ? span.run! : measureRun(shown, style, rtl);
  if (end - start === span.text.length) span.run = run;
  return { start, end, level, style, run, width: run.extent.width };
}

/** The size of an image, or of a key cap round its label. A cap is never narrower than square. */
export function pictureSize({ sprite, cap }: Picture, label: Run | undefined): Size {
  if (!cap || !label) return sprite ?? { width: 0, height: 0 };
  const { ascent, descent } = lineExtent(cap);
  const { top, right, bottom, left } = cap.padding;
  const height = top + ascent + descent + bottom;
  return { width: Math.max(height, left + label.extent.width + right), height };
}

/** How far a picture's top is above the baseline. A key cap is centred on the text round it. */
export function pictureAscent({ picture, style }: Piece, height: number): number {
  if (!picture?.cap) return height;
  const { ascent, descent } = lineExtent(style);
  return (height + ascent - descent) / 2;
}

/** Gives a line the height of its tallest piece, and at least that of the `base` style. */
export function measureRow(line: Line, base: SpanStyle): Row {
  let { ascent, descent } = lineExtent(base);
  for (const piece of line.pieces) {
    const own = lineExtent(piece.style);
    ascent = Math.max(ascent, own.ascent);
    descent = Math.max(descent, own.descent);
    if (!piece.picture) continue;
    const { height } = pictureSize(piece.picture, piece.run);
    const above = pictureAscent(piece, height);
    ascent = Math.max(ascent, above);
    descent = Math.max(descent, height - above);
  }
  return { line, ascent, descent };
}
