import { isEmpty, type Point, type Rect, type Size } from '../../core/geometry/rect.js';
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

const scratch = new Map<'stamp' | 'row', OffscreenCanvasRenderingContext2D>();

function blankScratch(use: 'stamp' | 'row', size: Size): OffscreenCanvasRenderingContext2D {
  // A canvas on the GPU would cost a round trip for each of these small uploads.
  const context =
    scratch.get(use) ?? new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  scratch.set(use, context);
  context.canvas.width = size.width;
  context.canvas.height = size.height;
  return context;
}

/** Draws a stamp on a canvas that is valid until the next call. */
export function rasterize(drawing: Drawing): OffscreenCanvas {
  const { bounds, shift = 0 } = drawing;
  const context = blankScratch('stamp', bounds);
  drawing.draw(new Pen(context, { x: bounds.x - shift, y: bounds.y }));
  return context.canvas;
}

/**
 * As `rasterize`, for stamps side by side, each from its `x`. Each is drawn alone and copied,
 * because Skia smooths an edge differently further along a canvas.
 */
export function rasterizeRow(
  size: Size,
  drawings: readonly (readonly [x: number, drawing: Drawing])[],
): OffscreenCanvas {
  const row = blankScratch('row', size);
  for (const [x, drawing] of drawings) {
    if (!isEmpty(drawing.bounds)) row.drawImage(rasterize(drawing), x, 0);
  }
  return row.canvas;
}

/** A canvas that has held a picture from another origin can never be uploaded again. */
export function dropScratchCanvas(): void {
  scratch.clear();
}
