/** The method by which a list hears from one of its columns. */
export const COLUMN_CHANGED: unique symbol = Symbol('columnChanged');

/** Its cells' data or only their look has changed, or the user has sorted by it. */
export type ColumnChange = 'data' | 'look' | { readonly sort: string; readonly player: number };

/** A list, as its columns see it. */
export interface ColumnHolder {
  readonly sort: string | undefined;
  [COLUMN_CHANGED](change: ColumnChange): void;
}

export function holderOf({ parentElement }: Element): ColumnHolder | undefined {
  return parentElement && COLUMN_CHANGED in parentElement
    ? (parentElement as unknown as ColumnHolder)
    : undefined;
}
