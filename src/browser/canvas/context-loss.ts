/** How many canvases have come back blank. What is cached on a canvas is keyed by this. */
export let restorations = 0;

/** Each is told when a canvas has come back, since what was drawn from it meanwhile is wrong. */
export const restorationWatchers = new Set<() => void>();

/**
 * A browser that resets its GPU blanks every canvas, and gives them back one by one. So each canvas
 * that is kept goes through here, with a `redraw` unless it is only a cache.
 */
export function watchContext<Canvas extends EventTarget>(
  canvas: Canvas,
  redraw?: () => void,
): Canvas {
  canvas.addEventListener('contextrestored', () => {
    restorations++;
    redraw?.();
    for (const watcher of restorationWatchers) watcher();
  });
  return canvas;
}

/** A canvas that always shows what `draw` draws. */
export function drawnCanvas(
  width: number,
  height: number,
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  const redraw = (): void => draw(canvas.getContext('2d')!);
  redraw();
  return watchContext(canvas, redraw);
}
