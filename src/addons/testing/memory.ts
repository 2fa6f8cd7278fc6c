import { needs } from './capabilities.js';
import { sendCommand } from './command.js';

/** Has the browser collect all that is unreachable, so that a `WeakRef` shows whether a thing is. */
export async function collectGarbage(): Promise<void> {
  await needs('garbage collection');
  // What the first collection frees of the DOM can be what held the rest.
  for (let round = 0; round < 2; round++) await sendCommand('collect-garbage');
}
