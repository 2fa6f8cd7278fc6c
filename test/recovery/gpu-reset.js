// Stands in for a reset of the GPU, which no page can cause. It works in a page and in a worker.

const contexts = new Set();

for (const { prototype } of [globalThis.HTMLCanvasElement, OffscreenCanvas].filter(Boolean)) {
  const { getContext } = prototype;
  prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    // One that is read often is kept in memory, and not on the GPU.
    if (kind === '2d' && !options?.willReadFrequently) contexts.add(context);
    return context;
  };
}

/**
 * Blanks each 2D context, then gives them back one by one, oldest first unless `backwards`.
 * `between` runs now and then among them, as a frame may.
 */
export function resetGpu({ backwards, between }) {
  const lost = backwards ? [...contexts].reverse() : [...contexts];
  for (const context of lost) {
    context.reset();
    context.canvas.dispatchEvent(new Event('contextlost', { cancelable: true }));
  }
  lost.forEach((context, index) => {
    context.reset();
    context.canvas.dispatchEvent(new Event('contextrestored'));
    if (index % Math.ceil(lost.length / 5) === 0) between?.();
  });
  return lost.length;
}
