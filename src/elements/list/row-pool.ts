import { HudListRow, type RowOwner } from './hud-list-row.js';
import type { Presenter } from './presenter.js';

/** The rows that a list has made, in the order of their items, in the document too. */
export class RowPool {
  rows: HudListRow[] = [];
  #source: unknown;

  constructor(
    private readonly list: HTMLElement,
    private readonly owner: RowOwner,
  ) {}

  /**
   * Makes `rows` stand for `count` items from `first`. A row whose item is still among them is not
   * touched; the others go round to the far end. Returns the rows that need an item.
   */
  arrange(first: number, count: number, presenter: Presenter): Set<HudListRow> {
    if (presenter.source !== this.#source) {
      this.#source = presenter.source;
      for (const row of this.rows.splice(0)) row.remove();
    }
    const stays = ({ index }: HudListRow): boolean => index >= first && index < first + count;
    const kept = this.rows.filter(stays);
    const spare = this.rows.filter((row) => !stays(row));
    // After a jump no row stays, and all of them are already in order.
    const inPlace = kept.length > 0 ? kept : spare.splice(0, count);
    const take = (): HudListRow => spare.shift() ?? this.#create(presenter);
    const before = Array.from({ length: kept[0] ? kept[0].index - first : 0 }, take);
    const after = Array.from({ length: count - before.length - inPlace.length }, take);
    for (const row of spare) row.remove();
    if (before.length > 0) kept[0]!.before(...before);
    if (after.length > 0) this.list.append(...after);
    this.rows = [...before, ...inPlace, ...after];
    return new Set(this.rows.filter((row) => !kept.includes(row)));
  }

  #create(presenter: Presenter): HudListRow {
    const row = new HudListRow();
    row.owner = this.owner;
    presenter.create?.(row);
    return row;
  }
}
