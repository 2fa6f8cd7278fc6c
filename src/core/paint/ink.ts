import { inflate, isEmpty, offset, type Rect, union } from '../geometry/rect.js';
import type { TextExtent } from '../platform.js';
import type { Look, Shadow } from '../skin/look.js';

/** How far a blur reaches, in multiples of its radius: three standard deviations. */
export const BLUR_REACH = 1.5;

export function shadowInk(rect: Rect, shadow: Shadow): Rect {
  return inflate(offset(rect, shadow), shadow.blur * BLUR_REACH);
}

/** All that a run of text can touch, if it has any glyphs. */
export function runInk(
  x: number,
  y: number,
  extent: TextExtent,
  { font, outline, textShadow }: Pick<Look, 'font' | 'outline' | 'textShadow'>,
): Rect | undefined {
  const glyphs = {
    x: x - extent.inkLeft,
    y: y - extent.inkAscent,
    width: extent.inkLeft + extent.inkRight,
    height: extent.inkAscent + extent.inkDescent,
  };
  if (isEmpty(glyphs)) return undefined;
  // Glyphs are measured at one size and hinted at another, so they may reach a little further.
  const outlined = inflate(glyphs, (outline?.width ?? 0) + 1 + font.size / 16);
  return textShadow ? union(outlined, shadowInk(outlined, textShadow)) : outlined;
}
