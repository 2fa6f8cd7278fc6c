import { splitPath } from '../../core/data/path.js';
import { expected } from '../../core/errors.js';
import type { SelectionMode } from '../../core/list/list-selection.js';
import { DEFAULT_ROW_HEIGHT } from '../../core/list/row-geometry.js';
import { parseSort } from '../../core/list/sort-order.js';
import { mix } from '../../core/support/basics.js';
import { parseJson } from '../../core/values/json.js';
import { toUnits } from '../../core/values/number.js';
import { grammarType, type PropertyType } from '../../core/values/types.js';
import type { WidgetCore } from '../base/widget-core.js';
import type { Items } from './items.js';

/** A list's own properties. */
interface ListValues {
  readonly items: Items;
  readonly itemKey: string | undefined;
  readonly rowHeight: number | 'auto';
  readonly tileWidth: number | undefined;
  readonly gap: number;
  readonly padding: string | undefined;
  readonly selection: SelectionMode;
  readonly sort: string | undefined;
  readonly stick: 'start' | 'end';
  readonly typeAhead: string | undefined;
  readonly scrollY: number;
}

/** Those that are in effect, animation included. */
export function valuesOf(list: WidgetCore): ListValues {
  return list.values.current as unknown as ListValues;
}

/** Tiles are square unless they are given a height. */
export function rowHeightOf(list: WidgetCore): number | 'auto' {
  const { rowHeight, tileWidth = DEFAULT_ROW_HEIGHT } = valuesOf(list);
  return list.values.isSet('rowHeight') ? rowHeight : tileWidth;
}

export const rowHeightType: PropertyType<number | 'auto'> = {
  parse(input) {
    if (typeof input === 'string' && /^\s*auto\s*$/i.test(input)) return 'auto';
    const height = toUnits(input);
    if (height !== undefined && height >= 1) return height;
    throw expected('a height of 1 or more in units, or "auto"');
  },
  mix(from, to, progress) {
    if (from === 'auto' || to === 'auto') return progress < 0.5 ? from : to;
    return Math.max(1, mix(from, to, progress));
  },
};

/** An array of keys. One key alone, or its text, is taken for an array of one. */
export const keysType: PropertyType<readonly unknown[]> = {
  parse(input) {
    const keys = typeof input === 'string' && /^\s*\[/.test(input) ? parseJson(input) : input;
    return Array.isArray(keys) ? (keys as unknown[]) : [keys];
  },
};

export const sortType = grammarType((text) => splitPath(parseSort(text).field));
