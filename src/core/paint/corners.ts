import type { Size } from '../geometry/rect.js';
import { clamp } from '../support/basics.js';
import { type Length, resolveLength } from '../values/length.js';
import type { BoxCommand } from './commands.js';

/** A corner radius in units, no larger than the box allows. */
export function cornerRadius(radius: Length, { width, height }: Size): number {
  const side = Math.min(width, height);
  return clamp(resolveLength(radius, side), 0, side / 2);
}

export function widestBorder({ border }: BoxCommand): number {
  return border ? Math.max(border.top, border.right, border.bottom, border.left) : 0;
}

/** The side of a square of pixels that holds a box's corner and its border, both in units. */
export function cornerPixels(radius: number, borderWidth: number, scale: number): number {
  return Math.ceil(Math.max(radius, borderWidth) * scale) + 1;
}
