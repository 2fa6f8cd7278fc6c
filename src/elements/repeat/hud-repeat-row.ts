import { ReactiveElement } from 'lit';
import type { Entry } from '../../core/list/item-view.js';
import type { PooledRow } from '../list/row-pool.js';
import { type RowOwner, RowScope } from '../list/row-scope.js';

/**
 * One row of a repeat. It is no widget, so those inside it belong to the widget round the repeat.
 *
 * @internal
 */
export class HudRepeatRow extends ReactiveElement implements PooledRow {
  #scope: RowScope | undefined;

  get entry(): Entry {
    return this.#scope!.entry!;
  }

  static create(owner: RowOwner): HudRepeatRow {
    const row = new HudRepeatRow();
    row.#scope = new RowScope(row, owner);
    return row;
  }

  show(entry: Entry, isRecycled: boolean): void {
    this.#scope!.show(entry, isRecycled);
    this.#scope!.showPlace();
  }

  override connectedCallback(): void {
    this.#scope?.connect();
  }

  override disconnectedCallback(): void {
    this.#scope?.disconnect();
  }
}
