import { loadProgress } from '../../core/assets/progress.js';
import { HudError, inContext, quote } from '../../core/errors.js';
import { BoundedCache } from '../../core/support/bounded-cache.js';

/** A load that several users share is never called off. */
export function neverAborted(): AbortSignal {
  return new AbortController().signal;
}

/** A path as an absolute URL. What a `data:` or a `blob:` file names is relative to the page. */
export function resolveUrl(path: string, base: string): string {
  try {
    return new URL(path, /^(data|blob):/.test(base) ? document.baseURI : base).href;
  } catch {
    throw new HudError('load-failed', `${quote(path)} is not a URL. Check its spelling.`);
  }
}

/** Puts a file's name before the message of an error in it. */
export function inFile(url: string, thrown: unknown): HudError {
  const name = url.startsWith('data:') ? quote(url) : url.replace(`${location.origin}/`, '/');
  return inContext(name, thrown);
}

/** Loads each file of one kind once. One that failed is tried again when it is next asked for. */
export class AssetCache<Value> {
  /** Whatever uses an asset keeps it, so only the recent ones need be kept here. */
  readonly #entries = new BoundedCache<string, { load?: Promise<Value>; value?: Value }>(256);

  /** The asset, if it has arrived. */
  peek(key: string): Value | undefined {
    return this.#entries.obtain(key, () => ({})).value;
  }

  load(key: string, start: () => Promise<Value>): Promise<Value> {
    const entry = this.#entries.obtain(key, () => ({}));
    return (entry.load ??= loadProgress.count(start()).then(
      (value) => (entry.value = value),
      (thrown: unknown) => {
        delete entry.load;
        throw thrown;
      },
    ));
  }
}
