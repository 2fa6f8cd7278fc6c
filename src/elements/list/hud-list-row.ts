import { activeElement, flatContains } from '../../browser/dom.js';
import type { InputProcessor } from '../../core/input/processor.js';
import type { Entry } from '../../core/list/item-view.js';
import type { Pinnable } from '../../core/list/reorder.js';
import type { Painter } from '../../core/paint/painter.js';
import { forEachIn } from '../../core/tree/ancestry.js';
import { CORE } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';
import type { Semantics } from '../base/semantics.js';
import { cursorWatchersOf } from '../popup/invokers.js';
import { forgetItem } from './forget-item.js';
import type { PooledRow } from './row-pool.js';
import { type RowOwner, RowScope } from './row-scope.js';

export interface RowState {
  readonly kind: 'row' | 'tile' | 'cells';
  readonly count: number;
  /** Absent in a list without selection. */
  readonly isSelected: boolean | undefined;
  readonly isCurrent: boolean;
}

/** The width of the mark on the row that the keys act on. A tile's is as large as the tile. */
const CURSOR_WIDTH = 4;
/** Having this makes a press on any picture inside a row a press on the row. */
const TAKES_PRESSES: InputProcessor = { onPointer: () => undefined };

/**
 * One row of a list, which makes and recycles them. It serves `Item` and `Row` to what is inside it.
 *
 * @internal
 */
export class HudListRow extends HudWidget implements PooledRow, Pinnable {
  static override styleNames = ['list-row'];

  /** The height that its content asks for, once that is known for its item. */
  measuredHeight: number | undefined;
  /** Whether its list has made room for that height. */
  isSettled = false;
  #scope: RowScope | undefined;
  #state: RowState | undefined;
  #isPlaceStale = true;

  get entry(): Entry {
    return this.#scope!.entry!;
  }

  /** Moving it would take the page's focus, and with that a field's caret, undo and pre-edit. */
  get isPinned(): boolean {
    return flatContains(this, activeElement());
  }

  protected override get semantics(): Semantics {
    if (!this.#state) return {};
    const { kind, count, isSelected } = this.#state;
    const { index } = this.entry;
    // The header is a grid's first row.
    if (kind === 'cells')
      return { role: 'row', 'aria-selected': isSelected, 'aria-rowindex': index + 2 };
    return {
      role: isSelected === undefined ? 'listitem' : 'option',
      'aria-selected': isSelected,
      'aria-posinset': index + 1,
      'aria-setsize': count,
    };
  }

  static create(owner: RowOwner): HudListRow {
    const row = new HudListRow();
    row.#scope = new RowScope(row, owner);
    row.slot = 'rows';
    return row;
  }

  show(entry: Entry, isRecycled: boolean): void {
    if (isRecycled) {
      this.measuredHeight = undefined;
      this.isSettled = false;
      forEachIn(this[CORE].node, forgetItem);
    }
    this.#scope!.show(entry, isRecycled);
    this.#isPlaceStale = true;
  }

  showState(state: RowState): void {
    const { kind, count, isSelected, isCurrent } = state;
    const last = this.#state;
    const isSameKind = last?.kind === kind && last.count === count;
    const isSame = isSameKind && last.isSelected === isSelected && last.isCurrent === isCurrent;
    if (isSame && !this.#isPlaceStale) return;
    this.#state = state;
    this.#isPlaceStale = false;
    this.#scope!.showPlace({ selected: !!isSelected, current: isCurrent });
    this.setState('selected', !!isSelected);
    this.setState('current', isCurrent);
    if (kind !== last?.kind) this.look = kind === 'tile' ? 'list-tile' : undefined;
    if (isCurrent !== !!last?.isCurrent) this.#cursorMoved();
    const takesPresses = isSelected !== undefined;
    const { node } = this[CORE];
    if (takesPresses === node.processors.includes(TAKES_PRESSES)) node.invalidate('style');
    else if (takesPresses) this.addInputProcessor(TAKES_PRESSES);
    else this.removeInputProcessor(TAKES_PRESSES);
  }

  override connectedCallback(): void {
    // One without a scope came along with a clone of its list, which makes rows of its own.
    if (this.#scope) this.#scope.connect();
    else this.remove();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#scope?.disconnect();
  }

  protected override paint(painter: Painter): void {
    if (!this.#state?.isCurrent) return;
    const { bounds } = painter;
    const x = this[CORE].node.rtl ? bounds.width - CURSOR_WIDTH : 0;
    const mark = this.#state.kind === 'tile' ? bounds : { ...bounds, x, width: CURSOR_WIDTH };
    painter.box(mark, this.resolveLook('cursor'));
  }

  #cursorMoved(): void {
    const { stage } = this[CORE].scope;
    this.requestPaint();
    for (const watcher of stage ? cursorWatchersOf(stage) : []) watcher();
  }
}
