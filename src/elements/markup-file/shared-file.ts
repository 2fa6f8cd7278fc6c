import { decodeText, loadFile } from '../../browser/load-text.js';
import { loadProgress } from '../../core/assets/progress.js';
import type { MarkupFile } from './hot.js';
import { readMarkup } from './read-markup.js';

const inUse = new Map<string, SharedFile>();

export async function loadMarkup(url: string, signal: AbortSignal): Promise<MarkupFile> {
  const file = await loadProgress.count(loadFile(url, signal));
  return { ...readMarkup(decodeText(file.bytes, true)), base: file.url };
}

/** One load of a file for all the elements that show it. It is forgotten with the last of them. */
export class SharedFile {
  /** Whether an element has reported its mistakes, which the others then need not. */
  isReported = false;
  readonly #request = new AbortController();
  #load: Promise<MarkupFile>;
  #users = 0;

  private constructor(private readonly url: string) {
    this.#load = loadMarkup(url, this.#request.signal);
    // The next element to ask tries again.
    this.#load.catch(() => this.#forget());
  }

  /** The file at a URL, until `signal` aborts. */
  static use(url: string, signal: AbortSignal): SharedFile {
    const shared = inUse.get(url) ?? new SharedFile(url);
    inUse.set(url, shared);
    shared.#users++;
    signal.addEventListener('abort', () => {
      if (--shared.#users === 0) shared.#forget();
    });
    return shared;
  }

  /** Has elements that come later get a newer version. */
  static replace(url: string, file: MarkupFile): void {
    const shared = inUse.get(url);
    if (shared) shared.#load = Promise.resolve(file);
  }

  get load(): Promise<MarkupFile> {
    return this.#load;
  }

  #forget(): void {
    this.#request.abort();
    if (inUse.get(this.url) === this) inUse.delete(this.url);
  }
}
