import { type Atlas, frameOf, type PictureFile } from '../../core/assets/atlas.js';
import type { Sprite } from '../../core/paint/sprite.js';
import { missingCode } from '../missing-code.js';
import { AssetCache, resolveUrl } from './asset-cache.js';
import type * as AtlasCode from './load-atlas.js';
import { images, loadImage } from './load-image.js';

const atlases = new AssetCache<Atlas>();

export function atlasCode(): Promise<typeof AtlasCode> {
  return import('./load-atlas.js').catch(missingCode('atlases'));
}

export function loadAtlas(url: string): Promise<Atlas> {
  return atlases.load(url, async () => (await atlasCode()).fetchAtlas(url));
}

/** The sprite in a file: at once if the file has been loaded before. */
export function loadPicture(
  { url: path, frame }: PictureFile,
  base: string,
): Sprite | Promise<Sprite> {
  const url = resolveUrl(path, base);
  if (frame === undefined) return images.peek(url) ?? loadImage(url);
  const known = atlases.peek(url);
  return known ? frameOf(known, frame) : loadAtlas(url).then((atlas) => frameOf(atlas, frame));
}
