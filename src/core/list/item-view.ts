import { readPath } from '../data/path.js';
import { isObject } from '../support/basics.js';

/** An item, and where it stands. */
export interface Entry {
  readonly item: unknown;
  /** Its place among the rows. */
  readonly index: number;
  /** Its place in the data, which sorting does not change. */
  readonly source: number;
  /** Its key field, or else `source`. */
  readonly key: unknown;
  /** Whether the key is the item's own, and so goes with it when it moves. */
  readonly isKeyed: boolean;
}

/** A key that came from an attribute is text, whatever the item's is, so keys compare as text. */
export function comparable(key: unknown): unknown {
  return isObject(key) ? key : String(key);
}

/** What an item is known by after the data has changed. */
export function identityOf({ isKeyed, key, item }: Entry): unknown {
  return isKeyed ? comparable(key) : item;
}

/** A field of an item. A plain value, such as a name or a number, is its own every field. */
export function fieldOf(item: unknown, path: readonly string[]): unknown {
  return isObject(item) ? readPath(item, path) : item;
}

/** Items in the order in which they show. It reads only those that it is asked for. */
export class ItemView {
  constructor(
    readonly count: number,
    private readonly read: (source: number) => unknown,
    private readonly keyPath?: readonly string[],
    /** The source of each row, if they are sorted. */
    private readonly order?: readonly number[],
  ) {}

  at(index: number): Entry {
    const source = this.order?.[index] ?? index;
    const item = this.read(source);
    const key = this.keyPath && fieldOf(item, this.keyPath);
    const isKeyed = key !== undefined && key !== null;
    return { item, index, source, key: isKeyed ? key : source, isKeyed };
  }

  inOrder(order: readonly number[]): ItemView {
    return new ItemView(this.count, this.read, this.keyPath, order);
  }

  /** The first row with a key, or -1. With a key field, this may read every item. */
  indexOfKey(key: unknown): number {
    if (!this.keyPath) {
      const source = Number(key);
      const isItem = Number.isInteger(source) && source >= 0 && source < this.count;
      return isItem ? (this.order?.indexOf(source) ?? source) : -1;
    }
    const wanted = comparable(key);
    for (let index = 0; index < this.count; index++) {
      if (comparable(this.at(index).key) === wanted) return index;
    }
    return -1;
  }
}

export const EMPTY_VIEW = new ItemView(0, () => undefined);

/** An entry whose key an earlier one has too. */
export function findDuplicate(entries: readonly Entry[]): Entry | undefined {
  const seen = new Set<unknown>();
  return entries.find(
    (entry) => entry.isKeyed && seen.size === seen.add(comparable(entry.key)).size,
  );
}
