import { IDENTITY, type Matrix, transformRect } from '../geometry/matrix.js';
import {
  EMPTY_RECT,
  inflate,
  intersection,
  isEmpty,
  type Rect,
  roundOut,
  union,
} from '../geometry/rect.js';
import type { Rgba } from '../values/color.js';
import type { DrawCommand, Mask } from './commands.js';

/** One link of the chain of masks round a widget. Drawing and hit testing both follow it. */
export interface Clip extends Mask {
  /** From the units of `rect` and `shape` to device pixels. */
  readonly matrix: Matrix;
  readonly outer: Clip | undefined;
  /** The device pixels that the whole chain leaves open, or a rectangle round them. */
  readonly bounds: Rect;
}

/** Where and how a widget's commands reach the canvas. */
export interface Pose {
  /** From the widget's units to device pixels. */
  readonly matrix: Matrix;
  readonly opacity: number;
  readonly tint: Rgba | undefined;
  readonly clip: Clip;
}

export const UNPOSED: Pose = {
  matrix: IDENTITY,
  opacity: 0,
  tint: undefined,
  clip: { matrix: IDENTITY, rect: EMPTY_RECT, radius: 0, outer: undefined, bounds: EMPTY_RECT },
};

export const NO_COMMANDS: readonly DrawCommand[] = [];

/** The device pixels that ink can touch, allowing for snapping and smoothing. */
export function inkPixels(ink: Rect, matrix: Matrix): Rect {
  return roundOut(inflate(transformRect(matrix, ink), 1));
}

/** Those of them that are inside a pose's clip. */
export function pixelsOf(ink: Rect, { matrix, clip }: Pose): Rect {
  if (isEmpty(ink)) return EMPTY_RECT;
  return intersection(inkPixels(ink, matrix), clip.bounds);
}

/** Commands that are kept from frame to frame and drawn together. */
export class DrawItem {
  commands = NO_COMMANDS;
  pose = UNPOSED;
  /** The device pixels that it covers, as last handed to the renderer. */
  bounds = EMPTY_RECT;
  /** Its place in the display list, or -1. */
  index = -1;
  isChanged = false;

  measure(): Rect {
    if (this.index < 0 || this.pose.opacity <= 0) return EMPTY_RECT;
    let ink = EMPTY_RECT;
    for (const { ink: own, clip } of this.commands) {
      ink = union(ink, clip ? intersection(own, clip.rect) : own);
    }
    return pixelsOf(ink, this.pose);
  }
}
