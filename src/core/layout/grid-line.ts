import { expected } from '../errors.js';
import { memoize } from '../support/bounded-cache.js';
import { toNumber } from '../values/number.js';

/** The most tracks that a line number, a span or a list of tracks may name. */
export const MOST_TRACKS = 10_000;

/** A `column` or a `row`. Lines count from 1, or back from -1; 0 is one that is left to the grid. */
export interface GridLines {
  readonly start: number;
  readonly end: number;
  readonly span: number;
}

export const parseGridLines = memoize((text): GridLines => {
  const lines: number[] = [];
  let span: number | undefined;
  for (const side of text.toLowerCase().split('/')) {
    const [, isSpan, word] = /^(span\s+)?(.*)$/s.exec(side.trim())!;
    const count = toNumber(word) ?? 0;
    const isCount = Number.isInteger(count) && count !== 0 && Math.abs(count) <= MOST_TRACKS;
    const isValid = isSpan ? isCount && count > 0 : isCount || word === 'auto';
    if (!isValid || lines.length === 2) {
      throw expected(`lines or a span up to ${MOST_TRACKS}, such as "2", "1 / -1" or "1 / span 2"`);
    }
    if (isSpan) span ??= count;
    lines.push(isSpan ? 0 : count);
  }
  return { start: lines[0]!, end: lines[1] ?? 0, span: span ?? 1 };
});
