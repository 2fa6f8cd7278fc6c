import { joinPath, readPath, splitPath } from '../../core/data/path.js';
import { expected, HudError, quote } from '../../core/errors.js';
import { type Entry, findDuplicate, ItemView } from '../../core/list/item-view.js';
import { isObject } from '../../core/support/basics.js';
import { parseJson } from '../../core/values/json.js';
import { grammarType, type PropertyType } from '../../core/values/types.js';
import type { ElementCore } from '../base/element-core.js';

/** An array, or anything that can give its items one at a time. Only those in view are asked for. */
export interface Items<Item = unknown> {
  readonly length: number;
  at(index: number): Item | undefined;
  /** Puts them in order, so that a list need not read them all to do so. No field means no order. */
  sortBy?(field: string | undefined, isDescending: boolean): void;
}

export const NO_ITEMS: readonly never[] = Object.freeze([]);

export function isItems(value: unknown): value is Items {
  return isObject(value) && typeof value.length === 'number' && typeof value.at === 'function';
}

export const itemsType: PropertyType<Items> = {
  parse(input) {
    const items = typeof input === 'string' ? parseJson(input) : input;
    if (isItems(items)) return items;
    throw expected('an array, or an object with `length` and `at(index)`');
  },
};

export const fieldType = grammarType(splitPath);

export function countOf({ length }: Items): number {
  return length > 0 && length < Infinity ? Math.floor(length) : 0;
}

/** The items of an element, with their keys, in their own order. */
export function viewOf(core: ElementCore, items: Items, itemKey: string | undefined): ItemView {
  const read = (source: number): unknown => core.attempt('items.at()', () => items.at(source));
  return new ItemView(countOf(items), read, itemKey ? splitPath(itemKey) : undefined);
}

export function checkKeys(core: ElementCore, entries: readonly Entry[]): void {
  const duplicate = findDuplicate(entries);
  if (!duplicate) return;
  const cause = `several items have the key ${quote(duplicate.key)}, so they count as one`;
  const remedy = 'Name a field in item-key that differs for each item.';
  core.report(new HudError('duplicate-key', `${cause}. ${remedy}`), 'duplicate-key');
}

/**
 * Takes a row's edit to the store that an element's `items` are bound to, or else into the item
 * itself. `slot` is the item's index or key there. Returns whether it was written in place, which
 * nothing announces.
 */
export function writeItem(
  core: ElementCore,
  slot: string | number,
  path: string,
  value: unknown,
): boolean {
  const items = core.values.current.items;
  // A path cannot lead into a source that makes its items on demand.
  const isOnDemand = isItems(items) && !Array.isArray(items);
  if (!isOnDemand && core.editInside('items', joinPath(slot, path), value)) return false;
  const keys = [...splitPath(path)];
  const last = keys.pop();
  const item = isItems(items) ? items.at(Number(slot)) : readPath(items, [String(slot)]);
  const holder = last === undefined ? items : readPath(item, keys);
  const isRefused = last === undefined && isOnDemand;
  if (!isObject(holder) || isRefused || !Reflect.set(holder, last ?? slot, value)) {
    throw new HudError('read-only', 'this item cannot be written to. Bind the items to a store.');
  }
  return true;
}
