import type { Size } from '../geometry/rect.js';
import type { Frame } from './display-list.js';

/** Turns draw items into pixels. */
export interface Renderer {
  /** Whether it has lost its picture, and needs a frame even if nothing has changed. */
  readonly isStale: boolean;
  /** Sets the size in device pixels. */
  resize(pixels: Size): void;
  /** Makes the next `draw` start from nothing. */
  invalidate(): void;
  /** Returns how many rectangles it drew again. */
  draw(frame: Frame): number;
}
