import { HudError, type HudErrorCode, inContext } from '../../core/errors.js';
import { HudErrorEvent } from '../events.js';
import { loadingFor } from './loads.js';

/** What these miss may only be late: further down the page, or in a file that is on its way. */
const MAY_BE_EARLY: readonly HudErrorCode[] = [
  'unknown-action',
  'unknown-format',
  'unknown-id',
  'unknown-sprite',
  'unknown-store',
  'unknown-style',
];
const MAX_REMEMBERED = 64;

const waiting = new Set<ErrorReporter>();
/** Those whose stage awaits hydration. Each flush tries them again. */
const heldBack = new Set<ErrorReporter>();

/** For a part that Hudlit made, the element whose attributes it shows, which the author did write. */
export const answersFor = new WeakMap<Element, Pick<ErrorReporter, 'report'>>();

/** A server may write an object as `[object Object]`, which its framework then puts right. */
function awaitsHydration(element: Element): boolean {
  return !!element.closest('hud-stage')?.deferHydration;
}

/** Fires the errors that are waiting. They wait so that no listener runs in the middle of a phase. */
export function flushErrors(): void {
  for (const reporter of heldBack) waiting.add(reporter);
  heldBack.clear();
  for (const reporter of waiting) {
    waiting.delete(reporter);
    reporter.fire();
  }
}

/** An element as an error names it. */
export function describeElement(element: Element): string {
  return element.id ? `<${element.localName} id="${element.id}">` : `<${element.localName}>`;
}

export interface ErrorSource {
  readonly element: Element;
  /** The mistakes that it shares with the other copies of its template, if it is one. */
  readonly sharedErrors: Set<string> | undefined;
  /** Works out everything again, reporting what is still wrong. */
  recheck(): void;
}

/** Turns one element's mistakes into `hud-error` events, one for each. */
export class ErrorReporter {
  readonly #seen = new Set<string>();
  #queue: { readonly error: HudError; readonly key: string }[] = [];
  #willRecheck = false;

  constructor(private readonly source: ErrorSource) {}

  /** Mistakes with one `key` count as one, until `forget` is told that it was put right. */
  report(mistake: HudError, key = mistake.message): void {
    const { element } = this.source;
    const loading = MAY_BE_EARLY.includes(mistake.code) ? loadingFor(element) : undefined;
    if (loading) {
      this.#recheckAfter(loading);
    } else if (!this.#seen.has(key)) {
      if (this.#seen.size >= MAX_REMEMBERED) this.#seen.clear();
      this.#seen.add(key);
      this.#queue.push({ error: mistake, key });
      this.wake();
    }
  }

  forget(key: string): void {
    if (!this.#seen.delete(key) && this.#queue.length === 0) return;
    // A value that was put right before anyone could hear of it was only a step on the way.
    const { element } = this.source;
    if (!element.isConnected || awaitsHydration(element))
      this.#queue = this.#queue.filter((entry) => entry.key !== key);
  }

  /** Errors are kept until the element is in a document, where they have somewhere to bubble to. */
  wake(): void {
    if (this.#queue.length === 0 || !this.source.element.isConnected) return;
    if (waiting.size === 0) queueMicrotask(flushErrors);
    waiting.add(this);
  }

  fire(): void {
    const { element, sharedErrors } = this.source;
    if (!element.isConnected) return;
    if (awaitsHydration(element)) {
      heldBack.add(this);
      return;
    }
    const author = answersFor.get(element);
    for (const { error: mistake, key } of this.#queue.splice(0)) {
      if (author) {
        author.report(mistake);
        continue;
      }
      const shared = `${describeElement(element)} ${key}`;
      if (sharedErrors?.has(shared)) continue;
      if (sharedErrors && sharedErrors.size < MAX_REMEMBERED) sharedErrors.add(shared);
      const error = inContext(describeElement(element), mistake);
      if (element.dispatchEvent(new HudErrorEvent(error))) console.error(error);
    }
  }

  #recheckAfter(loading: Promise<unknown>): void {
    if (this.#willRecheck) return;
    this.#willRecheck = true;
    void loading.then(() => {
      this.#willRecheck = false;
      if (this.source.element.isConnected) this.source.recheck();
    });
  }
}

/** The error for an element that is not where it can work. */
export function misplaced(place: string): HudError {
  return new HudError('misplaced', `it does nothing here. Put it inside ${place}.`);
}
