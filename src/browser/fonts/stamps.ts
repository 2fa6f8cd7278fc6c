import type { Glyph } from '../../core/fonts/descriptor.js';
import type { Face } from '../../core/fonts/face.js';
import { spread } from '../../core/fonts/outline.js';
import { rasterize } from '../../core/fonts/raster.js';
import { glyphBox } from '../../core/fonts/shape.js';
import { IDENTITY } from '../../core/geometry/matrix.js';
import { inflate, offset, type Point, roundOut } from '../../core/geometry/rect.js';
import { BLUR_REACH } from '../../core/paint/ink.js';
import { formatColor, type Rgba } from '../../core/values/color.js';
import { copyOf } from '../canvas/image-copies.js';
import { Pen } from '../canvas/pen.js';
import { recolor } from '../canvas/recolor.js';
import { castShadow } from '../canvas/shadows.js';

/** How glyphs are drawn in one pass over a run. Lengths are in the pixels of the stamp. */
export interface StampStyle {
  /** Pixels to one of the page. */
  readonly scale: number;
  readonly outline: number;
  readonly blur: number;
  /** Opaque, so that a fade needs no new stamps. */
  readonly color: Rgba;
  /** Whether a page's own colours show. */
  readonly isFill: boolean;
}

/** A glyph ready to be copied, and its top left corner as seen from the pen. */
export interface Stamp extends Point {
  readonly image: OffscreenCanvas;
}

/**
 * A glyph whose pen lies `shift` of a pixel to the right. Its shape is kept apart from each colour
 * of it, so that text can change colour cheaply. Both share the bounded cache of image copies.
 */
export function stampOf(face: Face, glyph: Glyph, shift: number, style: StampStyle): Stamp {
  const { scale, blur, color } = style;
  const page = face.pages.get(glyph.page)!;
  const outline = page.isHard && style.outline ? Math.round(style.outline) || 1 : style.outline;
  const box = glyphBox(glyph, scale, shift);
  const bounds = inflate(roundOut(box), Math.ceil(outline) + Math.ceil(blur * BLUR_REACH));
  const { width, height } = bounds;
  const inner = offset(box, { x: -bounds.x, y: -bounds.y });
  const { area, channel } = glyph;
  const key = [Object.values(area), channel, inner.x, inner.y, scale, outline, blur].join();

  const drawShape = (context: OffscreenCanvasRenderingContext2D): void => {
    const pixels = new ImageData(rasterize(face, glyph, inner, bounds), width, height);
    if (outline) spread(pixels, outline, page.isHard);
    context.putImageData(pixels, 0, 0);
    if (!blur) return;
    const sharp = context.canvas.transferToImageBitmap();
    castShadow(new Pen(context), IDENTITY, '#fff', blur, () => context.drawImage(sharp, 0, 0));
    sharp.close();
  };
  const keepsColors = style.isFill && page.isColored;
  const image = copyOf(page, `${key} ${color.join()} ${String(keepsColors)}`, bounds, (context) => {
    context.drawImage(copyOf(page, key, bounds, drawShape), 0, 0);
    if (keepsColors) {
      recolor(context, undefined, color);
      return;
    }
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = formatColor(color);
    context.fillRect(0, 0, width, height);
  });
  return { image, x: bounds.x, y: bounds.y };
}
