import { expected } from '../errors.js';
import { mix } from '../support/basics.js';
import { toNumber, toUnits } from './number.js';

/** Units, or a percentage of whatever the length is relative to. */
export type Length = number | `${number}%`;

/** A length, or `auto` to fit the content. */
export type AutoLength = Length | 'auto';

export function toLength(input: unknown): Length | undefined {
  const text = typeof input === 'string' ? input.trim() : undefined;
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

export function isPercent(length: AutoLength | undefined): length is `${number}%` {
  return typeof length === 'string' && length !== 'auto';
}

export function resolveLength(length: Length, whole: number): number {
  return typeof length === 'number' ? length : (parseFloat(length) * whole) / 100;
}

/** A size in units; `undefined` for `auto`, and for a percentage of something not yet known. */
export function resolveSize(size: AutoLength, whole: number | undefined): number | undefined {
  if (typeof size === 'number') return size;
  return size === 'auto' || whole === undefined ? undefined : resolveLength(size, whole);
}

/** Blends lengths of one kind; 0 goes with either. Others swap half way, as in CSS. */
export function mixLengths<Kind extends AutoLength>(from: Kind, to: Kind, progress: number): Kind {
  if (typeof from === 'number' && typeof to === 'number') return mix(from, to, progress) as Kind;
  if ((isPercent(from) || from === 0) && (isPercent(to) || to === 0)) {
    return `${mix(resolveLength(from, 100), resolveLength(to, 100), progress)}%` as Kind;
  }
  return progress < 0.5 ? from : to;
}
