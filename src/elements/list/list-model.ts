import { splitPath } from '../../core/data/path.js';
import { EMPTY_VIEW, type Entry, fieldOf, type ItemView } from '../../core/list/item-view.js';
import { type Moves, relocate } from '../../core/list/relocate.js';
import { parseSort, sortOrder } from '../../core/list/sort-order.js';
import type { WidgetCore } from '../base/widget-core.js';
import { dataOf } from '../column/column-data.js';
import type { HudColumn } from '../column/hud-column.js';
import { countOf, type Items, viewOf } from './items.js';
import { valuesOf } from './list-values.js';

/** How far from its likely places an item is looked for, where reading them all would be costly. */
const REACH = 256;
/** An array of up to this many items is searched whole. */
const SHORT_ARRAY = 10_000;

export interface ItemsChange {
  /** How many more items there are. */
  readonly growth: number;
  /** Whether they are sorted by something else. */
  readonly isResorted: boolean;
  follow(entries: readonly Entry[]): Moves;
}

/** A list's items in the order of its rows. */
export class ListModel {
  view: ItemView = EMPTY_VIEW;
  isStale = true;
  /** All the list's columns, whether they show or not. */
  columns: readonly HudColumn[] = [];
  #items: Items | undefined;
  #sort: string | undefined;
  #locale: string | undefined;

  constructor(private readonly core: WidgetCore) {}

  /** What reads a field: from the column of that field if it has items of its own, else from the item. */
  readerOf(field: string): (entry: Entry) => unknown {
    const path = splitPath(field);
    const column = this.columns.find((candidate) => candidate.field === field);
    return (entry) => fieldOf(column ? dataOf(column, entry) : entry.item, path);
  }

  /** Reads the items again if they may have changed. */
  update(): ItemsChange | undefined {
    const { core } = this;
    const { items, itemKey, sort } = valuesOf(core);
    const isResorted = sort !== this.#sort;
    const isReworded = sort !== undefined && core.locale !== this.#locale;
    const isStale = this.isStale || countOf(items) !== this.view.count;
    if (!isStale && !isResorted && !isReworded) return undefined;

    const sortsItself = !Array.isArray(items) && typeof items.sortBy === 'function';
    const order = sort === undefined ? undefined : parseSort(sort);
    if (sortsItself && (isResorted || (order && items !== this.#items))) {
      core.attempt('items.sortBy()', () => items.sortBy!(order?.field, !!order?.isDescending));
    }
    const unsorted = viewOf(core, items, itemKey);
    const growth = unsorted.count - this.view.count;
    const view = (order && !sortsItself && this.#sorted(unsorted, order)) || unsorted;
    this.view = view;
    this.isStale = false;
    [this.#items, this.#sort, this.#locale] = [items, sort, core.locale];

    // Sorting reads every item anyway. Items that are made on demand are never the same objects.
    const isShort = Array.isArray(items) && view.count <= SHORT_ARRAY;
    const isReadWhole = isShort || (!sortsItself && (!!order || isResorted));
    const reach = !itemKey && !Array.isArray(items) ? 0 : isReadWhole ? Infinity : REACH;
    return {
      growth,
      isResorted,
      follow: (entries) =>
        core.attempt('item-key', () => relocate(entries, view, growth, reach)) ?? new Map(),
    };
  }

  #sorted(
    view: ItemView,
    { field, isDescending }: ReturnType<typeof parseSort>,
  ): ItemView | undefined {
    const read = this.readerOf(field);
    const valueAt = (index: number): unknown => read(view.at(index));
    return this.core.attempt('sort', () =>
      view.inOrder(sortOrder(view.count, valueAt, isDescending, this.core.locale)),
    );
  }
}
