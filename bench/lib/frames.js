// Taken early, so that a workload which counts the peer's callbacks does not count these.
const { requestAnimationFrame, setTimeout } = globalThis;

/** The most frames that a per-frame figure is the mean of. */
export const FRAMES = 120;
export const WARM_UP_FRAMES = 20;

/** A run of frames ends early once it has had both. */
const ENOUGH = { frames: 8, milliseconds: 1250 };
const LEAD_IN_FRAMES = 5;

let cutShort;
let mostFrames = Infinity;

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
  const deadline = performance.now() + ENOUGH.milliseconds;
  for (let frame = 0; frame < Math.min(frames, mostFrames); frame++) {
    if (frame >= ENOUGH.frames && performance.now() > deadline) {
      cutShort = { step, drawn: frame, frames };
      return;
    }
    step(frame);
    await frameDrawn();
  }
}

/** Runs the first few of `measured`'s frames, which after a pause are unlike the rest. */
export async function leadIn(measured) {
  mostFrames = LEAD_IN_FRAMES;
  await measured();
  mostFrames = Infinity;
}

/**
 * Takes the steps that `eachFrame` had no time for, all in one frame, so that fast and slow peers
 * end on the same picture. Gives the share of the frames that it did have time for.
 */
export async function catchUp() {
  if (!cutShort) return 1;
  const { step, drawn, frames } = cutShort;
  cutShort = undefined;
  for (let frame = drawn; frame < frames; frame++) step(frame);
  await frameDrawn();
  return drawn / frames;
}

/** Gives a function that has `draw` called in the next frame, once, for a peer without a loop. */
export function onDemand(draw) {
  let isRequested = false;
  return () => {
    if (isRequested) return;
    isRequested = true;
    globalThis.requestAnimationFrame(() => {
      isRequested = false;
      draw();
    });
  };
}
