import { isObject, isPlainObject } from '../support/basics.js';
import { containerFor } from './path.js';

export type Container = Record<string, unknown>;

/** For each copy that a store has made, the one place where it lies: a container, or the store. */
const holders = new WeakMap<object, object>();

/** What `holder` may write `key` to in place of `value`: an instance or its own copy, else a new copy. */
export function writable(value: unknown, holder: object, key: string): Container {
  let copy: object;
  if (!isObject(value)) copy = containerFor(key);
  else if (holders.get(value) === holder) return value;
  else if (Array.isArray(value)) copy = value.slice();
  else if (isPlainObject(value)) copy = { ...value };
  else return value;
  holders.set(copy, holder);
  return copy as Container;
}

/** Call for a value that is being stored. If it came out of a store, it now lies in two places. */
export function share(value: unknown): void {
  if (isObject(value)) holders.delete(value);
}
