import { applySplices, type Splice } from './splice.js';

/** A file as it was at one moment. */
export interface Revision {
  readonly text: string;
}

/** An open file. Its text is the only truth: all else is read from it, and every edit splices it. */
export class TextFile {
  /** What it held when it was last opened or saved. */
  savedText: string;
  #text: string;

  constructor(
    /** Where it is, which its own URLs are relative to. A file that was never saved has none. */
    public url: string | undefined,
    text: string,
  ) {
    this.#text = this.savedText = text;
  }

  get text(): string {
    return this.#text;
  }

  get isDirty(): boolean {
    return this.#text !== this.savedText;
  }

  /** The line break that new lines should have. */
  get newline(): string {
    return /\r\n|\r|\n/.exec(this.#text)?.[0] ?? '\n';
  }

  /** Call it inside `session.edit`, which makes it undoable and tells the panels. */
  apply(splices: readonly Splice[]): void {
    this.#text = applySplices(this.#text, splices);
  }

  capture(): Revision {
    return { text: this.#text };
  }

  restore({ text }: Revision): void {
    this.#text = text;
  }
}
