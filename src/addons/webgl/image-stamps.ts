import { scaling } from '../../core/geometry/matrix.js';
import { ORIGIN, type Point, sameRect, type Size } from '../../core/geometry/rect.js';
import type { ImageCommand } from '../../core/paint/commands.js';
import { clamp } from '../../core/support/basics.js';
import { serialOf } from '../../core/support/serial.js';
import { drawCommand } from '../../elements/addon-kit.js';
import type { Drawing, Stamp } from './stamp.js';
import type { Stamps } from './stamps.js';

/** In pixels. A picture is not enlarged beyond this, though one that is longer keeps its own. */
const LONGEST_PICTURE = 4096;

/** All that decides an image's pixels but its size. */
export function imageKey(image: ImageCommand): string {
  const { texture, frame, from, density, slice, tiles, palette, isSmooth } = image;
  return `${serialOf(texture)} ${JSON.stringify([frame, from, density, slice, tiles, palette, isSmooth])}`;
}

/** An image just as Canvas 2D draws it at a size, with `scale` pixels to a unit. */
export function imageDrawing(image: ImageCommand, { width, height }: Size, scale: number): Drawing {
  const ink = { ...ORIGIN, width: width / scale, height: height / scale };
  return {
    bounds: { ...ORIGIN, width, height },
    draw: (pen) => drawCommand(pen, { ...image, ink }, scaling(scale)),
  };
}

/** A picture that shows much smaller is halved first, as a mipmap would be. A vector is enlarged too. */
function levelFor({ texture, isSmooth }: ImageCommand, ratio: number, isZooming: boolean): number {
  const octave = 2 ** Math.ceil(Math.log2(ratio));
  if (texture.isVector) return isZooming ? octave : ratio;
  return isSmooth ? Math.min(octave, 1) : 1;
}

export function limitSize({ width, height }: Size, { frame }: ImageCommand, stamps: Stamps): Size {
  const side = (length: number, own: number): number =>
    clamp(
      Math.round(length),
      1,
      Math.min(Math.max(LONGEST_PICTURE, Math.ceil(own)), stamps.largestSide),
    );
  return { width: side(width, frame.width), height: side(height, frame.height) };
}

/** The whole of an image's frame, recoloured, fit to show at `ratio` device pixels to a texel. */
export function frameStamp(
  image: ImageCommand,
  ratio: Point,
  isZooming: boolean,
  stamps: Stamps,
): Stamp {
  const { texture, frame, palette } = image;
  const size = limitSize(
    {
      width: frame.width * levelFor(image, ratio.x, isZooming),
      height: frame.height * levelFor(image, ratio.y, isZooming),
    },
    image,
    stamps,
  );
  const key = `frame ${serialOf(texture)} ${[Object.values(frame), Object.values(size), palette].join(' ')}`;
  const plain = { ...image, from: frame, slice: undefined, tiles: false, isSmooth: true };
  if (!texture.isLive) return stamps.obtain(key, () => imageDrawing(plain, size, 1));
  const whole = { ...ORIGIN, width: texture.width, height: texture.height };
  const isAsItStands =
    !palette && sameRect(frame, whole) && sameRect(frame, { ...ORIGIN, ...size });
  const source = isAsItStands ? (texture.source as TexImageSource) : undefined;
  return stamps.obtainLive(key, imageDrawing(plain, size, 1), source);
}

/** An image in one piece, with its slices and tiles in place. */
export function assembledStamp(
  image: ImageCommand,
  size: Size,
  scale: number,
  stamps: Stamps,
): Stamp {
  const key = `image ${imageKey(image)} ${size.width} ${size.height} ${scale}`;
  const drawing = imageDrawing(image, size, scale);
  return image.texture.isLive
    ? stamps.obtainLive(key, drawing, undefined)
    : stamps.obtain(key, () => drawing);
}
