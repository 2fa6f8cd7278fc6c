import { inflate, type Point, type Rect, type Size } from '../../core/geometry/rect.js';
import { clamp } from '../../core/support/basics.js';
import type { BarShape, FillMask } from './bar-shape.js';

const LARGEST_HANDLE = 40;
/** The track's thickness, as a percentage of the handle's. */
const TRACK_SHARE = 42;
/** How far outside its box a fill may draw. */
const GLOW = 64;

/** A bar that fills along a line. */
export class LinearShape implements BarShape {
  readonly isRadial = false;
  readonly handleSize: number;

  constructor(
    private readonly size: Size,
    readonly axis: 'x' | 'y',
    readonly isReversed: boolean,
  ) {
    this.handleSize = Math.min(size.width, size.height, LARGEST_HANDLE);
  }

  get slimTrack(): Rect {
    const { width, height } = this.size;
    const thickness = 2 * Math.round((this.handleSize * TRACK_SHARE) / 200);
    return this.axis === 'x'
      ? { x: 0, y: (height - thickness) / 2, width, height: thickness }
      : { x: (width - thickness) / 2, y: 0, width: thickness, height };
  }

  get slimShare(): Size {
    return { width: 100, height: 100, [this.axis === 'x' ? 'height' : 'width']: TRACK_SHARE };
  }

  handleAnchor(fraction: number): Point {
    return { x: 0.5, y: 0.5, [this.axis]: this.isReversed ? 1 - fraction : fraction };
  }

  /** Only the moving edge cuts, so a fill's glow still shows round it. */
  filled(fill: Rect, fraction: number, endsAtHandle: boolean): FillMask {
    const { axis, isReversed } = this;
    const side = axis === 'x' ? 'width' : 'height';
    const handle = endsAtHandle ? this.handleSize : 0;
    const shown = handle / 2 + fraction * (fill[side] - handle);
    const around = inflate(fill, GLOW);
    const length = shown > 0 ? shown + GLOW * (fraction < 1 ? 1 : 2) : 0;
    const start = around[axis] + (isReversed ? around[side] - length : 0);
    return { rect: { ...around, [axis]: start, [side]: length }, radius: 0 };
  }

  fractionAt(local: Point): number {
    const along = local[this.axis] / this.size[this.axis === 'x' ? 'width' : 'height'];
    return clamp(this.isReversed ? 1 - along : along, 0, 1);
  }
}
