/** After a pause of this many milliseconds, a letter starts a new search. */
const PAUSE_MS = 1000;

export interface Searchable {
  readonly count: number;
  textAt(index: number): string;
}

export function amongLabels(labels: readonly string[]): Searchable {
  return { count: labels.length, textAt: (index) => labels[index]! };
}

/** Without letter case and accents. */
function fold(text: string): string {
  const lower = text.toLowerCase();
  return /[^ -~]/.test(lower) ? lower.normalize('NFD').replace(/\p{Mn}/gu, '') : lower;
}

/** The first row from `start`, round the end, whose folded text starts with `prefix`. */
function firstWith(prefix: string, start: number, rows: Searchable): number | undefined {
  for (let step = 0; step < rows.count; step++) {
    const index = (start + step) % rows.count;
    if (fold(rows.textAt(index).trimStart()).startsWith(prefix)) return index;
  }
  return undefined;
}

/** Finds a row by the first letters of its text. */
export class TypeAhead {
  #typed = '';
  #typedAt = -Infinity;

  isUnderWay(now: number): boolean {
    return this.#typed !== '' && now - this.#typedAt < PAUSE_MS;
  }

  /** Whether any row goes on with a character after what has been typed. */
  continues(character: string, cursor: number, rows: Searchable): boolean {
    return firstWith(this.#typed + character, cursor, rows) !== undefined;
  }

  reset(): void {
    this.#typed = '';
  }

  /**
   * The next row from `cursor`, round the end, that starts with what has been typed. One letter,
   * however often it is typed, steps through the rows that start with it.
   */
  type(character: string, now: number, cursor: number, rows: Searchable): number | undefined {
    const wasUnderWay = this.isUnderWay(now);
    const letter = fold(character);
    const typed = wasUnderWay ? this.#typed + letter : letter;
    const isOneLetter = typed.replaceAll(letter, '') === '';
    const prefix = isOneLetter ? letter : typed;
    const start = isOneLetter ? cursor + 1 : Math.max(0, cursor);
    const found = firstWith(prefix, start, rows);
    // A letter that starts no row starts no search, and leaves the next keys to the game.
    this.#typed = found === undefined && !wasUnderWay ? '' : typed;
    this.#typedAt = now;
    return found;
  }
}
