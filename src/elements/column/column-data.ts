import { writeTo } from '../../core/data/nesting.js';
import { joinPath, readPath } from '../../core/data/path.js';
import { isStore } from '../../core/data/store.js';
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
    isItems(items) ? items.at(source) : readPath(items, [String(key)]),
  );
}

/** Takes a cell's edit to the column's own items. */
export function writeData(column: HudColumn, entry: Entry, path: string, value: unknown): void {
  const { items } = column;
  const slot = isItems(items) ? entry.source : String(entry.key);
  if (isStore(items)) writeTo(items, joinPath(slot, path), value);
  else if (!writeItem(column[CORE], slot, path, value)) return;
  holderOf(column)?.[COLUMN_CHANGED]('data');
}
