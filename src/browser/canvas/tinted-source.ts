import type { Texture } from '../../core/paint/sprite.js';
import { BoundedCache } from '../../core/support/bounded-cache.js';
import { formatColor, type Rgba } from '../../core/values/color.js';

const copies = new WeakMap<Texture, BoundedCache<string, OffscreenCanvas>>();

/** A texture's pixels multiplied by a colour. A few recent tints of each texture are kept. */
export function tintedSource(texture: Texture, tint: Rgba | undefined): CanvasImageSource {
  const source = texture.source as CanvasImageSource;
  if (!tint) return source;
  const cache = copies.get(texture) ?? new BoundedCache<string, OffscreenCanvas>(4);
  copies.set(texture, cache);
  return cache.obtain(formatColor(tint), () => {
    const { width, height } = texture;
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d')!;
    context.drawImage(source, 0, 0, width, height);
    context.globalCompositeOperation = 'multiply';
    context.fillStyle = formatColor([tint[0], tint[1], tint[2], 1]);
    context.fillRect(0, 0, width, height);
    // Multiplying made every pixel opaque, so the texture's own alpha is put back.
    context.globalCompositeOperation = 'destination-in';
    context.globalAlpha = tint[3];
    context.drawImage(source, 0, 0, width, height);
    return canvas;
  });
}
