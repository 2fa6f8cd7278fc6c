import { sendCommand } from './command.js';
import type { ClientPoint } from './point.js';

/** The browser's real touchscreen. Each `id` is a finger, and several can be down at once. */
export const touch = {
  async start(point: ClientPoint, id = 0): Promise<void> {
    await sendCommand('touch-start', { point, id });
  },

  async move(point: ClientPoint, id = 0): Promise<void> {
    await sendCommand('touch-move', { point, id });
  },

  async end(id = 0): Promise<void> {
    await sendCommand('touch-end', { id });
  },

  /** Cancels every finger, as the system does when it takes over a gesture. */
  async cancel(): Promise<void> {
    await sendCommand('touch-cancel');
  },

  /** Taps with a spare finger; those that are down stay down. */
  async tap(point: ClientPoint): Promise<void> {
    await sendCommand('touch-tap', { point });
  },
};
