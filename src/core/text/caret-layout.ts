import type { Point, Rect } from '../geometry/rect.js';
import type { Painter } from '../paint/painter.js';
import { clamp } from '../support/basics.js';
import { lastAtOrBefore, lastPassing } from '../support/search.js';
import { visualOrder } from './bidi.js';
import { literalContent } from './content.js';
import type { TextFlow, TextHost } from './host.js';
import { sliceJoined } from './joining.js';
import { type Line, measureLine, type Piece } from './line.js';
import { drawRun, lineExtent, measureRun } from './run.js';
import type { SpanStyle } from './style.js';
import { Typesetter } from './typesetter.js';

/** A place between two graphemes. */
export interface Caret {
  readonly offset: number;
  /** Where a line wraps or the direction turns, an offset has two places: by which neighbour? */
  readonly side?: 'before' | 'after' | undefined;
}

export interface CaretSetting {
  readonly style: SpanStyle;
  readonly direction: TextHost['direction'];
  readonly textAlign: TextFlow['textAlign'];
  readonly width: number;
  readonly wraps: boolean;
}

/** A line, with the spaces at which it wraps, since a caret can stand among them. */
interface PlacedLine {
  readonly start: number;
  readonly end: number;
  /** Where the caret stands while the line is empty. */
  readonly left: number;
  /** From left to right. */
  readonly pieces: readonly (Piece & { readonly x: number })[];
}

const SHARES = { start: 0, left: 0, center: 0.5, end: 1, right: 1 };

/**
 * Literal text in lines, with the place of every caret in it. It measures as drawing does, so the
 * caret meets the glyphs in any font and direction. Places are from the text's top left corner.
 */
export class CaretLayout {
  readonly lineHeight: number;
  readonly #typesetter: Typesetter;
  readonly #lines: readonly Line[];
  readonly #placed = new Map<number, PlacedLine>();

  constructor(
    readonly text: string,
    readonly setting: CaretSetting,
  ) {
    const { style, direction, width, wraps } = setting;
    const { ascent, descent } = lineExtent(style);
    this.lineHeight = ascent + descent;
    // The typesetter drops a last newline, but a caret needs the line after it.
    this.#typesetter = new Typesetter(literalContent(`${text}\n`, style), style, direction);
    const flow = { overflow: wraps ? 'wrap' : 'clip' } as TextFlow;
    this.#lines = this.#typesetter.set(width, flow).rows.map(({ line }) => line);
  }

  get height(): number {
    return this.#lines.length * this.lineHeight;
  }

  /** The box that holds the text and its setting's width. A line that is too long sticks out. */
  get extent(): Rect {
    const { width, wraps } = this.setting;
    const own = wraps ? width : Math.max(width, this.#lines[0]!.width);
    const x = own > width ? this.#line(0).left : 0;
    return { x, y: 0, width: own, height: this.height };
  }

  /** The offset at which a line starts, and that at which it ends, for the line that holds a caret. */
  lineRound(caret: Caret): { readonly start: number; readonly end: number } {
    return this.#line(this.#rowOf(caret));
  }

  /** The top of a caret. */
  pointOf(caret: Caret): Point {
    const { offset, side } = caret;
    const row = this.#rowOf(caret);
    const { pieces, left } = this.#line(row);
    const before = pieces.find(({ start, end }) => start < offset && offset <= end);
    const after = pieces.find(({ start, end }) => start <= offset && offset < end);
    const piece = side === 'after' ? (after ?? before) : (before ?? after);
    const x = piece ? this.#xOf(piece, offset) : left;
    const { wraps, width } = this.setting;
    return { x: wraps ? clamp(x, 0, width) : x, y: row * this.lineHeight };
  }

  /** The caret that is nearest to a point. */
  caretAt({ x, y }: Point): Caret {
    const line = this.#line(clamp(Math.floor(y / this.lineHeight), 0, this.#lines.length - 1));
    const piece = line.pieces.findLast((own) => own.x <= x) ?? line.pieces[0];
    if (!piece) return { offset: line.start };
    const ends = this.#typesetter.fitter.graphemes;
    const inner = ends.slice(
      lastAtOrBefore(ends, piece.start) + 1,
      lastAtOrBefore(ends, piece.end - 1) + 1,
    );
    const stops = [piece.start, ...inner, piece.end];
    const heading = piece.level % 2 ? -1 : 1;
    const isPastMiddle = (index: number): boolean => {
      const middle = (this.#xOf(piece, stops[index - 1]!) + this.#xOf(piece, stops[index]!)) / 2;
      return (x - middle) * heading > 0;
    };
    const offset = stops[lastPassing(1, stops.length - 1, isPastMiddle)]!;
    return { offset, side: offset === piece.start ? 'after' : 'before' };
  }

  /** The boxes round the text between two offsets, on the lines that cross `view`. */
  boxesOf(from: number, to: number, view: Rect): Rect[] {
    const boxes: Rect[] = [];
    const { lineHeight: height } = this;
    for (const row of this.#rowsIn(view)) {
      const { pieces, end, left } = this.#line(row);
      const y = row * height;
      for (const piece of pieces.filter((own) => own.start < to && own.end > from)) {
        const [a, b] = [this.#xOf(piece, from), this.#xOf(piece, to)];
        boxes.push({ x: Math.min(a, b), y, width: Math.abs(b - a), height });
      }
      // An empty line would otherwise not show that it is selected.
      if (pieces.length === 0 && from <= end && end < to) {
        const width = height / 4;
        boxes.push({ x: Math.min(left, this.setting.width - width), y, width, height });
      }
    }
    return boxes;
  }

  /** Draws the lines that cross `view`, with the text's top left corner at `origin`. */
  paint(painter: Painter, origin: Point, view: Rect, style = this.setting.style): void {
    const { ascent } = lineExtent(this.setting.style);
    for (const row of this.#rowsIn(view)) {
      const y = origin.y + row * this.lineHeight + ascent;
      for (const { run, x } of this.#line(row).pieces)
        drawRun(painter, run!, style, origin.x + x, y);
    }
  }

  *#rowsIn({ y, height }: Rect): Iterable<number> {
    const end = Math.min(this.#lines.length, (y + height) / this.lineHeight);
    for (let row = Math.max(0, Math.floor(y / this.lineHeight)); row < end; row++) yield row;
  }

  #rowOf({ offset, side }: Caret): number {
    const lines = this.#lines;
    const row = Math.max(
      0,
      lastPassing(0, lines.length - 1, (at) => lines[at]!.start <= offset),
    );
    const { start, paragraph } = lines[row]!;
    return side === 'before' && offset === start && start > paragraph.start ? row - 1 : row;
  }

  #xOf(piece: PlacedLine['pieces'][number], offset: number): number {
    const { start, end, level, style, width, x } = piece;
    const rtl = level % 2 === 1;
    let advance = offset <= start ? 0 : width;
    if (start < offset && offset < end) {
      const { extent } = measureRun(sliceJoined(this.text, start, offset), style, rtl);
      advance = Math.min(width, extent.width);
    }
    return rtl ? x + width - advance : x + advance;
  }

  #line(row: number): PlacedLine {
    if (!this.#placed.has(row)) this.#placed.set(row, this.#place(row));
    return this.#placed.get(row)!;
  }

  #place(row: number): PlacedLine {
    const { paragraph, start, width: inked } = this.#lines[row]!;
    const end = Math.min(paragraph.end, this.#lines[row + 1]?.start ?? Infinity);
    const whole = measureLine(this.#typesetter.content, paragraph, start, end);
    const { textAlign, width } = this.setting;
    const rtl = paragraph.level === 1;
    const isMirrored = rtl && (textAlign === 'start' || textAlign === 'end');
    const spare = width - inked;
    const share = isMirrored ? 1 - SHARES[textAlign] : SHARES[textAlign];
    // A line that is too long keeps its start in view, and the spaces at a wrap hang outside.
    const left = spare * (spare < 0 ? Number(rtl) : share) - (rtl ? whole.width - inked : 0);
    let x = left;
    const pieces = visualOrder(whole.pieces).map((piece) => {
      x += piece.width;
      return { ...piece, x: x - piece.width };
    });
    return { start, end, left, pieces };
  }
}
