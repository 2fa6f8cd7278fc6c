import { HudError } from '../errors.js';

/** `JSON.parse`, with an error that says what to check. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const reason = (cause as Error).message;
    const remedy = 'Check its commas and brackets, and put names in double quotes.';
    throw new HudError('invalid-json', `this is not JSON (${reason}). ${remedy}`);
  }
}
