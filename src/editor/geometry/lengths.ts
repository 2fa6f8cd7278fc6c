import type { Point } from '../../index.js';

const SUM = /^calc\((\S+)% \+ (\S+)px\)$/;
export const NAMED_POINTS = [
  ...['top-left', 'top', 'top-right'],
  ...['left', 'center', 'right'],
  ...['bottom-left', 'bottom', 'bottom-right'],
];

/** A number as an author would write it. */
export function spell(value: number, decimals = 2): string {
  return String(Number(value.toFixed(decimals)));
}

/** A widget's length in units, when percentages are of `whole`. `auto` has none. */
export function unitsOf(length: unknown, whole: number): number | undefined {
  if (typeof length === 'number') return length;
  if (typeof length !== 'string' || length === 'auto') return undefined;
  const [, percent = length, units = '0'] = SUM.exec(length) ?? [];
  return (parseFloat(percent) * whole) / 100 + Number(units);
}

/** Some units, written the way that another length is. */
export function spellLike(model: unknown, units: number, whole: number): string {
  const text = typeof model === 'string' ? model : '';
  const percent = SUM.exec(text)?.[1];
  if (percent) return `calc(${percent}% + ${spell(units - (Number(percent) * whole) / 100)}px)`;
  return text.endsWith('%') && whole > 0 ? `${spell((units / whole) * 100, 3)}%` : spell(units);
}

/** A widget's `anchor`, `origin` or `pivot`, or its `scale`, as a number for each axis. */
export function pairOf(value: unknown): Point {
  const text = String(value).trim().toLowerCase();
  const named = NAMED_POINTS.indexOf(text);
  if (named >= 0) return { x: (named % 3) / 2, y: Math.floor(named / 3) / 2 };
  const [x = 0, y = x] = text.split(/[\s,]+/).map(parseFloat);
  return { x, y };
}
