import { clamp } from '../support/basics.js';
import type { Entry } from './item-view.js';
import { type Moves, steadiest } from './relocate.js';
import type { RowGeometry } from './row-geometry.js';

/** A view this near its end is at it. */
const END_SLACK = 1;

/** What a list shows at one moment, so that it can show the same after its rows have moved. */
export class ScrollPlace {
  readonly isAtEnd: boolean;
  /** The rows in view that can be held still, and how far below the view's top each begins. */
  readonly #offsets = new Map<Entry, number>();
  /** The row that is held. */
  #anchor: { readonly index: number; readonly offset: number } | undefined;

  /**
   * `settled` are the rows that have been seen at their true height. One of those is held rather
   * than a row that is just coming in above them, whose height is a guess.
   */
  constructor(
    private readonly geometry: RowGeometry,
    readonly y: number,
    viewHeight: number,
    settled: readonly Entry[],
  ) {
    this.isAtEnd = y + viewHeight >= geometry.height - END_SLACK;
    for (const entry of settled) {
      const { y: top, height } = geometry.rectOf(entry.index);
      if (top + height > y && top < y + viewHeight) this.#offsets.set(entry, top - y);
    }
    const [first] = this.#offsets.keys();
    const index = first?.index ?? geometry.lineAt(y) * geometry.perLine;
    this.#anchor = { index, offset: geometry.rectOf(index).y - y };
  }

  /** The items have changed. Measured heights move with the row that is held. */
  follow(moves: Moves, growth: number): void {
    const { geometry } = this;
    const held = steadiest([...this.#offsets.keys()], moves, growth);
    const index = held && moves.get(held)!.index;
    if (held && index !== undefined) {
      this.#anchor = { index, offset: this.#offsets.get(held)! };
      geometry.heights.shift(geometry.lineOf(index) - geometry.lineOf(held.index));
    } else {
      // With no row to hold, the view stays at its number of units.
      this.#anchor = undefined;
      geometry.heights.clear();
    }
  }

  /** The position that shows the same now. */
  resolve(): number {
    const anchor = this.#anchor;
    const y = anchor ? this.geometry.rectOf(anchor.index).y - anchor.offset : this.y;
    // Subtracting and adding large numbers leaves noise.
    return Math.abs(y - this.y) < 1e-4 ? this.y : Math.max(0, y);
  }
}

/** The position nearest to `y` that shows a row whole, or else its top. */
export function positionShowing(
  geometry: RowGeometry,
  index: number,
  y: number,
  viewHeight: number,
): number {
  const { y: top, height } = geometry.rectOf(clamp(index, 0, geometry.shape.count - 1));
  return Math.min(top, Math.max(y, top + height - viewHeight));
}
