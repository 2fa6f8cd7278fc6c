import type { Store } from '../data/store.js';
import type { Skin } from './skin.js';

const stores = new WeakMap<Skin, Store>();

/** The store `Styles`: a skin's tokens, read-only. A skin never changes, so nobody is ever told. */
export function storeOf(skin: Skin): Store {
  const store = stores.get(skin) ?? {
    get: (name: string) => skin.token(name),
    subscribe: () => () => undefined,
    fields: () => [...skin.parts.tokens.keys()],
  };
  stores.set(skin, store);
  return store;
}
