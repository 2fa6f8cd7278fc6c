import {
  readRecord,
  RECORD_VERSION,
  type SavedStores,
  stringifyData,
  writeRecord,
} from '../core/data/saved-record.js';
import { HudError } from '../core/errors.js';
import { isObject } from '../core/support/basics.js';

interface Found {
  /** Where this release may write. */
  readonly key: string;
  readonly stores: SavedStores;
  /** A record that cannot be read is in the way. */
  readonly isBlocked: boolean;
}

/** The `storage` event tells only other pages, so these stand in for it on this one. */
const followers = new Set<() => void>();

/** Copies a record to a key that nothing else has, unless that was done before. Returns the key. */
function keepAside(key: string, text: string): string {
  for (let copy = 1; ; copy++) {
    const aside = `${key}.unread-${copy}`;
    const kept = localStorage.getItem(aside);
    if (kept === null) localStorage.setItem(aside, text);
    if (kept === null || kept === text) return aside;
  }
}

/** One store's part of a record in local storage. Its failures are reported, never thrown. */
export class SavedStore {
  readonly #section: string;
  /** The latest data, which outlasts a failure to write it. */
  #data: object | undefined;
  /** Its part of the record as last read or written, as JSON. */
  #stored: string | undefined;
  /** The data as JSON, when it last needed no saving. */
  #settled: string | undefined;

  constructor(
    private readonly key: string,
    name: string,
    private readonly report: (error: HudError) => void,
  ) {
    this.#section = name.toLowerCase();
    this.#catchUp();
  }

  /** What was saved, if anything. */
  get data(): object | undefined {
    return this.#data;
  }

  /** Takes note of data that needs no saving, since it was made from the defaults and the save. */
  assume(data: unknown): void {
    this.#attempt(() => (this.#settled = stringifyData(data)));
  }

  save(data: unknown): void {
    this.#attempt(() => {
      const text = stringifyData(data);
      if (text === this.#settled || !isObject(data)) return;
      this.#data = data;
      const { key, stores } = this.#read(this.key);
      localStorage.setItem(key, writeRecord({ ...stores, [this.#section]: data }));
      this.#stored = this.#settled = text;
      for (const follower of followers) queueMicrotask(follower);
    });
  }

  /** Calls `onChange` when another tab or tag has saved something else. Returns a way to stop. */
  follow(onChange: () => void): () => void {
    const check = (): void => {
      if (followers.has(check) && this.#catchUp()) onChange();
    };
    followers.add(check);
    addEventListener('storage', check);
    check();
    return () => {
      followers.delete(check);
      removeEventListener('storage', check);
    };
  }

  /** Reads the record. Returns whether its part is new. */
  #catchUp(): boolean {
    const previous = this.#stored;
    this.#attempt(() => {
      const { stores, isBlocked } = this.#read(this.key);
      const data = Object.hasOwn(stores, this.#section) ? stores[this.#section] : undefined;
      const text = stringifyData(data);
      if (text === previous || (isBlocked && !data)) return;
      this.#stored = text;
      this.#data = data;
    });
    return this.#stored !== previous;
  }

  /** A newer record also stays where its release looks for it, and this one saves beside it. */
  #read(key: string): Found {
    const text = localStorage.getItem(key);
    const record = text === null ? {} : readRecord(text);
    if (typeof record === 'object') return { key, stores: record, isBlocked: false };
    const cause = record === 'newer' ? 'is from a newer release of Hudlit' : 'is damaged';
    const remedy = `It is not used, and is kept as "${keepAside(key, text!)}" in local storage.`;
    this.report(new HudError('storage-failed', `the save "${key}" ${cause}. ${remedy}`));
    const usable = record === 'newer' ? this.#read(`${key}.v${RECORD_VERSION}`) : undefined;
    return { key, stores: {}, ...usable, isBlocked: true };
  }

  #attempt(work: () => unknown): void {
    try {
      work();
    } catch (cause) {
      const remedy =
        'Changes last until the page closes. Allow storage, free some, or store only JSON.';
      const message = `"${this.key}" cannot be kept in local storage (${(cause as Error).name}). ${remedy}`;
      this.report(new HudError('storage-failed', message, { cause }));
    }
  }
}
