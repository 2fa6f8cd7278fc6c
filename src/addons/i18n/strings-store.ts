import type { Listener, Store, StoreArguments } from '../../core/data/contract.js';
import { HudError, inContext, quote, suggest } from '../../elements/addon-kit.js';
import type { Catalog } from './catalog.js';
import { markDirection } from './locales.js';

/** Bounds the work for messages that name each other with `$t()`. */
const MAX_NESTED = 100;
/** Keys may come from a game's data, so there is no end to those that can be missed. */
const MAX_MISSED = 512;

export interface StringsStatus {
  readonly $locale: string | undefined;
  readonly $dir: string | undefined;
  readonly $loading: boolean;
  readonly $error: string | undefined;
}

/** A read-only store of translations. A path is a whole key, whatever dots are in it. */
export class StringsStore implements Store {
  #status: StringsStatus = {
    $locale: undefined,
    $dir: undefined,
    $loading: false,
    $error: undefined,
  };
  /** Best first. Absent until the first files have loaded or failed. */
  #catalogs: readonly Catalog[] | undefined;
  readonly #listeners = new Set<() => void>();
  readonly #missed = new Set<string>();

  constructor(private readonly report: (error: HudError) => void) {}

  get hasStrings(): boolean {
    return !!this.#catalogs?.length;
  }

  get(key: string, args: StoreArguments = {}): unknown {
    if (Object.hasOwn(this.#status, key)) return this.#status[key as keyof StringsStatus];
    // A value that has not arrived yet would show as "NaN apples". A context may stay away, if the
    // key has a message that needs none.
    const isOptional = (name: string): boolean =>
      name === 'context' && !!this.#catalogs?.some((catalog) => catalog.find(key, args));
    const isEarly = Object.keys(args).some((name) => args[name] === undefined && !isOptional(name));
    if (!this.#catalogs || !key || isEarly) return undefined;
    return this.#translate(key, args, { left: MAX_NESTED });
  }

  subscribe(key: string, listener: Listener): () => void {
    // A listener that takes no value may need arguments that are not known here.
    const wake = (): void => listener(listener.length > 0 ? this.get(key) : undefined);
    this.#listeners.add(wake);
    return () => this.#listeners.delete(wake);
  }

  fields(): string[] {
    return [...this.#keys(), ...Object.keys(this.#status)];
  }

  update(status: Partial<StringsStatus>, catalogs = this.#catalogs): void {
    this.#status = { ...this.#status, ...status };
    if (catalogs !== this.#catalogs) this.#missed.clear();
    this.#catalogs = catalogs;
    for (const wake of this.#listeners) wake();
  }

  #keys(): Set<string> {
    return new Set(this.#catalogs?.flatMap(({ messages }) => [...messages.keys()]));
  }

  /** A message that is wrong gives way to the next language's, and at last shows as it is written. */
  #translate(key: string, args: StoreArguments, budget: { left: number }): string {
    const nest = (inner: string): string => {
      if (budget.left-- > 0) return this.#translate(inner, args, budget);
      const cause = `it takes over ${MAX_NESTED} messages through $t()`;
      throw new HudError('limit-exceeded', `${cause}. Let none of them name itself.`);
    };
    let written: string | undefined;
    for (const catalog of this.#catalogs ?? []) {
      const message = catalog.find(key, args);
      if (message === undefined) continue;
      try {
        const text = catalog.format(message, args, nest);
        // A language's own name in a list of languages is rightly in its own direction.
        return text === message && catalog.direction === 'ltr'
          ? text
          : markDirection(text, catalog.direction);
      } catch (thrown) {
        if (written === undefined)
          this.report(inContext(`the message ${quote(key)} in "${catalog.locale}"`, thrown));
        written ??= message;
      }
    }
    if (written === undefined) this.#reportMissing(key);
    return written ?? key;
  }

  #reportMissing(key: string): void {
    // With no strings at all, the file's own error has said all that there is to say.
    if (!this.hasStrings || this.#missed.has(key)) return;
    if (this.#missed.size >= MAX_MISSED) this.#missed.clear();
    this.#missed.add(key);
    const keys = this.#keys();
    const isPlural = keys.has(`${key}_other`) || keys.has(`${key}_0`);
    const remedy = isPlural
      ? ' It has plural forms, so write (count=Store:path) after it.'
      : suggest(key, keys) || ' Add it to the file, or set "fallback".';
    this.report(new HudError('invalid-path', `there is no message ${quote(key)}.${remedy}`));
  }
}
