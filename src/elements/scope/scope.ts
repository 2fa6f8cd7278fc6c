import { createContext } from '@lit/context';
import { loadProgress } from '../../core/assets/progress.js';
import { BUILT_IN_FORMATS, type Format } from '../../core/data/formats.js';
import type { Store } from '../../core/data/store.js';
import type { Lookup } from '../../core/data/watch.js';
import { storeOf } from '../../core/skin/skin-store.js';
import { Skin } from '../../core/skin/skin.js';
import type { Scene } from '../../core/tree/scene.js';
import type { StageServices } from './stage-services.js';

/** What is served to a part of the tree. A scope never changes; a new one takes its place. */
export interface Scope {
  /** The stores in reach, by name in any letter case. The nearest wins. */
  readonly stores: Lookup<Store>;
  readonly formats: Lookup<Format>;
  readonly skin: Skin;
  /** @internal */
  readonly stage?: StageServices | undefined;
  /** @internal */
  readonly scene?: Scene | undefined;
  /** @internal The rows and the scene round this part, innermost first. Each has ids of its own. */
  readonly idOwners: readonly object[];
  /** @internal The mistakes already reported by the other copies of one template. */
  readonly reported?: Set<string> | undefined;
}

/** The Lit context through which any element can read the stores and the skin. */
export const scopeContext = createContext<Scope>(Symbol.for('hudlit.scope'));

function builtInStore(name: string): Store | undefined {
  if (/^styles$/i.test(name)) return storeOf(Skin.default);
  return /^assets$/i.test(name) ? loadProgress : undefined;
}

/** The scope of an element that nothing serves. */
export const EMPTY_SCOPE: Scope = {
  stores: { get: builtInStore, keys: () => [] },
  formats: BUILT_IN_FORMATS,
  get skin() {
    return Skin.default;
  },
  idOwners: [],
};

/** A lookup that tries `own` first. */
export function layerOver<Value>(outer: Lookup<Value>, own: Lookup<Value>): Lookup<Value> {
  return {
    get: (name) => own.get(name) ?? outer.get(name),
    keys: () => [...own.keys(), ...outer.keys()],
  };
}

export function withStore(scope: Scope, name: string, store: Store): Scope {
  const key = name.toLowerCase();
  const own = {
    get: (wanted: string) => (wanted.toLowerCase() === key ? store : undefined),
    keys: () => [name],
  };
  return { ...scope, stores: layerOver(scope.stores, own) };
}

export function withSkin(scope: Scope, skin: Skin): Scope {
  return { ...withStore(scope, 'Styles', storeOf(skin)), skin };
}
