import type { Point, Rect } from '../../core/geometry/rect.js';
import { Pen } from '../../elements/addon-kit.js';

/** How to make a stamp: the whole pixels that it covers, and what Canvas 2D draws on them. */
export interface Drawing {
  readonly bounds: Rect;
  /** Moves what is drawn to the right by part of a pixel. */
  readonly shift?: number;
  draw(pen: Pen): void;
}

/** Room on the GPU. It is not given to another stamp while a mesh uses it. */
export interface Room {
  users: number;
}

/** Pixels on the GPU. `x` and `y` are the corner of the bounds that they were drawn in. */
export interface Stamp extends Point {
  /** Its pixels in its texture. */
  readonly area: Rect;
  /** It lies in the atlas if it has none of its own. */
  readonly texture?: WebGLTexture;
  readonly room: Room;
}

let scratch: OffscreenCanvasRenderingContext2D | undefined;

/** Draws stamps side by side, each from its `x`, on a canvas that is valid until the next call. */
export function rasterize(
  width: number,
  height: number,
  drawings: readonly (readonly [x: number, drawing: Drawing])[],
): OffscreenCanvas {
  // A canvas on the GPU would cost a round trip for each of these small uploads.
  const context =
    scratch ?? new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  scratch = context;
  context.canvas.width = width;
  context.canvas.height = height;
  for (const [x, drawing] of drawings) {
    const { bounds, shift = 0 } = drawing;
    context.save();
    context.beginPath();
    context.rect(x, 0, bounds.width, bounds.height);
    context.clip();
    drawing.draw(new Pen(context, { x: bounds.x - x - shift, y: bounds.y }));
    context.restore();
  }
  return context.canvas;
}

/** A canvas that has held a picture from another origin can never be uploaded again. */
export function dropScratchCanvas(): void {
  scratch = undefined;
}
