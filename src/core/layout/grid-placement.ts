import { largest } from './flow.js';
import { parseGridLines } from './grid-line.js';
import type { LayoutNode } from './layout-node.js';
import { type Axis, X, Y } from './sizing.js';

/** A child's tracks on one axis, counted from 0. */
export interface Span {
  start: number;
  readonly count: number;
}

export interface GridItem {
  readonly node: LayoutNode;
  /** By axis. */
  readonly spans: readonly [Span, Span];
}

export interface GridPlacement {
  readonly items: readonly GridItem[];
  /** By axis: how many tracks were added before the explicit ones, and how many there are in all. */
  readonly leading: readonly number[];
  readonly counts: readonly number[];
}

const AXES = [X, Y] as const;

/** A start of `NaN` is left to the grid, and a negative one lies before the explicit tracks. */
function readSpan(text: string | undefined, explicitCount: number): Span {
  const { start, end, span } = parseGridLines(text ?? 'auto');
  const index = (line: number): number => (line > 0 ? line - 1 : explicitCount + 1 + line);
  if (start && end) {
    const [from, to] = [index(start), index(end)];
    return { start: Math.min(from, to), count: Math.abs(to - from) || 1 };
  }
  return { start: start ? index(start) : end ? index(end) - span : NaN, count: span };
}

function isPlaced({ start }: Span): boolean {
  return !Number.isNaN(start);
}

function endOf(span: Span): number {
  return (isPlaced(span) ? span.start : 0) + span.count;
}

function bitLength(bits: bigint): number {
  return bits.toString(2).length;
}

/** The cells that are taken. Each row is a set of bits, so that a wide span costs little. */
class Cells {
  readonly #rows: bigint[] = [];

  take(row: Span, column: Span): void {
    const bits = ((1n << BigInt(column.count)) - 1n) << BigInt(column.start);
    for (let index = row.start; index < endOf(row); index++) {
      this.#rows[index] = (this.#rows[index] ?? 0n) | bits;
    }
  }

  /** The first column from `from` on at which `count` cells are free in all the given rows. */
  firstFree(row: Span, from: number, count: number): number {
    let taken = 0n;
    for (let index = row.start; index < endOf(row); index++) taken |= this.#rows[index] ?? 0n;
    for (let column = from; ;) {
      const inTheWay = BigInt.asUintN(count, taken >> BigInt(column));
      if (inTheWay === 0n) return column;
      column += bitLength(inTheWay);
      // Adding 1 carries through the run of taken cells that follows.
      const rest = taken >> BigInt(column);
      column += bitLength(rest ^ (rest + 1n)) - 1;
    }
  }

  /** Moves `row` down, from where it is, until `column` is free in all of it. */
  dropToFree(row: Span, column: Span): void {
    for (let index = row.start; index < endOf(row); index++) {
      const bits = (this.#rows[index] ?? 0n) >> BigInt(column.start);
      if (BigInt.asUintN(column.count, bits) !== 0n) row.start = index + 1;
    }
  }
}

/** A child's spans, named as for a flow by rows. A flow by columns swaps them. */
type Area = readonly [row: Span, column: Span];

function placeInGivenRows(areas: readonly Area[], cells: Cells, isDense: boolean): void {
  const nextColumns = new Map<number, number>();
  for (const [row, column] of areas) {
    if (!isPlaced(row) || isPlaced(column)) continue;
    const from = isDense ? 0 : (nextColumns.get(row.start) ?? 0);
    column.start = cells.firstFree(row, from, column.count);
    nextColumns.set(row.start, endOf(column));
    cells.take(row, column);
  }
}

function placeTheRest(areas: readonly Area[], cells: Cells, width: number, isDense: boolean): void {
  let cursor = { row: 0, column: 0 };
  // A dense search starts over, but cells only fill up: a shape never fits before its last place.
  const lastRows = new Map<string, number>();
  for (const [row, column] of areas) {
    if (isPlaced(row)) continue;
    const shape = isDense ? `${row.count} ${column.start} ${column.count}` : '';
    if (isDense) cursor = { row: lastRows.get(shape) ?? 0, column: 0 };
    row.start = cursor.row;
    if (isPlaced(column)) {
      if (column.start < cursor.column) row.start++;
      cells.dropToFree(row, column);
    } else {
      column.start = cells.firstFree(row, cursor.column, column.count);
      while (endOf(column) > width) {
        row.start++;
        column.start = cells.firstFree(row, 0, column.count);
      }
    }
    cells.take(row, column);
    cursor = { row: row.start, column: endOf(column) };
    lastRows.set(shape, row.start);
  }
}

/** Gives every child its tracks: "Grid Item Placement Algorithm" in CSS Grid. */
export function placeInGrid(
  children: readonly LayoutNode[],
  explicitCounts: readonly number[],
  autoFlow: string,
): GridPlacement {
  const items = children.map((node): GridItem => {
    const { column, row } = node.host.values;
    return {
      node,
      spans: [readSpan(column, explicitCounts[X]!), readSpan(row, explicitCounts[Y]!)],
    };
  });
  const leading = AXES.map((axis) => {
    const count = largest(items, ({ spans }) => -spans[axis].start || 0);
    for (const { spans } of items) spans[axis].start += count;
    return count;
  });
  const lastUsed = (axis: Axis): number => largest(items, ({ spans }) => endOf(spans[axis]));
  const countOf = (axis: Axis): number =>
    Math.max(leading[axis]! + explicitCounts[axis]!, lastUsed(axis));

  const isByColumns = autoFlow.startsWith('column');
  const isDense = autoFlow.endsWith('dense');
  const areas = items.map(({ spans }): Area => (isByColumns ? spans : [spans[Y], spans[X]]));
  const cells = new Cells();
  for (const area of areas) if (area.every(isPlaced)) cells.take(...area);
  placeInGivenRows(areas, cells, isDense);
  placeTheRest(areas, cells, countOf(isByColumns ? Y : X), isDense);
  // Browsers keep no empty tracks merely to reach an explicit grid that has none.
  const counts = AXES.map((axis) => (explicitCounts[axis] ? countOf(axis) : lastUsed(axis)));
  return { items, leading, counts };
}
