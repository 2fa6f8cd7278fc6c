import type { PropertyType } from '../../index.js';
import { messageOf } from '../files/home.js';
import { capitalize } from '../support.js';

/** What a field shows, and whom it tells. Values are spelled as in an attribute. */
export interface FieldOptions {
  /** Its name for screen readers. Whoever lays it out shows a caption. */
  readonly label: string;
  /** Chooses the control, and refuses bad values. Without it, any text will do. */
  readonly type?: PropertyType | undefined;
  /** `undefined` while nothing is written. */
  readonly value: string | undefined;
  /** What applies while nothing is written. */
  readonly placeholder?: string | undefined;
  /** It stands for several values that differ. */
  readonly isMixed?: boolean | undefined;
  readonly isDisabled?: boolean | undefined;
  readonly isMultiline?: boolean | undefined;
  /** Offered while typing. Asked for when the field takes focus. */
  readonly suggestions?: (() => readonly string[]) | undefined;
  /** What an arrow key, or a pixel of scrubbing, adds to a number: 1 by default. */
  readonly step?: number | undefined;
  /** The CSS colour that a value such as `$accent` stands for. */
  readonly resolveColor?: ((value: string) => string | undefined) | undefined;
  /**
   * Takes a value that the type accepts, or `undefined` for one that was cleared. Steps in a row
   * share a `gesture`, for `session.edit`. If it throws, the field shows the message.
   */
  readonly onChange: (value: string | undefined, gesture?: object) => void;
  /** Hears the values on the way, in a scrub or the colour picker, and `undefined` at the end. */
  readonly onTry?: ((value: string | undefined) => void) | undefined;
}

/** What was thrown, as a sentence. */
export function sentenceOf(thrown: unknown): string {
  return capitalize(messageOf(thrown));
}

/** The type's own reason for refusing a value, if it does. */
export function refusalOf(
  type: PropertyType | undefined,
  value: string | undefined,
): string | undefined {
  try {
    if (value) type?.parse(value);
    return undefined;
  } catch (thrown) {
    return sentenceOf(thrown);
  }
}
