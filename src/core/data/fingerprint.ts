import { isObject, isPlainObject } from '../support/basics.js';

const MAX_VALUES = 10_000;

/** Stand-ins for instances, by which two are told apart and neither is kept alive. */
const tokens = new WeakMap<object, object>();

/** The primitives in a value, and its shape. `undefined` stands for a value too large to compare. */
export type Fingerprint = readonly unknown[] | undefined;

function tokenOf(instance: object): object {
  if (!tokens.has(instance)) tokens.set(instance, {});
  return tokens.get(instance)!;
}

/**
 * Looks into arrays and plain objects. An instance is looked into only if it is the value or an
 * array's item: one in a field is most often a reference to the rest of the game.
 */
export function fingerprint(value: unknown): Fingerprint {
  if (!isObject(value) && typeof value !== 'function') return [value];
  const print: unknown[] = [];
  const opened = new Map<object, number>([[value, 0]]);
  const add = (item: unknown, opensInstance: boolean): void => {
    const isData = Array.isArray(item) || isPlainObject(item);
    const opens = isData || (opensInstance && isObject(item));
    if (opens && !opened.has(item)) opened.set(item, opened.size);
    if (isData) print.push(Array.isArray(item) ? Array : Object, opened.get(item));
    else print.push(isObject(item) || typeof item === 'function' ? tokenOf(item) : item);
  };
  add(value, true);
  for (const container of opened.keys()) {
    const isArray = Array.isArray(container);
    const keys = isArray ? [] : Object.keys(container);
    const items: unknown[] = isArray ? container : Object.values(container);
    if (print.length + items.length > MAX_VALUES) return undefined;
    print.push(items.length, keys.join());
    for (const item of items) add(item, isArray);
  }
  return print;
}

export function sameFingerprint(a: Fingerprint, b: Fingerprint): boolean {
  return !!a && a.length === b?.length && a.every((value, index) => Object.is(value, b[index]));
}

/** Whether two values are one, or hold the same data. */
export function sameData(a: unknown, b: unknown): boolean {
  return Object.is(a, b) || sameFingerprint(fingerprint(a), fingerprint(b));
}
