/** A stretch of a text, in UTF-16 code units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Replaces a stretch of a text. Every edit to a file is a list of these. */
export interface Splice extends Span {
  readonly text: string;
}

/** Those that start at one place keep the order that they were given in, insertions first. */
export function inTextOrder<Each extends Splice>(splices: readonly Each[]): Each[] {
  return splices.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

/** All are measured in `text` as it is given, so they may not overlap. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const splice of inTextOrder(splices)) {
    if (splice.start < copied) throw new RangeError(`Two edits overlap at offset ${splice.start}.`);
    pieces.push(text.slice(copied, splice.start), splice.text);
    copied = splice.end;
  }
  return pieces.join('') + text.slice(copied);
}

/** The one splice that turns a text into another, without what they share at either end. */
export function spliceBetween(before: string, after: string): Splice {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let tail = 0;
  while (tail < shortest - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}
