import { writeTo } from '../../core/data/nesting.js';
import { isNameable, joinPath, readKey, readPath } from '../../core/data/path.js';
import { DataStore, isStore } from '../../core/data/store.js';
import type { Entry } from '../../core/list/item-view.js';
import { CORE } from '../base/declarations.js';
import { isItems, writeItem } from '../list/items.js';
import { COLUMN_CHANGED, holderOf } from './column-holder.js';
import type { HudColumn } from './hud-column.js';

/** What a column's cell shows: its own item, by the row's index in the data or its key; else the row's. */
export function dataOf(column: HudColumn, { item, source, key }: Entry): unknown {
  const { items } = column;
  if (!items) return item;
  return column[CORE].attempt('items', () =>
    isItems(items) ? items.at(source) : valueAt(items, String(key)),
  );
}

/** A key is one name whatever it holds, since it may be a player's. */
function valueAt(items: object, key: string): unknown {
  return isNameable(key) ? readPath(items, [key]) : readKey(readPath(items, []), key);
}

/** No path leads to a key such as `Mr.Smith`, so all of the items are written, with it changed. */
function writeWhole(column: HudColumn, key: string, path: string, value: unknown): void {
  const items = column.items!;
  const draft = new DataStore<unknown>({ item: valueAt(items, key) });
  draft.set(joinPath('item', path), value);
  const changed = { ...(readPath(items, []) as object), [key]: draft.get('item') };
  if (isStore(items)) writeTo(items, '', changed);
  else if (!column[CORE].editInside('items', '', changed)) Reflect.set(items, key, changed[key]);
}

/** Takes a cell's edit to the column's own items. */
export function writeData(column: HudColumn, entry: Entry, path: string, value: unknown): void {
  const { items } = column;
  const slot = isItems(items) ? entry.source : String(entry.key);
  if (!isNameable(String(slot))) writeWhole(column, String(slot), path, value);
  else if (isStore(items)) writeTo(items, joinPath(slot, path), value);
  else if (!writeItem(column[CORE], slot, path, value)) return;
  holderOf(column)?.[COLUMN_CHANGED]('data');
}
