import { fromSides, type Rect, type Size } from '../../core/geometry/rect.js';
import { clamp } from '../../core/support/basics.js';
import { BoundedCache } from '../../core/support/bounded-cache.js';
import { restorations, watchContext } from './context-loss.js';
import { Pen } from './pen.js';

/** Corners past this many device pixels would make a sprite too large to keep. */
export const LARGEST_CORNER = 400;
/** No canvas is this large, and sums with greater numbers lose whole pixels. */
const FAR = 1 << 16;

const sprites = new BoundedCache<string, OffscreenCanvas>(16);

/** Source start and length, then target start and length, for each slice along one axis. */
function slicesOf(start: number, length: number, corner: number, sprite: number): number[][] {
  if (sprite === length) return [[0, length, start, length]];
  return [
    [0, corner, start, corner],
    [corner, 1, start + corner, length - 2 * corner],
    [corner + 1, corner, start + length - corner, corner],
  ];
}

/**
 * Draws a shape that is even between its corners from a small cached copy, by repeating the copy's
 * middle row and column. That is exact, quick, and the same under any clip.
 *
 * `draw` paints the shape at the origin, at the size given. `key` names all else that decides it.
 */
export function drawSliced(
  pen: Pen,
  pixels: Rect,
  corner: number,
  key: string,
  draw: (pen: Pen, size: Size) => void,
): void {
  const near = (value: number): number => clamp(value, -FAR, FAR);
  const { x, y, width, height } = pixels;
  const target = fromSides(near(x), near(y), near(x + width), near(y + height));
  const size = {
    width: Math.min(target.width, 2 * corner + 1),
    height: Math.min(target.height, 2 * corner + 1),
  };
  if (size.width <= 0 || size.height <= 0) return;
  const sprite = sprites.obtain(
    `${restorations} ${key} ${size.width} ${size.height} ${pen.tint?.join() ?? ''}`,
    () => {
      const canvas = watchContext(new OffscreenCanvas(size.width, size.height));
      const own = new Pen(canvas.getContext('2d')!);
      own.tint = pen.tint;
      draw(own, size);
      return canvas;
    },
  );
  const { context } = pen;
  pen.setMatrix(undefined);
  context.imageSmoothingEnabled = false;
  for (const [sx, sw, dx, dw] of slicesOf(target.x, target.width, corner, size.width)) {
    for (const [sy, sh, dy, dh] of slicesOf(target.y, target.height, corner, size.height)) {
      context.drawImage(sprite, sx!, sy!, sw!, sh!, dx!, dy!, dw!, dh!);
    }
  }
  context.imageSmoothingEnabled = true;
}
