import { needs } from './capabilities.js';
import { heldKeys, sendInput } from './command.js';

/** The browser's real keyboard, in the US layout. Name a key by its `key` or its `code`. */
export const keyboard = {
  /** Presses and releases a key, or a chord such as `Shift+Tab`. */
  async press(chord: string): Promise<void> {
    if (chord === 'ContextMenu') await needs('the ContextMenu key');
    await sendInput('key-press', { chord });
  },

  /** Holds a key. Calling it again before `up` sends a repeat. */
  async down(key: string): Promise<void> {
    if (heldKeys.has(key)) await needs('key repeat');
    heldKeys.add(key);
    await sendInput('key-down', { key });
  },

  async up(key: string): Promise<void> {
    heldKeys.delete(key);
    await sendInput('key-up', { key });
  },

  /** Types text. A character that the layout lacks is inserted without key events. */
  async type(text: string): Promise<void> {
    await sendInput('key-type', { text });
  },

  /** Sets an IME's pre-edit. A phone's keyboard may put it in place of the text between two offsets. */
  async compose(text: string, replacing?: [start: number, end: number]): Promise<void> {
    await needs('IME');
    await sendInput('key-compose', { text, replacing });
  },

  /** Inserts text with no key events, in place of the pre-edit if there is one. */
  async insert(text: string): Promise<void> {
    await needs('IME');
    await sendInput('key-insert', { text });
  },
};
