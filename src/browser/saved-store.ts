import { readRecord, type SavedStores, writeRecord } from '../core/data/saved-record.js';
import { HudError } from '../core/errors.js';

/** One store's part of a record in local storage. Its failures are reported, never thrown. */
export class SavedStore {
  readonly #section: string;

  constructor(
    readonly key: string,
    name: string,
    private readonly report: (error: HudError) => void,
  ) {
    this.#section = name.toLowerCase();
  }

  load(): unknown {
    return this.#attempt(() => {
      const stores = this.#read();
      return Object.hasOwn(stores, this.#section) ? stores[this.#section] : undefined;
    });
  }

  save(data: unknown): void {
    this.#attempt(() => {
      localStorage.setItem(this.key, writeRecord({ ...this.#read(), [this.#section]: data }));
    });
  }

  /** A record that cannot be read is copied aside first, so that saving over it loses nothing. */
  #read(): SavedStores {
    const text = localStorage.getItem(this.key);
    if (text === null) return {};
    try {
      return readRecord(text);
    } catch (problem) {
      let copy = 1;
      const aside = (): string => `${this.key}.unread-${copy}`;
      while ((localStorage.getItem(aside()) ?? text) !== text) copy++;
      localStorage.setItem(aside(), text);
      const cause = `the save "${this.key}" ${(problem as Error).message}`;
      const remedy = `The defaults are in use, and the save is kept as "${aside()}" in local storage.`;
      this.report(new HudError('storage-failed', `${cause}. ${remedy}`));
      return {};
    }
  }

  #attempt(work: () => unknown): unknown {
    try {
      return work();
    } catch (cause) {
      const remedy =
        'Changes last until the page closes. Allow storage, free some, or store only JSON.';
      const message = `"${this.key}" cannot be kept in local storage (${(cause as Error).name}). ${remedy}`;
      this.report(new HudError('storage-failed', message, { cause }));
      return undefined;
    }
  }
}
