import { isObject } from '../support/basics.js';
import { containerFor, readKey, readPath } from './path.js';

/** A copy of `base` with `value` at `keys`. Only what lies on the way is copied, instances and stores too. */
export function overlay(base: unknown, keys: readonly string[], value: unknown): unknown {
  const [key, ...rest] = keys;
  if (key === undefined) return value;
  const content = readPath(base, []);
  const holder = isObject(content) ? content : containerFor(key);
  const copy = Array.isArray(holder) ? holder.slice() : { ...holder };
  return Object.assign(copy, { [key]: overlay(readKey(content, key), rest, value) });
}
