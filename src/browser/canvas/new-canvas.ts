/** Chromium does not smooth the clips of an `OffscreenCanvas`, so one serves only in a worker. */
export function newCanvas(): HTMLCanvasElement | OffscreenCanvas {
  return typeof document === 'object'
    ? document.createElement('canvas')
    : new OffscreenCanvas(1, 1);
}
