import { expected } from '../errors.js';
import type { Edges, Point, Size } from '../geometry/rect.js';
import { splitWords } from '../support/basics.js';
import { memoize } from '../support/bounded-cache.js';
import { parseNumber, toNumber, toUnits } from './number.js';

const NAMED_POINTS = [
  ...['top-left', 'top', 'top-right'],
  ...['left', 'center', 'right'],
  ...['bottom-left', 'bottom', 'bottom-right'],
];

/** Reads a point of a box, by name or as two fractions. */
export const parseAnchor = memoize((text): Point => {
  const named = NAMED_POINTS.indexOf(text.toLowerCase());
  if (named >= 0) return { x: (named % 3) / 2, y: Math.floor(named / 3) / 2 };
  const [x, y, ...rest] = splitWords(text).map(toNumber);
  if (x !== undefined && y !== undefined && rest.length === 0) return { x, y };
  throw expected(`one of ${NAMED_POINTS.join(', ')}, or two fractions such as "0.5 1"`);
});

/** Reads one number for both axes, or one for each. */
export const parsePair = memoize((text): Point => {
  const numbers = text.split(/[\s,]+/).map(toUnits);
  const [x, y] = numbers.length === 1 ? [numbers[0], numbers[0]] : numbers;
  if (x !== undefined && y !== undefined && numbers.length <= 2) return { x, y };
  throw expected('one number, or two such as "2 1"');
});

/** Spreads one to four values over top, right, bottom and left, as CSS does. */
export function spreadOverEdges<Value>(values: readonly Value[]): Record<keyof Edges, Value> {
  const [top, right = top, bottom = top, left = right] = values;
  if (top === undefined || values.length > 4) throw expected('one to four values, such as "8 16"');
  return { top, right: right!, bottom: bottom!, left: left! };
}

export const parseEdges = memoize((text): Edges =>
  spreadOverEdges(splitWords(text).map((word) => parseNumber(word, 0))),
);

export const parseResolution = memoize((text): Size => {
  const [width = 0, height = 0, ...rest] = text.split(/[x×]/i).map(toNumber);
  if (width >= 1 && height >= 1 && rest.length === 0) return { width, height };
  throw expected('a width and a height, such as "1280x720"');
});
