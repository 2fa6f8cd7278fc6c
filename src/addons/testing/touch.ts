import { needs } from './capabilities.js';
import { sendInput, wholeFrame } from './command.js';
import type { ClientPoint } from './point.js';

async function sendTouch(name: string, payload?: object): Promise<void> {
  await needs('touch');
  await sendInput(name, payload);
  await wholeFrame();
}

/** The browser's real touchscreen. Each `id` is a finger, and several can be down at once. */
export const touch = {
  async start(point: ClientPoint, id = 0): Promise<void> {
    // The compositor drops a touch unless a frame has told it of the listeners.
    await wholeFrame();
    await sendTouch('touch-start', { point, id });
  },

  async move(point: ClientPoint, id = 0): Promise<void> {
    await sendTouch('touch-move', { point, id });
  },

  async end(id = 0): Promise<void> {
    await sendTouch('touch-end', { id });
  },

  /** Cancels every finger, as the system does when it takes over a gesture. */
  async cancel(): Promise<void> {
    await needs('cancelling a touch');
    await sendTouch('touch-cancel');
  },

  /** Taps with a spare finger; those that are down stay down. */
  async tap(point: ClientPoint): Promise<void> {
    await wholeFrame();
    await sendTouch('touch-tap', { point });
  },
};
