/** Limits `value` to a range. When the limits cross, `min` wins, as in CSS. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

export function mix(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Whether this is an object such as JSON makes: no array, and no instance of a class. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function removeFrom<Item>(list: Item[], item: Item): void {
  const index = list.indexOf(item);
  if (index >= 0) list.splice(index, 1);
}

export function sameItems<Item>(
  a: readonly Item[],
  b: readonly Item[],
  same: (a: Item, b: Item) => boolean = Object.is,
): boolean {
  return a.length === b.length && a.every((item, index) => same(item, b[index]!));
}

/** Splits at white space, except inside brackets: `1 rgb(0 0 0)` is two words. */
export function splitWords(text: string): string[] {
  const words: string[] = [];
  let depth = 0;
  for (const piece of text.split(/\s+/)) {
    if (depth > 0) words.push(`${words.pop()!} ${piece}`);
    else if (piece) words.push(piece);
    depth += piece.split('(').length - piece.split(')').length;
  }
  return words;
}
