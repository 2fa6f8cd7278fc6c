import { resolveUrl } from '../../browser/assets/asset-cache.js';
import { decodeText, loadBytes } from '../../browser/load-text.js';
import type { DataStore } from '../../core/data/store.js';
import { expected, HudError, inContext, quote } from '../../core/errors.js';
import { isObject } from '../../core/support/basics.js';
import { parseLenientJson } from '../../core/values/json.js';
import type { ElementCore } from '../base/element-core.js';
import { retryWhenOnline } from '../base/retries.js';

/** A longer delay overflows `setTimeout`, which then fires at once. */
const MAX_DELAY = 2 ** 31 - 1;

export interface RemoteSettings {
  readonly src: string | undefined;
  readonly timeout: number;
  readonly refreshInterval: number;
}

/** The file behind a store. It has one request at a time, so an old reply never lands on a newer. */
export class RemoteFile {
  /** The last good reply. */
  content: object | undefined;
  #loadedSrc: string | undefined;
  #request: AbortController | undefined;
  /** The time-out while a request runs, and the next refresh between requests. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly core: ElementCore,
    private readonly settings: RemoteSettings,
    private readonly status: DataStore,
    private readonly onChange: () => void,
    private readonly track: (load: Promise<void>) => void,
  ) {}

  /** Loads `src`, unless it has that file already. */
  follow(): void {
    const { src } = this.settings;
    if (src && src !== this.#loadedSrc) {
      this.#loadedSrc = undefined;
      void this.refresh();
      return;
    }
    this.abort();
    if (src) return;
    if (this.status.get('$error')) this.status.set('$error', undefined);
    if (!this.content) return;
    this.content = this.#loadedSrc = undefined;
    this.onChange();
  }

  /** Resolves when this request has ended, in whatever way. */
  refresh(): Promise<void> {
    const { src } = this.settings;
    if (!src || !this.core.isPresent) return Promise.resolve();
    const load = this.#load(src);
    this.track(load);
    return load;
  }

  /** Ends the request that is running, if any. */
  abort(): void {
    this.#request?.abort();
    this.#request = undefined;
    this.restartInterval();
    this.status.set('$loading', false);
  }

  restartInterval(): void {
    if (this.#request) return;
    const { src, refreshInterval } = this.settings;
    this.#setTimer(src && this.core.isPresent ? refreshInterval : 0, () => void this.refresh());
  }

  async #load(src: string): Promise<void> {
    const { core, status } = this;
    const { timeout } = this.settings;
    const request = new AbortController();
    this.#request?.abort();
    this.#request = request;
    this.#setTimer(timeout, () => request.abort());
    const publish = (error: unknown): void => {
      status.set('', { $loading: !!this.#request, $error: error });
    };
    core.attempt('a subscriber', () => publish(status.get('$error')));

    let content: object | undefined;
    let error: HudError | undefined;
    try {
      content = await fetchObject(resolveUrl(src, core.element.baseURI), request.signal);
    } catch (thrown) {
      const cause = request.signal.aborted ? timedOut(timeout) : thrown;
      error = inContext(`src=${quote(src)}`, cause);
    }
    if (this.#request !== request) return;

    this.#request = undefined;
    this.restartInterval();
    // A failure that goes on from one refresh to the next is reported once.
    if (error?.message !== status.get('$error')) core.forgive('src');
    if (error) {
      core.report(error, 'src');
      retryWhenOnline(this, () => this.#retry());
    } else {
      this.content = content;
      this.#loadedSrc = src;
      core.attempt('a subscriber', this.onChange);
    }
    core.attempt('a subscriber', () => publish(error?.message));
  }

  #retry(): void {
    if (this.status.get('$error')) void this.refresh();
  }

  #setTimer(delay: number, work: () => void): void {
    clearTimeout(this.#timer);
    if (delay > 0) this.#timer = setTimeout(work, Math.min(delay, MAX_DELAY));
  }
}

async function fetchObject(src: string, signal: AbortSignal): Promise<object> {
  // The browser's cache could answer a refresh without asking the server.
  const content = parseLenientJson(decodeText(await loadBytes(src, signal, 'no-cache'), true));
  if (!isObject(content)) throw expected('an object or an array');
  return content;
}

function timedOut(timeout: number): HudError {
  const remedy = 'Check the server, or raise "timeout".';
  return new HudError('load-failed', `it timed out after ${timeout} ms. ${remedy}`);
}
