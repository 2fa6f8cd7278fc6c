import { lastAtOrBefore } from '../support/search.js';
import { graphemeEnds, segmentEnds } from './segments.js';

/** The text between two offsets. */
export interface TextRange {
  readonly start: number;
  readonly end: number;
}

/** The word, or the run of spaces, that the character at an offset belongs to. */
export function wordAt(text: string, offset: number): TextRange {
  const ends = segmentEnds(text, 'word');
  const before = Math.min(lastAtOrBefore(ends, offset), ends.length - 2);
  return { start: ends[before] ?? 0, end: ends[before + 1] ?? 0 };
}

export function paragraphAt(text: string, offset: number): TextRange {
  const start = text.slice(0, offset).lastIndexOf('\n') + 1;
  return { start, end: `${text}\n`.indexOf('\n', offset) };
}

/** The part of `next` that is not in `previous`, if one edit led from the one to the other. */
export function insertedRange(previous: string, next: string): TextRange {
  const [old, now] = [Array.from(previous), Array.from(next)];
  const most = Math.min(old.length, now.length);
  let head = 0;
  let tail = 0;
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const lengthOf = (count: number): number => now.slice(0, count).join('').length;
  return { start: lengthOf(head), end: lengthOf(now.length - tail) };
}

/** A field's text as it is drawn, with the way from offsets in the one to offsets in the other. */
export class ShownText {
  readonly text: string;
  readonly #ends: readonly number[] | undefined;

  /** With a `mask`, each grapheme shows as that one character. */
  constructor(
    readonly source: string,
    mask: string | undefined,
  ) {
    this.#ends = mask ? graphemeEnds(source) : undefined;
    // A native field breaks its lines at a newline alone.
    this.text =
      mask?.repeat(this.#ends!.length) ?? source.replace(/[\t\v-\r\x85\u2028\u2029]/g, ' ');
  }

  toShown(offset: number): number {
    return this.#ends ? lastAtOrBefore(this.#ends, offset) + 1 : offset;
  }

  toSource(offset: number): number {
    return this.#ends ? (this.#ends[offset - 1] ?? 0) : offset;
  }
}
