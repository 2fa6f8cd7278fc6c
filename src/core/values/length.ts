import { expected } from '../errors.js';
import { mix } from '../support/basics.js';
import { toNumber, toUnits } from './number.js';

/** Units, or a percentage of whatever the length is relative to. Animation may sum one of each. */
export type Length = number | `${number}%` | `calc(${number}% + ${number}px)`;

const SUM = /^calc\((\S+)% \+ (\S+)px\)$/;

function sumOf(percent: number, units: number): Length {
  if (units === 0) return `${percent}%`;
  return percent === 0 ? units : `calc(${percent}% + ${units}px)`;
}

function termsOf(length: Length): [percent: number, units: number] {
  if (typeof length === 'number') return [0, length];
  const sum = SUM.exec(length);
  return sum ? [Number(sum[1]), Number(sum[2])] : [parseFloat(length), 0];
}

/** A length, or `auto` to fit the content. */
export type AutoLength = Length | 'auto';

export function toLength(input: unknown): Length | undefined {
  const text = typeof input === 'string' ? input.trim() : undefined;
  if (text?.startsWith('calc(')) {
    const [percent, units] = SUM.exec(text)?.slice(1).map(toNumber) ?? [];
    return percent === undefined || units === undefined ? undefined : sumOf(percent, units);
  }
  if (!text?.endsWith('%')) return toUnits(input);
  const percent = toNumber(text.slice(0, -1));
  return percent === undefined ? undefined : `${percent}%`;
}

export function parseLength(input: unknown): Length {
  const length = toLength(input);
  if (length === undefined) throw expected('a number of units or a percentage, such as 24 or 50%');
  return length;
}

export function parseSize(input: unknown): AutoLength {
  if (typeof input === 'string' && /^\s*(auto|none)\s*$/i.test(input)) return 'auto';
  const length = toLength(input);
  if (length !== undefined && resolveLength(length, 1) >= 0) return length;
  throw expected('a size of 0 or more in units, a percentage or "auto", such as 200 or 50%');
}

export function isPercent(length: AutoLength | undefined): length is Exclude<Length, number> {
  return typeof length === 'string' && length !== 'auto';
}

export function resolveLength(length: Length, whole: number): number {
  if (typeof length === 'number') return length;
  if (length.endsWith('%')) return (parseFloat(length) * whole) / 100;
  const [percent, units] = termsOf(length);
  return (percent * whole) / 100 + units;
}

/** A size in units; `undefined` for `auto`, and for a percentage of something not yet known. */
export function resolveSize(size: AutoLength, whole: number | undefined): number | undefined {
  if (typeof size === 'number') return size;
  return size === 'auto' || whole === undefined ? undefined : resolveLength(size, whole);
}

/** Blends lengths as CSS does: `auto` swaps half way. */
export function mixLengths<Kind extends AutoLength>(from: Kind, to: Kind, progress: number): Kind {
  if (typeof from === 'number' && typeof to === 'number') return mix(from, to, progress) as Kind;
  if (from === 'auto' || to === 'auto') return progress < 0.5 ? from : to;
  const [start, end] = [termsOf(from), termsOf(to)];
  return sumOf(mix(start[0], end[0], progress), mix(start[1], end[1], progress)) as Kind;
}

export function addLengths(a: Length, b: Length): Length {
  if (typeof a === 'number' && typeof b === 'number') return a + b;
  const [first, second] = [termsOf(a), termsOf(b)];
  return sumOf(first[0] + second[0], first[1] + second[1]);
}
