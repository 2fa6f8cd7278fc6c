import type { Point, Rect, Size } from '../../core/geometry/rect.js';
import type { LocalClip } from '../../core/paint/commands.js';

export const BAR_DIRECTIONS = [
  'right',
  'left',
  'up',
  'down',
  'clockwise',
  'counterclockwise',
] as const;
export type BarDirection = (typeof BAR_DIRECTIONS)[number];

export type FillMask = Omit<LocalClip, 'outer'>;

/** Where the pieces of a bar or a slider lie in its box. Fractions run from its minimum to its maximum. */
export interface BarShape {
  readonly isRadial: boolean;
  /** The axis of the directions that move its value. */
  readonly axis: 'x' | 'y';
  /** Whether the value grows leftward, upward or counterclockwise. */
  readonly isReversed: boolean;
  /** The side of the skin's handle. */
  readonly handleSize: number;
  /** A track that leaves room for a handle. */
  readonly slimTrack: Rect;
  /** About that track's size, as percentages of the box that hold at any size. */
  readonly slimShare: Size;

  /** The point that a handle shares with the box, as fractions of each. So it stays inside the box. */
  handleAnchor(fraction: number): Point;
  /** The part of a fill that shows. With `endsAtHandle`, its edge is under the handle's middle. */
  filled(fill: Rect, fraction: number, endsAtHandle: boolean): FillMask;
  /** The fraction that a point stands for. Where the two ends meet, it does not leap from `near`. */
  fractionAt(local: Point, near: number): number;
}
