import type { Palette } from '../../core/paint/image-style.js';
import { type Rgba, WHITE } from '../../core/values/color.js';

/** A canvas keeps colours multiplied by alpha, so those of a faint pixel come back a little off. */
function findSwap(palette: Palette, data: Uint8ClampedArray, at: number): Rgba | undefined {
  const slack = 255 / data[at + 3]!;
  const isNear = (color: Rgba, channel: number): boolean =>
    Math.abs(color[channel]! - data[at + channel]!) < slack;
  return palette.find(([from]) => isNear(from, 0) && isNear(from, 1) && isNear(from, 2))?.[1];
}

/**
 * Swaps colours by a palette, then multiplies them by a tint. It goes pixel by pixel, because the
 * `multiply` blend mode gives soft edges a fringe of the tint.
 */
export function recolorPixels({ data }: ImageData, palette?: Palette, tint: Rgba = WHITE): void {
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue;
    const swap = palette && findSwap(palette, data, at);
    for (let channel = 0; channel < 3; channel++) {
      data[at + channel] = ((swap?.[channel] ?? data[at + channel]!) * tint[channel]!) / 255;
    }
    data[at + 3]! *= (swap?.[3] ?? 1) * tint[3];
  }
}

export function recolor(
  context: OffscreenCanvasRenderingContext2D,
  palette: Palette | undefined,
  tint: Rgba | undefined,
): void {
  let pixels: ImageData;
  try {
    pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  } catch {
    // A video or a canvas from another origin may be shown, but not read.
    return;
  }
  recolorPixels(pixels, palette, tint);
  context.putImageData(pixels, 0, 0);
}
