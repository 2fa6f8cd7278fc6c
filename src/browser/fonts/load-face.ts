import { inContext } from '../../core/errors.js';
import { type Face, makeFace, packsChannels } from '../../core/fonts/face.js';
import { resolveUrl } from '../assets/asset-cache.js';
import { loadImage } from '../assets/load-image.js';
import { parseDescriptor } from './parse-descriptor.js';
import { readPage } from './read-page.js';

/** The face of the descriptor at `url`, once all its pages have arrived. */
export async function loadFace(bytes: Uint8Array, url: string): Promise<Face> {
  const descriptor = parseDescriptor(bytes);
  const isPacked = packsChannels(descriptor);
  const pictures = [...descriptor.files].map(async ([id, file]) => {
    try {
      const { texture } = await loadImage(resolveUrl(file, url));
      return [id, await readPage(texture.source as ImageBitmapSource, isPacked)] as const;
    } catch (thrown) {
      throw inContext(`page ${id}`, thrown);
    }
  });
  return makeFace(descriptor, new Map(await Promise.all(pictures)));
}
