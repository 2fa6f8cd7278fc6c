import { HudError, quote } from '../errors.js';
import { isObject } from '../support/basics.js';
import { memoize } from '../support/bounded-cache.js';
import { isStore } from './contract.js';

const FORBIDDEN = new Set(['__proto__', 'constructor', 'prototype']);
const MAX_DEPTH = 256;

export function isSafeKey(key: string): boolean {
  return !FORBIDDEN.has(key);
}

/** Whether a path can name this key. */
export function isNameable(key: string): boolean {
  return key !== '' && !key.includes('.') && isSafeKey(key);
}

export function refusedPath(path: string): HudError {
  const rule = `Use up to ${MAX_DEPTH} names joined by dots, none of them ${[...FORBIDDEN].join(', ')}.`;
  return new HudError('invalid-path', `the path ${quote(path)} is refused. ${rule}`);
}

/** Splits a dotted path. The empty path is the whole store. */
export const splitPath = memoize((path): readonly string[] => {
  if (typeof path !== 'string') throw refusedPath(path);
  const keys = path === '' ? [] : path.split('.');
  if (keys.length > MAX_DEPTH || !keys.every(isNameable)) throw refusedPath(path);
  return keys;
});

export function joinPath(...parts: (string | number)[]): string {
  return parts.filter((part) => part !== '').join('.');
}

/** The keys that lead from `outer` to `path`; `undefined` unless `path` is `outer` or lies in it. */
export function keysBetween(outer: string, path: string): readonly string[] | undefined {
  const isInside = outer === '' || `${path}.`.startsWith(`${outer}.`);
  return isInside ? splitPath(path).slice(splitPath(outer).length) : undefined;
}

/** One step along a path. What every object inherits, such as `toString`, is not data. */
export function readKey(holder: unknown, key: string): unknown {
  if (typeof holder === 'string' && key === 'length') return holder.length;
  const isData = isObject(holder) && (!(key in Object.prototype) || Object.hasOwn(holder, key));
  return isData ? holder[key] : undefined;
}

/** The value at a path, or `undefined`. A store on the way answers for the rest of the path. */
export function readPath(root: unknown, keys: readonly string[]): unknown {
  let value = root;
  for (let depth = 0; ; depth++) {
    if (isStore(value)) return value.get(keys.slice(depth).join('.'));
    if (depth === keys.length) return value;
    value = readKey(value, keys[depth]!);
  }
}

/** An empty container for a key: an array if that is an index. */
export function containerFor(key: string): object {
  return /^\d+$/.test(key) ? [] : {};
}
