/** Every kind of mistake that Hudlit reports. `docs/errors.md` gives the remedy for each. */
export type HudErrorCode =
  | 'invalid-value'
  | 'invalid-atlas'
  | 'invalid-font'
  | 'invalid-json'
  | 'invalid-markup'
  | 'invalid-message'
  | 'invalid-model'
  | 'invalid-path'
  | 'invalid-shader'
  | 'invalid-skin'
  | 'invalid-dock'
  | 'duplicate-key'
  | 'invalid-state'
  | 'invalid-html'
  | 'dropped-html'
  | 'circular-prefab'
  | 'endless-sequence'
  | 'markup-as-content'
  | 'misplaced'
  | 'missing-glyph'
  | 'unknown-action'
  | 'unknown-command'
  | 'unknown-format'
  | 'unknown-id'
  | 'unknown-property'
  | 'unknown-sprite'
  | 'unknown-store'
  | 'unknown-style'
  | 'unknown-tag'
  | 'unreachable-key'
  | 'read-only'
  | 'load-failed'
  | 'renderer-failed'
  | 'storage-failed'
  | 'limit-exceeded'
  | 'callback-failed';

/** A mistake, with a stable `code` and a message that gives its cause and its remedy. */
export class HudError extends Error {
  override readonly name = 'HudError';

  constructor(
    readonly code: HudErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    // A name that it repeats may be of any length, and would bury the remedy.
    super(message.replace(/(\S{120})\S{40,}(\S{40})/g, '$1...$2'), options);
  }
}

/** Puts `context` before the message of anything thrown. A foreign exception becomes the cause. */
export function inContext(context: string, thrown: unknown): HudError {
  if (thrown instanceof HudError) {
    const options = thrown.cause === undefined ? undefined : { cause: thrown.cause };
    return new HudError(thrown.code, `${context}: ${thrown.message}`, options);
  }
  const message = `${context} threw "${String(thrown)}". Fix that code; see this error's cause.`;
  return new HudError('callback-failed', message, { cause: thrown });
}

/** The error for a value that is not what its place takes. */
export function expected(what: string): HudError {
  return new HudError('invalid-value', `expected ${what}.`);
}

/** A value as an error message quotes it: short, and on one line. */
export function quote(value: unknown): string {
  const shown: unknown = typeof value === 'object' && value !== null ? '[object]' : value;
  // A no-break space that was pasted in looks like a space, and may be the whole mistake.
  const text = String(shown).replaceAll('\u00a0', '&nbsp;').replace(/\s+/g, ' ');
  return `"${text.length > 60 ? `${text.slice(0, 57)}...` : text}"`;
}
