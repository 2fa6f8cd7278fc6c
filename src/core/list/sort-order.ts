export interface Sort {
  readonly field: string;
  readonly isDescending: boolean;
}

/** Reads `score` or `-score`. */
export function parseSort(text: string): Sort {
  const isDescending = text.startsWith('-');
  return { field: isDescending ? text.slice(1) : text, isDescending };
}

/** A number, a text, or nothing for a value that has no place in an order. */
function sortable(value: unknown): number | string | undefined {
  if (typeof value === 'string') return value;
  const isNumeric = value instanceof Date || ['number', 'bigint', 'boolean'].includes(typeof value);
  return isNumeric && !Number.isNaN(Number(value)) ? Number(value) : undefined;
}

/**
 * The indexes of `count` values, in their order. Numbers come before texts, which follow the
 * language and put "Slot 2" before "Slot 10". Missing values come last either way, and equal ones
 * keep their order. Each value is read once.
 */
export function sortOrder(
  count: number,
  valueAt: (index: number) => unknown,
  isDescending: boolean,
  locale?: string,
): number[] {
  const values = Array.from({ length: count }, (_, index) => sortable(valueAt(index)));
  const collator = new Intl.Collator(locale, { numeric: true });
  const compare = (a: number | string, b: number | string): number => {
    if (a === b) return 0;
    if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
    return typeof b === 'number' ? 1 : collator.compare(a, b);
  };
  const sign = isDescending ? -1 : 1;
  return [...values.keys()].sort((first, second) => {
    const a = values[first];
    const b = values[second];
    if (a === undefined || b === undefined)
      return Number(a === undefined) - Number(b === undefined);
    return sign * compare(a, b);
  });
}
