import type { WidgetNode } from '../../core/tree/node.js';
import { coreOf } from '../base/widget-core.js';

/** What the row round a widget shows. Outside a list or a repeat, all three are absent. */
export interface RowPlace {
  readonly item: unknown;
  readonly index: number | undefined;
  readonly key: unknown;
}

export function rowPlaceOf(node: WidgetNode): RowPlace {
  const { stores } = coreOf(node).scope;
  const row = stores.get('Row');
  const index = row?.get('index') as number | undefined;
  return { item: stores.get('Item')?.get(''), index, key: row?.get('key') };
}

/** A list gives its rows other items. A key that is only the index passes to the next item too. */
export function showsSameItem(before: RowPlace, now: RowPlace): boolean {
  return before.item === now.item || (before.key === now.key && now.key !== now.index);
}
