import { type Encoding, ENCODINGS } from './encoding.js';
import type { FileKind } from './home.js';

/** A file's text that is on no disk. */
export interface Work {
  readonly kind: FileKind;
  readonly name: string;
  /** What its URLs are relative to. */
  readonly url?: string | undefined;
  /** The URL of the file whose opening brings this back. Without one, it waits in the Open list. */
  readonly address?: string | undefined;
  readonly encoding: Encoding;
  /** What the file held when the work began. */
  readonly base: string;
  readonly text: string;
  /** The timeline's working copy. */
  readonly draft?: string | undefined;
}

export type Kept = { readonly key: string; readonly json: string } & (
  | { readonly work: Work; readonly time: number; readonly fault?: undefined }
  | { readonly work?: undefined; readonly fault: 'damaged' | 'newer' }
);

const PREFIX = 'hudlit:editor:work:';
const VERSION = 1;

function isWork(record: Record<string, unknown>): boolean {
  const isText = (name: string): boolean => typeof record[name] === 'string';
  const isUrl = (name: string): boolean => isText(name) && URL.canParse(record[name] as string);
  return (
    record.version === VERSION &&
    (record.kind === 'scene' || record.kind === 'skin') &&
    ENCODINGS.includes(record.encoding as Encoding) &&
    typeof record.time === 'number' &&
    ['name', 'base', 'text'].every(isText) &&
    (record.draft === undefined || isText('draft')) &&
    ['url', 'address'].every((name) => record[name] === undefined || isUrl(name))
  );
}

function read(key: string, json: string): Kept {
  try {
    const record = JSON.parse(json) as Record<string, unknown> & Work & { time: number };
    if (isWork(record)) return { key, json, work: record, time: record.time };
    return { key, json, fault: Number(record.version) > VERSION ? 'newer' : 'damaged' };
  } catch {
    return { key, json, fault: 'damaged' };
  }
}

/** A browser may forbid storage altogether, and then even looking at it throws. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** Keeps unsaved work in the browser's storage, and in memory whatever does not fit there. */
export class UnsavedStore {
  readonly #overflow = new Map<string, string>();

  /** Whether some work would not outlast the page. */
  get isFull(): boolean {
    return this.#overflow.size > 0;
  }

  /** The newest first. */
  get all(): Kept[] {
    const stored = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
    const timeOf = (kept: Kept): number => (kept.work ? kept.time : 0);
    return [...new Set([...stored, ...this.#overflow.keys()])]
      .map((key) => read(key, this.#jsonAt(key) ?? ''))
      .sort((a, b) => timeOf(b) - timeOf(a));
  }

  /** Replaces `earlier`, unless another tab has since written its own work there. */
  put(work: Work, earlier?: Kept): Kept {
    const isOwn = earlier && this.holds(earlier);
    const key = isOwn ? earlier.key : PREFIX + crypto.getRandomValues(new Uint32Array(2)).join('-');
    const time = Date.now();
    const json = JSON.stringify({ ...work, version: VERSION, time });
    try {
      localStorage.setItem(key, json);
      this.#overflow.delete(key);
    } catch {
      this.#overflow.set(key, json);
    }
    return { key, json, work, time };
  }

  remove(kept: Kept): void {
    if (!this.holds(kept)) return;
    this.#overflow.delete(kept.key);
    storage()?.removeItem(kept.key);
  }

  holds({ key, json }: Kept): boolean {
    return this.#jsonAt(key) === json;
  }

  #jsonAt(key: string): string | undefined {
    return this.#overflow.get(key) ?? storage()?.getItem(key) ?? undefined;
  }
}
