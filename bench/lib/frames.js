// Taken early, so that a workload which counts the peer's callbacks does not count these.
const { requestAnimationFrame, setTimeout } = globalThis;

/** How many frames a per-frame figure is the mean of. */
export const FRAMES = 120;
export const WARM_UP_FRAMES = 20;

export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Resolves after the next frame has been laid out and painted. */
export async function frameDrawn() {
  await new Promise((resolve) => requestAnimationFrame(resolve));
  await sleep(0);
}

/** Calls `step` between frames, as game logic would, so that each frame has one change to draw. */
export async function eachFrame(step, frames = FRAMES) {
  for (let frame = 0; frame < frames; frame++) {
    step(frame);
    await frameDrawn();
  }
}
