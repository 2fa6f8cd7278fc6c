import { canFocus, firstFocusable } from '../../core/input/focus-order.js';
import { type Heading, navigate } from '../../core/input/navigation.js';
import type { ActionInput, InputProcessor } from '../../core/input/processor.js';
import type { ListSelection } from '../../core/list/list-selection.js';
import { contains } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { CORE } from '../base/declarations.js';
import type { WidgetCore } from '../base/widget-core.js';
import type { ListRows } from './list-rows.js';
import { valuesOf } from './list-values.js';

/**
 * Moves focus between a list, its header and the controls in its rows. Directions never lead from a
 * widget to one inside it by themselves, nor to a row that has not been made.
 */
export class ListFocus implements InputProcessor {
  readonly actions = ['up', 'down', 'left', 'right'];

  constructor(
    private readonly core: WidgetCore,
    private readonly rows: () => ListRows,
    private readonly selection: ListSelection,
  ) {}

  onAction({ action, phase, player }: ActionInput): boolean {
    const { node } = this.core;
    const from = node.scene?.focus.of(player)[0]?.node;
    if (phase === 'release' || !from) return false;
    const { body, content } = this.rows();
    const header = content.frame.header?.[CORE].node;
    if (from === node) return this.#leadIn(action, player, header);
    if (contains(body, from)) return this.#leadOn(from, action as Heading, player);
    return action === 'down' && !!header && contains(header, from) && this.#focus(node, player);
  }

  /** Focus that is in one row goes along when another is clicked, or keys would act on the old one. */
  followClick(row: WidgetNode, player: number): void {
    const from = row.scene?.focus.of(player)[0]?.node;
    if (contains(this.rows().body, from) && !contains(row, from))
      this.#focus(firstFocusable(row, player), player);
  }

  /** From the list itself, up leads to the header, and onward to the cursor's row. */
  #leadIn(action: string, player: number, header: WidgetNode | undefined): boolean {
    const { pool, scrolling, content } = this.rows();
    const canSelect = valuesOf(this.core).selection !== 'none';
    if (action === 'up' && header && (canSelect || scrolling.position.y === 0)) {
      const sorted = content.table.columns.find((column) => column.order);
      const column = sorted && firstFocusable(sorted[CORE].node, player);
      return this.#focus(column ?? firstFocusable(header, player), player);
    }
    if (action !== (this.core.node.rtl ? 'left' : 'right')) return false;
    const row = pool.rows.find(({ entry }) => entry.index === this.selection.cursor);
    return this.#focus(row && firstFocusable(row[CORE].node, player), player);
  }

  /** From a control in a row, where no other lies that way. */
  #leadOn(from: WidgetNode, heading: Heading, player: number): boolean {
    const { node } = this.core;
    const { body, scrolling } = this.rows();
    const { navUp, navDown, navLeft, navRight } = from.values;
    const isOverridden = { up: navUp, down: navDown, left: navLeft, right: navRight }[heading];
    if (isOverridden || contains(body, navigate(from, heading, player))) return false;
    if (heading === 'left' || heading === 'right')
      return (heading === 'right') === node.rtl && this.#focus(node, player);
    // There may be controls beyond a run of rows that have none.
    const distance = scrolling.view.height / 2;
    return scrolling.scroller.scrollBy({ x: 0, y: heading === 'up' ? -distance : distance });
  }

  #focus(target: WidgetNode | undefined, player: number): boolean {
    if (!target || !canFocus(target, player)) return false;
    this.core.scope.stage?.input.focus(target, player);
    return true;
  }
}
