import { clamp } from '../support/basics.js';

/** The values that a slider or a bar can show. */
export interface Range {
  readonly min: number;
  /** Below `min`, it counts as `min`. */
  readonly max: number;
  readonly step: number | 'any';
}

function decimalsOf(value: number): number {
  const [digits = '', exponent = '0'] = value.toExponential().split('e');
  return Math.max(0, (digits.split('.')[1]?.length ?? 0) - Number(exponent));
}

function limitTo({ min, max }: Range, value: number): number {
  return clamp(value, min, max);
}

/** How the `value` of a widget that is a range reads. */
export function withinRange(value: unknown, widget: unknown): number {
  return limitTo(widget as Range, value as number);
}

/** The nearest step within the range, exact in decimal: three steps of 0.1 are 0.3. */
export function snapTo(range: Range, value: number): number {
  const { min, max, step } = range;
  if (step === 'any') return Number(limitTo(range, value).toPrecision(15));
  const lastStep = Math.floor((max - min) / step + 1e-9);
  const steps = clamp(Math.round((value - min) / step), 0, lastStep);
  const decimals = Math.min(100, Math.max(decimalsOf(min), decimalsOf(step)));
  return Number((min + steps * step).toFixed(decimals));
}

/** From 0 at `min` to 1 at `max`. */
export function fractionOf(range: Range, value: number): number {
  return range.max > range.min ? (limitTo(range, value) - range.min) / (range.max - range.min) : 0;
}
