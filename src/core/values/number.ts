import { expected } from '../errors.js';

/** Larger numbers are mistakes, and would overflow the arithmetic of layout and drawing. */
const LARGEST = 1e15;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A finite number from a number or its decimal spelling; else `undefined`. */
export function toNumber(input: unknown): number | undefined {
  const value = typeof input === 'string' && DECIMAL.test(input.trim()) ? Number(input) : input;
  return typeof value === 'number' && Math.abs(value) <= LARGEST ? value : undefined;
}

/** As `toNumber`, and `px` after the number is taken to mean units. */
export function toUnits(input: unknown): number | undefined {
  return toNumber(typeof input === 'string' ? input.replace(/px\s*$/i, '') : input);
}

export function parseNumber(input: unknown, min = -Infinity): number {
  const value = toUnits(input);
  if (value !== undefined && value >= min) return value;
  throw expected(min === -Infinity ? 'a number' : `a number of ${min} or more`);
}
