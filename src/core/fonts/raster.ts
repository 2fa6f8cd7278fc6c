import type { Rect, Size } from '../geometry/rect.js';
import { clamp, mix } from '../support/basics.js';
import type { Glyph } from './descriptor.js';
import type { Face, Page } from './face.js';

/** Fills `rgba` for the pixel whose top left is at (x, y) of the glyph's area. */
type Sampler = (x: number, y: number, rgba: Float32Array) => void;

/** Averages what lies under a pixel, `step` wide. At whole multiples that copies pixel art exactly. */
function areaSampler({ source, width }: Page, { area, channel = 3 }: Glyph, step: number): Sampler {
  const overlap = (start: number, cell: number): number =>
    (Math.min(start + step, cell + 1) - Math.max(start, cell)) / step;
  return (x, y, rgba) => {
    let [red, green, blue, alpha] = [0, 0, 0, 0];
    const [right, bottom] = [Math.min(x + step, area.width), Math.min(y + step, area.height)];
    for (let row = Math.max(0, Math.floor(y)); row < bottom; row++) {
      for (let column = Math.max(0, Math.floor(x)); column < right; column++) {
        const at = ((area.y + row) * width + area.x + column) * 4;
        const weight = overlap(x, column) * overlap(y, row) * source[at + channel]!;
        red += source[at]! * weight;
        green += source[at + 1]! * weight;
        blue += source[at + 2]! * weight;
        alpha += weight;
      }
    }
    rgba[0] = red / alpha;
    rgba[1] = green / alpha;
    rgba[2] = blue / alpha;
    rgba[3] = alpha;
  };
}

/** Takes the median of the channels' distances at a pixel's centre, and smooths over one pixel. */
function fieldSampler(page: Page, { area, channel }: Glyph, step: number, range: number): Sampler {
  const { source, width } = page;
  const sharpness = Math.max(1, range / step);
  return (x, y, rgba) => {
    const u = clamp(x + step / 2 - 0.5, 0, area.width - 1);
    const v = clamp(y + step / 2 - 0.5, 0, area.height - 1);
    const corner = ((area.y + Math.floor(v)) * width + area.x + Math.floor(u)) * 4;
    const right = Math.ceil(u % 1) * 4;
    const down = Math.ceil(v % 1) * 4 * width;
    for (let index = 0; index < 3; index++) {
      const at = corner + (channel ?? index);
      const upper = mix(source[at]!, source[at + right]!, u % 1);
      rgba[index] = mix(upper, mix(source[at + down]!, source[at + down + right]!, u % 1), v % 1);
    }
    const median = clamp(rgba[2]!, Math.min(rgba[0]!, rgba[1]!), Math.max(rgba[0]!, rgba[1]!));
    rgba[3] = (median - 127.5) * sharpness + 127.5;
  };
}

/** Draws a glyph over `box` of a clear picture. It is white, unless its page has colours. */
export function rasterize(
  { pages, field }: Face,
  glyph: Glyph,
  box: Rect,
  { width, height }: Size,
): Uint8ClampedArray<ArrayBuffer> {
  const page = pages.get(glyph.page)!;
  const step = glyph.area.width / box.width;
  const sample = field
    ? fieldSampler(page, glyph, step, field.range)
    : areaSampler(page, glyph, step);
  const data = new Uint8ClampedArray(width * height * 4);
  const rgba = new Float32Array(4);
  for (let y = Math.floor(box.y); y < Math.min(height, box.y + box.height); y++) {
    for (let x = Math.floor(box.x); x < Math.min(width, box.x + box.width); x++) {
      sample((x - box.x) * step, (y - box.y) * step, rgba);
      const at = (y * width + x) * 4;
      for (let index = 0; index < 4; index++) {
        data[at + index] = page.isColored || index === 3 ? rgba[index]! : 255;
      }
    }
  }
  return data;
}
