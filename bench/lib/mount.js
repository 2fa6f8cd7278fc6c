import { frameDrawn } from './frames.js';

/** Waits until a peer's view, or the promise of one, is complete and on the screen. */
export async function mounted(made) {
  const view = await made;
  await view.settled?.();
  await frameDrawn();
  return view;
}
