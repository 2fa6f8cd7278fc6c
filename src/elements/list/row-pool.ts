import type { Entry, ItemView } from '../../core/list/item-view.js';
import type { Moves } from '../../core/list/relocate.js';
import { alreadyInOrder } from '../../core/list/reorder.js';
import { clamp } from '../../core/support/basics.js';
import type { Presenter } from './presenter.js';

export interface PooledRow extends HTMLElement {
  readonly entry: Entry;
  /** `isRecycled` is false if the entry is the row's own item, changed or in another place. */
  show(entry: Entry, isRecycled: boolean): void;
}

export interface RowMaker<Row> {
  create(): Row;
  /** Whether a row that has lost its item may show another. */
  canRecycle(row: Row): boolean;
}

/** Rows of measured height vary in number as they scroll, so a few are kept out of the document. */
const MOST_SPARE = 16;

/** The rows that an element has made, in the order of their items, in the document too. */
export class RowPool<Row extends PooledRow> {
  rows: readonly Row[] = [];
  /** False while the document has them in another order. */
  isInOrder = true;
  #presenter: Presenter = { source: undefined };
  #spare: Row[] = [];
  /** The rows whose items have gone. */
  readonly #orphans = new Set<Row>();

  constructor(
    private readonly host: HTMLElement,
    private readonly maker: RowMaker<Row>,
  ) {}

  get entries(): Entry[] {
    return this.rows.map((row) => row.entry);
  }

  /** The rows that still have an item. */
  get living(): readonly Row[] {
    return this.#orphans.size > 0 ? this.rows.filter((row) => !this.#orphans.has(row)) : this.rows;
  }

  present(presenter: Presenter): void {
    if (presenter.source === this.#presenter.source) return;
    this.#presenter = presenter;
    for (const row of this.rows) row.remove();
    this.rows = [];
    this.#spare = [];
  }

  /** The items have changed, and each row stays with its own. Call `arrange` next. */
  follow(moves: Moves): void {
    for (const row of this.rows) {
      const entry = moves.get(row.entry);
      if (entry) this.#show(row, entry, false);
      else this.#orphans.add(row);
    }
  }

  /**
   * Makes `rows` stand for some rising indexes. A row whose item is among them is not touched, and
   * the others are recycled. Unless `mustOrder`, they may stay where they are in the document.
   * Returns whether any row has a new item.
   */
  arrange(indexes: readonly number[], view: ItemView, mustOrder = true): boolean {
    const last = this.rows.filter((row) => row.parentNode === this.host);
    const isSame = (row: Row, place: number): boolean => row.entry.index === indexes[place];
    const isWhole = last.length === indexes.length && last.length === this.rows.length;
    if (isWhole && this.#orphans.size === 0 && last.every(isSame)) {
      if (mustOrder && !this.isInOrder) this.#putInOrder(last);
      return false;
    }

    const byIndex = new Map(this.living.map((row) => [row.entry.index, row]));
    const kept = new Set(indexes.map((index) => byIndex.get(index)));
    const leaving = this.rows.filter((row) => !kept.has(row));
    const free = [...leaving.filter((row) => this.maker.canRecycle(row)), ...this.#spare];
    this.#orphans.clear();
    this.rows = indexes.map((index) => {
      const own = byIndex.get(index);
      const row = own ?? free.shift() ?? this.#create();
      if (!own) this.#show(row, view.at(index), true);
      return row;
    });
    // A spare row is of use only to an item that has none.
    this.#spare = free.slice(0, clamp(view.count - indexes.length, 0, MOST_SPARE));
    const used = new Set(this.rows);
    for (const row of leaving) if (!used.has(row)) row.remove();
    if (mustOrder) this.#putInOrder(last);
    else this.#putAnywhere();
    return true;
  }

  #show(row: Row, entry: Entry, isRecycled: boolean): void {
    row.show(entry, isRecycled);
    this.#presenter.update?.(row, entry);
  }

  #create(): Row {
    const row = this.maker.create();
    this.#presenter.create?.(row);
    return row;
  }

  #putAnywhere(): void {
    this.isInOrder = false;
    this.host.append(...this.rows.filter((row) => row.parentNode !== this.host));
  }

  /** Moving a row disconnects all that is in it, so as few are moved as can be. */
  #putInOrder(last: readonly Row[]): void {
    const known = new Set<Element>(last);
    const isRow = (child: Element): child is Row => known.has(child);
    const standing = this.isInOrder ? last : [...this.host.children].filter(isRow);
    const staying = alreadyInOrder(standing, this.rows);
    this.isInOrder = true;
    const firstStaying = this.rows.find((row) => staying.has(row)) ?? null;
    this.rows.forEach((row, place) => {
      if (staying.has(row)) return;
      const before = this.rows[place - 1];
      this.host.insertBefore(row, before ? before.nextSibling : firstStaying);
    });
  }
}
