import { missingCode } from '../../browser/missing-code.js';
import type { HudError } from '../../core/errors.js';
import type { ElementCore } from './element-core.js';
import { trackLoad } from './loads.js';
import { retryWhenOnline } from './retries.js';

/**
 * Code that few pages need. A page that imports single tags fetches it on first use; `hudlit` hands
 * it over at once, in `elements/preload.ts`.
 */
export class OnDemand<Code> {
  #code: Code | undefined;

  /** `purpose` completes "the code for …". */
  constructor(
    private readonly purpose: string,
    private readonly fetch: () => Promise<Code>,
    private readonly install?: (code: Code) => void,
  ) {}

  get isLoaded(): boolean {
    return this.#code !== undefined;
  }

  provide(code: Code): void {
    this.#code = code;
    this.install?.(code);
  }

  /** The code, if it is here. Otherwise `settled` waits for it, and `onArrival` follows. */
  obtain(core: ElementCore, onArrival: () => void): Code | undefined {
    if (this.isLoaded) return this.#code;
    const arrive = (code: Code): void => {
      this.provide(code);
      core.attempt(this.purpose, onArrival);
    };
    const fail = (error: unknown): void => {
      core.report(error as HudError);
      retryWhenOnline(core, () => this.obtain(core, onArrival) && onArrival(), this);
    };
    trackLoad(core.element, this.fetch().catch(missingCode(this.purpose)).then(arrive, fail));
    return undefined;
  }
}
