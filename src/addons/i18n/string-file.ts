/** Messages by key. */
export type Messages = ReadonlyMap<string, string>;

/** What one translation file holds. */
export interface StringFile {
  /** By canonical language tag. A file that does not name its language has the one entry `''`. */
  readonly locales: ReadonlyMap<string, Messages>;
  /** Godot's messages follow no ICU rule for apostrophes, and take `%d`. */
  readonly isTable: boolean;
}
