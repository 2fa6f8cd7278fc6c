import { sendCommand } from './command.js';

/** Cancels touches, parks the mouse outside the viewport, and releases its buttons and all keys. */
export async function resetInput(): Promise<void> {
  await sendCommand('reset-input');
}
