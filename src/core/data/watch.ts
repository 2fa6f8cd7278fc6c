import { HudError, inContext } from '../errors.js';
import { suggest } from '../support/suggest.js';
import { escapeMarkup } from '../text/markup.js';
import { listen, type Reader, type Store, type StoreArguments } from './contract.js';
import { type Format, toText } from './formats.js';
import { writeTo } from './nesting.js';
import type { Reference } from './reference.js';

/** Things found by name, with the names on offer for an error to suggest from. */
export interface Lookup<Value> {
  get(name: string): Value | undefined;
  keys(): Iterable<string>;
}

/** Where an element finds its data. */
export interface DataSources {
  readonly stores: Lookup<Store>;
  readonly formats: Lookup<Format>;
}

/** The nearest store of a name; throws if there is none. */
export function findStore({ stores }: DataSources, name: string): Store {
  const store = stores.get(name);
  if (store) return store;
  const remedy = `Add <hud-store name="${name}"> to the stage or the scene, or call stage.stores.set().`;
  const message = `there is no store "${name}" here.${suggest(name, stores.keys())} ${remedy}`;
  throw new HudError('unknown-store', message);
}

/** Where the result is parsed as markup, the store's text is trusted but its arguments are not. */
function readArguments(sources: DataSources, { args, formats }: Reference): StoreArguments {
  const isParsed = formats.some(({ name }) => name === 'markup');
  return Object.fromEntries(
    args.map(([name, written]) => {
      const value = typeof written === 'object' ? readReference(sources, written) : written;
      return [name, isParsed && isWorded(value) ? escapeMarkup(toText(value)) : value];
    }),
  );
}

function isWorded(value: unknown): boolean {
  return typeof value === 'string' || Array.isArray(value);
}

/** The value that a reference names, formatted. Throws if its store or a format is unknown. */
export function readReference(
  sources: DataSources,
  reference: Reference,
  locale?: string,
): unknown {
  const { path, args } = reference;
  const store = findStore(sources, reference.store);
  let value =
    args.length > 0 ? store.get(path, readArguments(sources, reference)) : store.get(path);
  for (const { name, argument } of reference.formats) {
    const format = sources.formats.get(name);
    if (!format) {
      const hint = suggest(name, sources.formats.keys());
      const message = `there is no format "${name}".${hint} Add your own with stage.formats.set().`;
      throw new HudError('unknown-format', message);
    }
    try {
      value = format(value, argument, locale);
    } catch (thrown) {
      throw inContext(`the format "${name}"`, thrown);
    }
  }
  return reference.negated ? !value : value;
}

export function writeReference(sources: DataSources, reference: Reference, value: unknown): void {
  writeTo(findStore(sources, reference.store), reference.path, reference.negated ? !value : value);
}

/** Keeps a subscription on whichever stores a reference and its arguments name at present. */
export class Watch {
  #store: Store | undefined;
  #unsubscribe: (() => void) | undefined;
  readonly #arguments: Watch[] | undefined;

  constructor(
    readonly reference: Reference,
    private readonly onChange: () => void,
    private readonly reader?: Reader,
  ) {
    for (const [, value] of reference.args) {
      if (typeof value === 'object')
        (this.#arguments ??= []).push(new Watch(value, onChange, reader));
    }
  }

  /** Follows the store that `sources` has under the name; with no sources, follows none. */
  follow(sources: DataSources | undefined): void {
    this.#arguments?.forEach((watch) => watch.follow(sources));
    const store = sources?.stores.get(this.reference.store);
    if (store === this.#store) return;
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#store = store;
    try {
      this.#unsubscribe = store && listen(store, this.reference.path, this.onChange, this.reader);
    } catch (thrown) {
      // Reading reports a refused path, and knows better where it was written.
      if (!(thrown instanceof HudError && thrown.code === 'invalid-path')) throw thrown;
    }
  }
}
