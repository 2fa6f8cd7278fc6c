import type { Sprite } from '../../core/paint/sprite.js';

const masks = new WeakMap<Sprite, Uint8ClampedArray>();

/** One alpha for each pixel of a sprite. One that may not be read counts as opaque. */
function readMask({ texture, frame }: Sprite, width: number, height: number): Uint8ClampedArray {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const source = texture.source as CanvasImageSource;
  context.drawImage(source, -frame.x, -frame.y, texture.width, texture.height);
  try {
    return context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3);
  } catch {
    return new Uint8ClampedArray(width * height).fill(255);
  }
}

/**
 * A sprite's alpha, from 0 to 1, at a point in its own units: from 0 to `sprite.width`, and from 0
 * to `sprite.height`. It is 0 outside. An animation answers for its first frame.
 */
export function alphaAt(sprite: Sprite, x: number, y: number): number {
  if (!(x >= 0 && y >= 0 && x < sprite.width && y < sprite.height)) return 0;
  const [width, height] = [Math.ceil(sprite.frame.width), Math.ceil(sprite.frame.height)];
  const mask = masks.get(sprite) ?? readMask(sprite, width, height);
  if (!sprite.texture.isLive) masks.set(sprite, mask);
  const column = Math.floor((x / sprite.width) * width);
  return (mask[Math.floor((y / sprite.height) * height) * width + column] ?? 0) / 255;
}
