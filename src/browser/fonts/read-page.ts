import { HudError } from '../../core/errors.js';
import type { Pixels } from '../../core/fonts/face.js';
import type { Size } from '../../core/geometry/rect.js';

/** A 2D canvas loses the colour of clear pixels, which on a packed page is three other glyphs. */
function readWithWebGl(image: TexImageSource, { width, height }: Size): Pixels | undefined {
  const gl = document.createElement('canvas').getContext('webgl');
  if (!gl) return undefined;
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const pixels = new ImageData(width, height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels.data);
  const hasFailed = gl.getError() !== gl.NO_ERROR;
  // A page may have only a few contexts, and the oldest, the game's own, is the one to go.
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return hasFailed ? undefined : pixels;
}

function readWithCanvas(image: ImageBitmap): Pixels {
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** A page's pixels as its file has them: a colour profile would bend distances. */
export async function readPage(source: ImageBitmapSource, isPacked: boolean): Promise<Pixels> {
  const options = { colorSpaceConversion: 'none', premultiplyAlpha: 'none' } as const;
  const image = await createImageBitmap(source, options).catch(() => undefined);
  // WebKit's bitmaps lose the colour of clear pixels too, so WebGL is given the image itself.
  const pixels =
    image && (isPacked ? readWithWebGl(source as TexImageSource, image) : readWithCanvas(image));
  image?.close();
  if (pixels) return pixels;
  const remedy = isPacked ? 'Packed channels need WebGL: export without them.' : 'Use a PNG.';
  throw new HudError('load-failed', `its pixels could not be read. ${remedy}`);
}
