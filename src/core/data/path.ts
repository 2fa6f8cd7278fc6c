import { HudError, quote } from '../errors.js';
import { isObject } from '../support/basics.js';
import { memoize } from '../support/bounded-cache.js';

const FORBIDDEN = new Set(['__proto__', 'constructor', 'prototype']);
const MAX_DEPTH = 256;

export function isSafeKey(key: string): boolean {
  return !FORBIDDEN.has(key);
}

/** Splits a dotted path. The empty path is the whole store. */
export const splitPath = memoize((path): readonly string[] => {
  const keys = path === '' ? [] : path.split('.');
  if (keys.length > MAX_DEPTH || keys.some((key) => key === '' || !isSafeKey(key))) {
    const rule = `Use up to ${MAX_DEPTH} names joined by dots, none of them ${[...FORBIDDEN].join(', ')}.`;
    throw new HudError('invalid-path', `the path ${quote(path)} is refused. ${rule}`);
  }
  return keys;
});

export function joinPath(...parts: (string | number)[]): string {
  return parts.filter((part) => part !== '').join('.');
}

/** The value at a path, or `undefined`. What every object inherits, such as `toString`, is not data. */
export function readPath(root: unknown, keys: readonly string[]): unknown {
  let value = root;
  for (const key of keys) {
    if (typeof value === 'string' && key === 'length') value = value.length;
    else if (isObject(value) && (!(key in Object.prototype) || Object.hasOwn(value, key))) {
      value = value[key];
    } else return undefined;
  }
  return value;
}
