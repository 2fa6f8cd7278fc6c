import type { Point } from '../../../../core/geometry/rect.js';
import type { ImageCommand, Mask } from '../../../../core/paint/commands.js';
import type { Clip } from '../../../../core/paint/draw-item.js';

export interface Masks {
  /** Whether a mask lets a point of its own units show. */
  passes(mask: Mask, point: Point): boolean;
  /** Whether a whole chain of them, which ends with the canvas, lets a device pixel show. */
  allPass(clip: Clip | undefined, pixel: Point): boolean;
}

export function createMasks(): Masks {
  // As for a press on a picture's mask.
  const LEAST_ALPHA = 0.1;
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;

  function alphaAt({ texture, from, ink }: ImageCommand, point: Point): number {
    const x = from.x + ((point.x - ink.x) / ink.width) * from.width;
    const y = from.y + ((point.y - ink.y) / ink.height) * from.height;
    const source = texture.source as CanvasImageSource;
    context.clearRect(0, 0, 1, 1);
    context.drawImage(source, -Math.floor(x), -Math.floor(y), texture.width, texture.height);
    return context.getImageData(0, 0, 1, 1).data[3]! / 255;
  }

  function passes({ rect, radius, shape }: Mask, point: Point): boolean {
    if (rect.width <= 0 || rect.height <= 0) return false;
    const outline = new Path2D();
    if (shape?.kind === 'fan') for (const { x, y } of shape.points) outline.lineTo(x, y);
    else outline.roundRect(rect.x, rect.y, rect.width, rect.height, radius);
    if (!context.isPointInPath(outline, point.x, point.y)) return false;
    return shape?.kind !== 'alpha' || alphaAt(shape.image, point) >= LEAST_ALPHA;
  }

  function allPass(clip: Clip | undefined, pixel: Point): boolean {
    if (!clip) return true;
    const point = DOMMatrix.fromMatrix(clip.matrix).inverse().transformPoint(pixel);
    return passes(clip, point) && allPass(clip.outer, pixel);
  }

  return { passes, allPass };
}
