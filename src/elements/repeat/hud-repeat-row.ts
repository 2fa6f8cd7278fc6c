import { ReactiveElement } from 'lit';
import { activeElement, flatContains } from '../../browser/dom.js';
import type { Entry } from '../../core/list/item-view.js';
import type { Pinnable } from '../../core/list/reorder.js';
import type { PooledRow } from '../list/row-pool.js';
import { type RowOwner, RowScope } from '../list/row-scope.js';

/**
 * One row of a repeat. It is no widget, so those inside it belong to the widget round the repeat.
 *
 * @internal
 */
export class HudRepeatRow extends ReactiveElement implements PooledRow, Pinnable {
  #scope: RowScope | undefined;

  get entry(): Entry {
    return this.#scope!.entry!;
  }

  /** Moving it would take the page's focus, and with that a field's caret, undo and pre-edit. */
  get isPinned(): boolean {
    return flatContains(this, activeElement());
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
    // One without a scope came along with a clone of its repeat, which makes rows of its own.
    if (this.#scope) this.#scope.connect();
    else this.remove();
  }

  override disconnectedCallback(): void {
    this.#scope?.disconnect();
  }

  /** It never starts Lit's updates, so Lit's own promise would never resolve. */
  protected override getUpdateComplete(): Promise<boolean> {
    return Promise.resolve(true);
  }
}
