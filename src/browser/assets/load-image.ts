import { HudError } from '../../core/errors.js';
import type { Sprite } from '../../core/paint/sprite.js';
import { AssetCache, inFile } from './asset-cache.js';
import { spriteOf } from './sprite-of.js';

export const images = new AssetCache<Sprite>();

/** An image's sprite, once it has loaded. */
export async function whenLoaded(image: HTMLImageElement): Promise<Sprite> {
  // Decoding ahead keeps the work out of a frame. A browser that is short of memory may refuse to.
  await image.decode().catch(() => undefined);
  if (image.naturalWidth > 0) return spriteOf(image);
  const remedy = image.src.startsWith('file:')
    ? 'Browsers do not let a page opened from a file read other files. Use a server.'
    : 'Check the path, that the file is an image, and that its server allows this origin.';
  throw inFile(image.src, new HudError('load-failed', `it could not be loaded. ${remedy}`));
}

export function loadImage(src: string): Promise<Sprite> {
  // Without CORS, an image from another origin would make the whole canvas unreadable.
  return images.load(src, () =>
    whenLoaded(Object.assign(new Image(), { crossOrigin: 'anonymous', src })),
  );
}
