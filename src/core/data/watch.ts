import { HudError, inContext } from '../errors.js';
import { suggest } from '../support/suggest.js';
import type { Format } from './formats.js';
import type { Reference } from './reference.js';
import type { Store } from './store.js';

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

/** The store that a reference names; throws if there is none. */
export function findStore({ stores }: DataSources, { store: name }: Reference): Store {
  const store = stores.get(name);
  if (store) return store;
  const remedy = `Add <hud-store name="${name}"> to the stage or the scene, or call stage.stores.set().`;
  const message = `there is no store "${name}" here.${suggest(name, stores.keys())} ${remedy}`;
  throw new HudError('unknown-store', message);
}

/** The value that a reference names, formatted. Throws if its store or a format is unknown. */
export function readReference(
  sources: DataSources,
  reference: Reference,
  locale?: string,
): unknown {
  let value = findStore(sources, reference).get(reference.path);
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
  const store = findStore(sources, reference);
  if (!store.set) {
    const message = `the store "${reference.store}" is read-only. Give it a set(path, value) method.`;
    throw new HudError('read-only', message);
  }
  store.set(reference.path, reference.negated ? !value : value);
}

/** Keeps a subscription on whichever store a reference names at present. */
export class Watch {
  #store: Store | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor(
    readonly reference: Reference,
    private readonly onChange: () => void,
  ) {}

  /** Follows the store that `sources` has under the name; with no sources, follows none. */
  follow(sources: DataSources | undefined): void {
    const store = sources?.stores.get(this.reference.store);
    if (store === this.#store) return;
    // A store written in JavaScript may return nothing from `subscribe`.
    if (typeof this.#unsubscribe === 'function') this.#unsubscribe();
    this.#store = store;
    this.#unsubscribe = store?.subscribe(this.reference.path, this.onChange);
  }
}
