import { clamp } from '../support/basics.js';
import { type AutoLength, resolveSize } from '../values/length.js';

export interface ColumnSize {
  readonly width: AutoLength;
  readonly minWidth: AutoLength;
  readonly maxWidth: AutoLength;
  readonly grow: number;
}

export interface Span {
  readonly x: number;
  readonly width: number;
}

/** The least that a column without a `width` or a `min-width` gets. */
const NARROWEST = 48;

/**
 * Columns without a width share what the others leave, in proportion to `grow`, which is 1 for them
 * by default. Their sum is more than `room` if their limits say so.
 */
export function columnWidths(columns: readonly ColumnSize[], room: number): number[] {
  const limited = ({ width, minWidth, maxWidth }: ColumnSize, wanted: number): number => {
    const max = resolveSize(maxWidth, room) ?? Infinity;
    const least = width === 'auto' ? Math.min(NARROWEST, max) : 0;
    return clamp(wanted, resolveSize(minWidth, room) ?? least, max);
  };
  const widths = new Map<ColumnSize, number>();
  for (const column of columns) {
    const given = resolveSize(column.width, room);
    if (given !== undefined) widths.set(column, limited(column, given));
  }
  // As in flexbox, those that a limit holds drop out, and the rest share again.
  while (columns.some((column) => !widths.has(column))) {
    const open = columns.filter((column) => !widths.has(column));
    const left = room - sum([...widths.values()]);
    const unit = left / sum(open.map(({ grow }) => grow || 1));
    const shareOf = ({ grow }: ColumnSize): number => unit * (grow || 1);
    const excessOf = (column: ColumnSize): number =>
      limited(column, shareOf(column)) - shareOf(column);
    const sign = Math.sign(sum(open.map(excessOf)));
    for (const column of open) {
      if (sign === 0 || Math.sign(excessOf(column)) === sign)
        widths.set(column, limited(column, shareOf(column)));
    }
  }
  return columns.map((column) => widths.get(column)!);
}

/** Lays widths side by side in `whole`, from the side where lines start. */
export function spansOf(widths: readonly number[], whole: number, rtl: boolean): Span[] {
  let end = 0;
  return widths.map((width) => {
    end += width;
    return { x: rtl ? whole - end : end - width, width };
  });
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
