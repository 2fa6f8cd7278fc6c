import { isEmpty } from '../../core/geometry/rect.js';

/** A canvas's pixels. They are read from a copy, since a canvas that is read loses its GPU. */
export function readPixels(canvas: HTMLCanvasElement | OffscreenCanvas): ImageData {
  const width = Math.max(1, canvas.width);
  const height = Math.max(1, canvas.height);
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  if (!isEmpty(canvas)) context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, width, height);
}
