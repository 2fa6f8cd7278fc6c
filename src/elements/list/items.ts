import { readPath, splitPath } from '../../core/data/path.js';
import { expected } from '../../core/errors.js';
import { isObject } from '../../core/support/basics.js';
import { parseJson } from '../../core/values/json.js';
import type { PropertyType } from '../../core/values/types.js';

/** An array, or anything that can give its items one at a time. Only those in view are asked for. */
export interface Items<Item = unknown> {
  readonly length: number;
  at(index: number): Item | undefined;
}

export const NO_ITEMS: readonly never[] = Object.freeze([]);

export const itemsType: PropertyType<Items> = {
  parse(input) {
    const items = typeof input === 'string' ? parseJson(input) : input;
    if (isObject(items) && typeof items.length === 'number' && typeof items.at === 'function') {
      return items as unknown as Items;
    }
    throw expected('an array, or an object with `length` and `at(index)`');
  },
};

/** An array of keys. One key alone, or its text, is taken for an array of one. */
export const keysType: PropertyType<readonly unknown[]> = {
  parse(input) {
    const keys = typeof input === 'string' && /^\s*\[/.test(input) ? parseJson(input) : input;
    return Array.isArray(keys) ? (keys as unknown[]) : [keys];
  },
};

export function countOf({ length }: Items): number {
  return length > 0 && length < Infinity ? Math.floor(length) : 0;
}

/** An item's `field`, or its index if no field is named or it has none. */
export function keyOf(item: unknown, index: number, field: string | undefined): unknown {
  return (field ? readPath(item, splitPath(field)) : undefined) ?? index;
}

/** A key that came from an attribute is text, whatever the item's is. */
export function sameKey(a: unknown, b: unknown): boolean {
  return a === b || (!isObject(a) && !isObject(b) && String(a) === String(b));
}
