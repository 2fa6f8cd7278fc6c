import { inset, type Point, type Rect, type Size } from '../../core/geometry/rect.js';

export const SLIDER_DIRECTIONS = ['right', 'left', 'up', 'down'] as const;
export type SliderDirection = (typeof SLIDER_DIRECTIONS)[number];

const LARGEST_HANDLE = 40;
/** The track's thickness, as a share of the handle's. */
const TRACK_SHARE = 0.42;

/** Where a slider's pieces lie in its box. Fractions run from its minimum to its maximum. */
export class SliderShape {
  readonly axis: 'x' | 'y';
  /** Whether the value grows leftward or upward. */
  readonly isReversed: boolean;
  readonly #length: number;
  readonly #breadth: number;
  readonly #handle: number;

  constructor({ width, height }: Size, direction: SliderDirection, rtl: boolean) {
    const isLevel = direction === 'right' || direction === 'left';
    this.axis = isLevel ? 'x' : 'y';
    this.isReversed = isLevel ? (direction === 'left') !== rtl : direction === 'up';
    [this.#length, this.#breadth] = isLevel ? [width, height] : [height, width];
    this.#handle = Math.min(this.#breadth, this.#length, LARGEST_HANDLE);
  }

  get track(): Rect {
    return this.#span(0, this.#length, 2 * Math.round((this.#handle * TRACK_SHARE) / 2));
  }

  /** The handle stays inside the box, and covers the point that `fractionAt` gives its value for. */
  handle(fraction: number): Rect {
    const size = this.#handle;
    const outer = this.#span(fraction * (this.#length - size), size, size);
    return inset(outer, { top: 1, right: 1, bottom: 1, left: 1 });
  }

  /** The part of the box in which the fill shows. */
  filled(fraction: number): Rect {
    const size = this.#handle;
    return this.#span(0, size / 2 + fraction * (this.#length - size), this.#breadth);
  }

  fractionAt(local: Point): number {
    const along = local[this.axis] / this.#length;
    return this.isReversed ? 1 - along : along;
  }

  #span(from: number, length: number, thickness: number): Rect {
    const start = this.isReversed ? this.#length - from - length : from;
    const side = (this.#breadth - thickness) / 2;
    return this.axis === 'x'
      ? { x: start, y: side, width: length, height: thickness }
      : { x: side, y: start, width: thickness, height: length };
  }
}
