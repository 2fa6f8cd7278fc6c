import type { Face } from '../../core/fonts/face.js';
import type { ShapedRun } from '../../core/fonts/shape.js';
import {
  IDENTITY,
  isUpright,
  largestScale,
  type Matrix,
  multiply,
  transformRect,
} from '../../core/geometry/matrix.js';
import { inflate, overlaps } from '../../core/geometry/rect.js';
import { BLUR_REACH } from '../../core/paint/ink.js';
import { parseColor } from '../../core/values/color.js';
import type { Pen } from '../canvas/pen.js';
import { stampOf } from './stamps.js';

/** One pass over a run: its shadow, its outline or its letters. Lengths are in units. */
export interface Layer {
  readonly color: string;
  readonly outline?: number | undefined;
  readonly blur?: number;
  readonly isFill?: boolean;
}

/** In pixels. A glyph that is larger is enlarged from this size. */
const LARGEST_STAMP = 1024;
/** The places within a pixel at which a smooth glyph may start, so that small text is spaced evenly. */
const SUBPIXELS = 4;

/** Drops the noise of a matrix, which would blur a whole multiple and miss the cache. */
function tidy(value: number): number {
  return Number(value.toPrecision(5));
}

/**
 * Draws glyphs from the origin of `start`, with `scale` units to a pixel of their pages. Upright
 * text is copied pixel for pixel, which comes out the same under any damage rectangle.
 */
export function drawGlyphs(
  pen: Pen,
  face: Face,
  { glyphs }: ShapedRun,
  scale: number,
  start: Matrix,
  { color, outline = 0, blur = 0, isFill = false }: Layer,
): void {
  const { context, opacity, area } = pen;
  const [red, green, blue, alpha] = parseColor(pen.tinted(color));
  const reach = outline + blur * BLUR_REACH;
  const zoom = largestScale(start);
  const largest = glyphs.reduce((side, { ink }) => Math.max(side, ink.width, ink.height), 0);
  const density = Math.min(zoom, LARGEST_STAMP / (largest + 2 * reach));
  const style = {
    scale: tidy(scale * density),
    outline: tidy(outline * density),
    blur: tidy(blur * density),
    color: [red, green, blue, 1] as const,
    isFill,
  };
  if (!(style.scale > 0)) return;
  const steps = face.field || style.scale < 1 ? SUBPIXELS : 1;
  const isCopied = isUpright(start) && density === zoom;
  const [left, top] = isCopied ? [Math.round(start.e), Math.round(start.f)] : [0, 0];

  pen.setOpacity(opacity * alpha);
  pen.setMatrix(
    isCopied ? undefined : multiply(start, { ...IDENTITY, a: 1 / density, d: 1 / density }),
  );
  for (const { glyph, x, ink } of glyphs) {
    if (!overlaps(inflate(transformRect(start, inflate(ink, reach)), 2), area)) continue;
    const place = Math.round(x * density * steps) / steps;
    const whole = Math.floor(place);
    const stamp = stampOf(face, glyph, place - whole, style);
    context.drawImage(stamp.image, left + whole + stamp.x, top + stamp.y);
  }
  pen.setOpacity(opacity);
}
