import type { Store } from '../../core/data/contract.js';

/** The store behind each buffer and view, by which a ring of them is found. */
const sources = new WeakMap<Store, Store | undefined>();

export function readOnlyView(store: Store): Store {
  const view: Store = {
    get: (...args) => store.get(...args),
    subscribe: (...args) => store.subscribe(...args),
    fields: () => store.fields?.() ?? [],
  };
  sources.set(view, store);
  return view;
}

/** Notes the source of a buffer, and returns it. One that leads back to the buffer is none. */
export function standOn(buffer: Store, source: Store | undefined): Store | undefined {
  let link = source;
  while (link && link !== buffer) link = sources.get(link);
  const usable = link ? undefined : source;
  sources.set(buffer, usable);
  return usable;
}
