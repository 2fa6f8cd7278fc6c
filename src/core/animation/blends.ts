import { expected } from '../errors.js';
import { parseGap } from '../layout/flow.js';
import { parseMargin } from '../layout/margin.js';
import { dockType, marginType } from '../layout/property-types.js';
import { gapType, paddingType } from '../layout/stack-types.js';
import { mix, splitWords } from '../support/basics.js';
import { formatColor, multiplyColors, parseColor } from '../values/color.js';
import type { Declaration } from '../values/declaration.js';
import { FACES, parseDock } from '../values/dock.js';
import { addLengths, type AutoLength, mixLengths, toLength } from '../values/length.js';
import { toNumber } from '../values/number.js';
import { parseAnchor } from '../values/points.js';
import {
  anchorType,
  colorType,
  numberType,
  type Pair,
  pairType,
  type PropertyType,
  resolvePair,
  sizeType,
  stringType,
} from '../values/types.js';
import type { Mix } from './channel.js';

function mixDocks(from: string, to: string, progress: number): string {
  const [start, end] = [parseDock(from), parseDock(to)];
  if (start.target !== end.target || start.face !== end.face) return progress < 0.5 ? from : to;
  return `${end.target}.${FACES[end.face]} ${mix(start.padding, end.padding, progress)}`;
}

/** Blends text that is a list of lengths, each with its fellow. */
function eachLength(read: (text: string) => AutoLength[], mixOne: Mix<AutoLength>): Mix<Pair> {
  return (from, to, progress) => {
    const ends = read(String(to));
    const lengths = read(String(from)).map((start, at) => mixOne(start, ends[at]!, progress));
    return lengths.join(' ');
  };
}

function sides(text: string): AutoLength[] {
  const { top, right, bottom, left } = parseMargin(text);
  return [top, right, bottom, left];
}

const mixSizes: Mix<AutoLength> = (from, to, progress) => sizeType.mix!(from, to, progress);
const mixEachGap = eachLength((text) => parseGap(text).toReversed(), mixSizes);
const mixGaps: Mix<Pair> = (from, to, progress) =>
  typeof from === 'number' && typeof to === 'number'
    ? mixSizes(from, to, progress)
    : mixEachGap(from, to, progress);

/** They are here, and not with their types, so that a page that animates nothing never loads them. */
const LAYOUT_MIXES = new Map<PropertyType, Mix>([
  [dockType, mixDocks as Mix],
  [marginType, eachLength(sides, mixLengths) as Mix],
  [paddingType, eachLength(sides, mixSizes) as Mix],
  [gapType, mixGaps as Mix],
]);

/** How a type's values blend; absent if they step. */
export function mixOf(type: PropertyType): Mix | undefined {
  return LAYOUT_MIXES.get(type) ?? type.mix?.bind(type);
}

/** How a relative key is written, and what it does to the value beneath it. */
export interface Offsets<Value = unknown> {
  parse(input: unknown): Value;
  add(base: Value, offset: Value): Value;
}

const factors: Offsets<number> = { ...numberType, add: (base, factor) => base * factor };

const scales: Offsets<Pair> = {
  ...pairType,
  add(base, factor) {
    if (typeof base === 'number' && typeof factor === 'number') return base * factor;
    const [a, b] = [resolvePair(base), resolvePair(factor)];
    return `${a.x * b.x} ${a.y * b.y}`;
  },
};

const colors: Offsets<string> = {
  ...colorType,
  add: (base, factor) => formatColor(multiplyColors(parseColor(base), parseColor(factor))),
};

const points: Offsets<string> = {
  ...anchorType,
  add(base, offset) {
    const [a, b] = [parseAnchor(base), parseAnchor(offset)];
    return `${a.x + b.x} ${a.y + b.y}`;
  },
};

function accepts(type: PropertyType, input: unknown): boolean {
  try {
    return type.parse(input) !== undefined;
  } catch {
    return false;
  }
}

function numbersIn(value: unknown): number[] | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const numbers = splitWords(String(value).replaceAll(',', ' ')).map(toNumber);
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}

/** For numbers, lengths and lists of numbers. A value of another kind, such as `auto`, is left be. */
function sums(type: PropertyType): Offsets {
  return {
    parse(input) {
      const length = toLength(input);
      if (typeof length === 'number' || (length && accepts(type, '1%'))) return length;
      if (numbersIn(input)?.length) return stringType.parse(input);
      throw expected('an amount to add, such as -20');
    },
    add(base, offset) {
      if (typeof base === 'number' && typeof offset === 'number') return base + offset;
      const [start, step] = [toLength(base), toLength(offset)];
      if (start !== undefined && step !== undefined) return addLengths(start, step);
      const steps = numbersIn(offset) ?? [];
      const moved = numbersIn(base)?.map((number, at) => number + (steps[at % steps.length] ?? 0));
      return moved?.join(' ') ?? base;
    },
  };
}

/** What is itself a multiplier is multiplied, and the rest is added. Absent if its values step. */
export function offsetsOf({ name, type }: Declaration): Offsets | undefined {
  if (name === 'opacity' && type === numberType) return factors;
  if (type === pairType) return scales;
  if (type === anchorType) return points;
  if (!mixOf(type) || type === dockType) return undefined;
  return accepts(type, '#ffffff') && !accepts(type, 1) ? colors : sums(type);
}
