import { HudError } from '../errors.js';
import { isPlainObject } from '../support/basics.js';
import { isStore, type Store } from './contract.js';
import { isNameable, joinPath, readKey } from './path.js';

/** A store inside a tree of values, and a path in that store. */
export type Nested = readonly [store: Store, path: string];

/** The store that holds the value at `keys`, if that lies within a nested one. */
export function storeAbove(root: unknown, keys: readonly string[]): Nested | undefined {
  let value = root;
  for (let depth = 0; depth < keys.length; depth++) {
    if (isStore(value)) return [value, keys.slice(depth).join('.')];
    value = readKey(value, keys[depth]!);
  }
  return undefined;
}

/** Visits a value and all in its plain objects. It enters no array, no store and no cycle. */
export function visitTree(
  value: unknown,
  visit: (value: unknown, path: string) => void,
  path = '',
  ancestors: unknown[] = [],
): void {
  visit(value, path);
  if (!isPlainObject(value) || isStore(value) || ancestors.includes(value)) return;
  const chain = [...ancestors, value];
  for (const key of Object.keys(value).filter(isNameable)) {
    visitTree(value[key], visit, joinPath(path, key), chain);
  }
}

/** The nested stores whose changes concern `keys`: the one above it, or those at and below it. */
export function storesAround(root: unknown, keys: readonly string[]): Nested[] {
  const above = storeAbove(root, keys);
  if (above) return [above];
  const found: Nested[] = [];
  visitTree(keys.reduce(readKey, root), (value) => {
    if (isStore(value)) found.push([value, '']);
  });
  return found;
}

/** Writes to any store. Throws if it is read-only. */
export function writeTo(store: Store, path: string, value: unknown): void {
  if (!store.set) {
    const remedy = 'Bind to one that has set() and is not readonly, or add a format to only read.';
    throw new HudError('read-only', `the store is read-only. ${remedy}`);
  }
  store.set(path, value);
}
