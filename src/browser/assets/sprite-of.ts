import { ORIGIN, type Size } from '../../core/geometry/rect.js';
import type { Sprite, Texture } from '../../core/paint/sprite.js';

/** What a page can hand over to be drawn. */
export type PictureSource =
  HTMLImageElement | HTMLVideoElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap;

const SVG_URL = /^data:image\/svg|\.svg([?#]|$)/i;

export function isPictureSource(value: unknown): value is PictureSource {
  if (typeof value !== 'object') return false;
  const types = [
    HTMLImageElement,
    HTMLVideoElement,
    HTMLCanvasElement,
    OffscreenCanvas,
    ImageBitmap,
  ];
  return types.some((type) => value instanceof type);
}

function sizeOf(source: PictureSource): Size {
  if ('videoWidth' in source) return { width: source.videoWidth, height: source.videoHeight };
  if ('naturalWidth' in source) return { width: source.naturalWidth, height: source.naturalHeight };
  return source;
}

/** The whole of a source, one unit to a pixel. The size follows the source's own. */
export function spriteOf(source: PictureSource, isLive = false): Sprite {
  const texture: Texture = {
    source,
    isLive,
    isVector: 'naturalWidth' in source && SVG_URL.test(source.src),
    get width() {
      return sizeOf(source).width;
    },
    get height() {
      return sizeOf(source).height;
    },
  };
  return {
    texture,
    get width() {
      return texture.width;
    },
    get height() {
      return texture.height;
    },
    get frame() {
      return { ...ORIGIN, width: texture.width, height: texture.height };
    },
  };
}
