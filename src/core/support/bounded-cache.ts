/**
 * A cache that holds at most twice `limit` entries. Entries live in two generations, so a hit
 * costs one lookup and whatever is still in use survives a turnover.
 */
export class BoundedCache<Key, Value> {
  #young = new Map<Key, Value>();
  #old = new Map<Key, Value>();

  constructor(private readonly limit: number) {}

  /** The cached value, made by `create` if there is none. What throws is not cached. */
  obtain(key: Key, create: (key: Key) => Value): Value {
    let value = this.#young.get(key);
    if (value !== undefined) return value;
    value = this.#old.get(key) ?? create(key);
    if (this.#young.size >= this.limit) {
      this.#old = this.#young;
      this.#young = new Map();
    }
    this.#young.set(key, value);
    return value;
  }

  clear(): void {
    this.#young.clear();
    this.#old.clear();
  }
}

/** Wraps a pure parser so that reading the same text again costs one lookup. */
export function memoize<Value>(parse: (text: string) => Value): (text: string) => Value {
  const cache = new BoundedCache<string, Value>(256);
  return (text) => cache.obtain(text, parse);
}
