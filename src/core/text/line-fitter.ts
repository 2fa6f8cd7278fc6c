import { lastAtOrBefore, lastPassing } from '../support/search.js';
import type { Paragraph } from './bidi.js';
import type { Content } from './content.js';
import { findLineBreaks, SOFT_HYPHEN, SPACE } from './line-breaks.js';
import { type Line, measureLine } from './line.js';
import { graphemeEnds } from './segments.js';

/** By how much text may exceed its room and still fit. Chromium allows the same for rounding. */
export const TOLERANCE = 1 / 64;

const ELLIPSIS = '…';
const WIDE_CLOSING_BRACKET = /[〉》」』】〕〗〙〛）］｝]/;
/** A stretch longer than this is measured only if its start does not already rule it out. */
const LONG_STRETCH = 128;

/** A line, and where the next one starts. */
export type Fit = readonly [line: Line, next: number];

/**
 * Finds how much of a text fits on a line. It measures whole candidate lines, never sums of words,
 * so kerning and shaping count as they are drawn. Text is segmented only when a line does not fit.
 */
export class LineFitter {
  #graphemes: number[] | undefined;
  #breaks: number[] | undefined;

  constructor(private readonly content: Content) {}

  /** The offset after each grapheme. */
  get graphemes(): readonly number[] {
    return (this.#graphemes ??= graphemeEnds(this.content.text));
  }

  get #lineBreaks(): readonly number[] {
    return (this.#breaks ??= findLineBreaks(this.content.text, this.graphemes));
  }

  /** The rest of a paragraph as one line, if it fits. */
  rest(paragraph: Paragraph, start: number, limit: number): Line | undefined {
    return this.#lineWithin(paragraph, start, paragraph.end, '', limit);
  }

  /** The words that fit, or else the graphemes, or else one. About `guess` characters should. */
  wrap(paragraph: Paragraph, start: number, limit: number, guess: number): Fit {
    const wrapAt = (stop: number, width = limit): Line | undefined =>
      this.#wrappedLine(paragraph, start, stop, width);
    const fit =
      longestFit(this.#lineBreaks, start, paragraph.end, guess, wrapAt) ??
      longestFit(this.graphemes, start, paragraph.end, guess, wrapAt);
    if (fit) return fit;
    let next = this.graphemes[lastAtOrBefore(this.graphemes, start) + 1]!;
    while (SPACE.test(this.content.text.charAt(next))) next++;
    return [wrapAt(next, Infinity)!, next];
  }

  /** The graphemes that fit before an ellipsis. */
  elide(paragraph: Paragraph, start: number, limit: number, guess: number): Line {
    const elideAt = (stop: number): Line | undefined =>
      this.#lineWithin(paragraph, start, this.#beforeSpaces(start, stop), ELLIPSIS, limit);
    const fit = longestFit(this.graphemes, start, paragraph.end, guess, elideAt);
    return fit?.[0] ?? measureLine(this.content, paragraph, start, start, ELLIPSIS);
  }

  /** The width of the widest thing in a paragraph that has no break in it. */
  widestWord(paragraph: Paragraph): number {
    const breaks = this.#lineBreaks;
    let widest = 0;
    let start = paragraph.start;
    for (let index = lastAtOrBefore(breaks, start) + 1; start < paragraph.end; index++) {
      const stop = breaks[index]!;
      widest = Math.max(widest, this.#wrappedLine(paragraph, start, stop, Infinity)!.width);
      start = stop;
    }
    return widest;
  }

  #wrappedLine(paragraph: Paragraph, start: number, stop: number, limit: number): Line | undefined {
    const isHyphenated = stop < paragraph.end && this.content.text[stop - 1] === SOFT_HYPHEN;
    const end = this.#beforeSpaces(start, stop);
    return this.#lineWithin(paragraph, start, end, isHyphenated ? '-' : '', limit);
  }

  #beforeSpaces(start: number, stop: number): number {
    let end = stop;
    while (end > start && SPACE.test(this.content.text[end - 1]!)) end--;
    return end;
  }

  #lineWithin(
    paragraph: Paragraph,
    start: number,
    end: number,
    suffix: string,
    limit: number,
  ): Line | undefined {
    // Without this, each line of one endless word would measure all that is left of the word.
    // A cut may fall inside a cluster and widen it, hence the margin.
    for (let length = LONG_STRETCH; limit < Infinity && start + length * 2 < end; length *= 2) {
      const { width } = measureLine(this.content, paragraph, start, start + length);
      if (width > limit * 2) return undefined;
    }
    const line = measureLine(this.content, paragraph, start, end, suffix);
    if (line.width <= limit + TOLERANCE) return line;
    const width = line.width - blankAtEnd(line);
    return width <= limit + TOLERANCE ? { ...line, width } : undefined;
  }
}

/** A full-width closing bracket is half blank, and gives that half up to stay on its line. */
function blankAtEnd({ pieces }: Line): number {
  const { run, style } = pieces.at(-1)!;
  if (!run || !WIDE_CLOSING_BRACKET.test(run.text.slice(-1))) return 0;
  const half = style.font.size / 2;
  return run.extent.inkRight <= run.extent.width - half ? half : 0;
}

/** Of the stops after `start` and up to `end`, the last for which `lineTo` gives a line. */
function longestFit(
  stops: readonly number[],
  start: number,
  end: number,
  guess: number,
  lineTo: (stop: number) => Line | undefined,
): Fit | undefined {
  let fit: Fit | undefined;
  const fits = (index: number): boolean => {
    const line = lineTo(stops[index]!);
    if (line) fit = [line, stops[index]!];
    return line !== undefined;
  };
  const first = lastAtOrBefore(stops, start) + 1;
  const likely = Math.max(first, lastAtOrBefore(stops, Math.min(end, start + guess)));
  lastPassing(first, lastAtOrBefore(stops, end), fits, likely);
  return fit;
}
