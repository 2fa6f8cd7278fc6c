import type { Rect } from '../geometry/rect.js';
import { clamp } from '../support/basics.js';
import { firstWhere } from '../support/search.js';
import { LineHeights } from './line-heights.js';

export const DEFAULT_ROW_HEIGHT = 36;

/** All that decides where rows lie, besides what they measure. */
export interface RowShape {
  readonly count: number;
  readonly width: number;
  readonly rowHeight: number | 'auto';
  readonly tileWidth: number | undefined;
  readonly gap: number;
  readonly rtl: boolean;
}

/** The first of some indexes, and the one after their last. */
export type Range = readonly [first: number, end: number];

export function tilesPerLine({ width, tileWidth, gap }: RowShape): number {
  // A sum of fractions may fall just short of a whole tile.
  return tileWidth ? Math.max(1, Math.floor((width + gap) / (tileWidth + gap) + 1e-6)) : 1;
}

/** Where each row lies. Rows lie in lines: one to a line, or as many tiles as fit. */
export class RowGeometry {
  readonly heights = new LineHeights(DEFAULT_ROW_HEIGHT);
  perLine = 1;
  shape: RowShape = {
    count: 0,
    width: 0,
    rowHeight: DEFAULT_ROW_HEIGHT,
    tileWidth: undefined,
    gap: 0,
    rtl: false,
  };

  get isMeasured(): boolean {
    return this.shape.rowHeight === 'auto';
  }

  get lines(): number {
    return Math.ceil(this.shape.count / this.perLine);
  }

  get height(): number {
    return Math.max(0, this.topOf(this.lines) - this.shape.gap);
  }

  /** Returns whether it differs from the last. */
  reshape(shape: RowShape): boolean {
    const last = this.shape;
    const names = Object.keys(shape) as (keyof RowShape)[];
    if (names.every((name) => shape[name] === last[name])) return false;
    const perLine = tilesPerLine(shape);
    if (perLine !== this.perLine) this.heights.clear();
    this.shape = shape;
    this.perLine = perLine;
    return true;
  }

  lineOf(index: number): number {
    return Math.floor(index / this.perLine);
  }

  topOf(line: number): number {
    const { rowHeight, gap } = this.shape;
    return line * gap + (rowHeight === 'auto' ? this.heights.sumBefore(line) : line * rowHeight);
  }

  lineAt(y: number): number {
    const { rowHeight, gap } = this.shape;
    const line =
      rowHeight === 'auto'
        ? firstWhere(this.lines, (candidate) => this.topOf(candidate + 1) > y)
        : Math.floor(y / (rowHeight + gap));
    return clamp(line, 0, this.lines - 1);
  }

  rectOf(index: number): Rect {
    const { width: whole, tileWidth, rowHeight, gap, rtl } = this.shape;
    const line = this.lineOf(index);
    const width = tileWidth ?? whole;
    const inward = (index % this.perLine) * (width + gap);
    return {
      x: rtl ? whole - inward - width : inward,
      y: this.topOf(line),
      width,
      height: rowHeight === 'auto' ? this.heights.heightOf(line) : rowHeight,
    };
  }

  /** The rows of some lines, as far as there are any. */
  rowsOf(firstLine: number, endLine: number): Range {
    const limited = (line: number): number => clamp(line * this.perLine, 0, this.shape.count);
    return [limited(firstLine), limited(endLine)];
  }

  /** The rows that a view needs. Of one height, they are as many wherever it has scrolled to. */
  rowsIn(y: number, viewHeight: number): Range {
    const { rowHeight, gap } = this.shape;
    if (rowHeight === 'auto') return this.rowsOf(this.lineAt(y), this.lineAt(y + viewHeight) + 1);
    const length = Math.ceil(viewHeight / (rowHeight + gap)) + 1;
    const first = clamp(this.lineAt(y), 0, this.lines - length);
    return this.rowsOf(first, first + length);
  }

  /** The rows that show whole. */
  wholeRowsIn(y: number, viewHeight: number): Range {
    const [top, bottom] = [this.lineAt(y), this.lineAt(y + viewHeight)];
    const first = this.topOf(top) < y ? top + 1 : top;
    const isCut = this.topOf(bottom + 1) - this.shape.gap > y + viewHeight;
    return this.rowsOf(first, Math.max(first, isCut ? bottom : bottom + 1));
  }
}
