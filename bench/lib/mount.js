import { frameDrawn } from './frames.js';

/** Waits until a peer's view is complete and on the screen. */
export async function mounted(view) {
  await view.settled?.();
  await frameDrawn();
  return view;
}
