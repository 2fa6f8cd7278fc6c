import { NO_EDGES } from '../../core/geometry/rect.js';
import type { Arranger } from '../../core/layout/arranger.js';
import { contentHeight } from '../../core/layout/content-size.js';
import { shownChildren } from '../../core/layout/flow.js';
import { columnWidths, type Span, spansOf, sum } from '../../core/list/column-spans.js';
import { sameItems } from '../../core/support/basics.js';
import { CORE } from '../base/declarations.js';
import { templateEdition } from '../base/templates.js';
import { widgetCoreOf } from '../base/widget-core.js';
import type { HudColumn } from '../column/hud-column.js';
import { HudListCell } from './hud-list-cell.js';
import type { Presenter } from './presenter.js';

/** What a column without a width counts for in a list without one. */
const NATURAL_WIDTH = 140;

function cellsOf(row: Element): HudListCell[] {
  return [...row.children].filter((child) => child instanceof HudListCell);
}

/** The columns of a list that show: where they lie, and the rows of cells that they make. */
export class Table {
  columns: readonly HudColumn[] = [];
  /** Absent while there are no columns. */
  presenter: Presenter | undefined;
  /** At least the list's own. */
  width = 0;
  /** A column has changed, in a way that its cells can follow. */
  isStale = false;
  /** All that cells are made from. */
  #makings: readonly unknown[] = [];
  #spans: readonly Span[] = [];

  /** Places the cells of a row, and the columns themselves in the header. */
  readonly arranger: Arranger = {
    flows: true,
    insets: () => NO_EDGES,
    contentWidth: () => this.width,
    contentHeight: (node) => {
      const heights = shownChildren(node).map((cell, place) =>
        contentHeight(cell, this.#spans[place]?.width ?? 0),
      );
      return Math.max(0, ...heights);
    },
    arrange: (node) => {
      const shown = shownChildren(node);
      for (const cell of node.children) {
        const { x = 0, width = 0 } = this.#spans[shown.indexOf(cell)] ?? {};
        cell.place(x, 0, width, node.height, true);
      }
    },
  };

  get naturalWidth(): number {
    return sum(
      this.columns.map(({ width }) => (typeof width === 'number' ? width : NATURAL_WIDTH)),
    );
  }

  /** Returns whether they make other cells than before. `onEdit` hears when a template changes. */
  setColumns(columns: readonly HudColumn[], onEdit: () => void): boolean {
    const makings = columns.flatMap((column) => [
      column,
      templateEdition(column, onEdit),
      !column.items,
    ]);
    if (sameItems(makings, this.#makings)) return false;
    this.#makings = makings;
    this.columns = columns;
    const presenter: Presenter = {
      source: makings,
      create: (row) => {
        widgetCoreOf(row)!.node.layout.arranger = this.arranger;
        row.append(...columns.map((column, place) => HudListCell.create(column, place)));
      },
      update: (row, entry) => cellsOf(row).forEach((cell) => cell.show(entry)),
    };
    this.presenter = columns.length > 0 ? presenter : undefined;
    return true;
  }

  /** Shares out the room. Returns whether any column has moved. */
  fit(room: number, rtl: boolean): boolean {
    const sizes = this.columns.map((column) => column[CORE].node.values);
    const widths = columnWidths(sizes, room);
    this.width = Math.max(room, sum(widths));
    const last = this.#spans;
    this.#spans = spansOf(widths, this.width, rtl);
    const isSame = ({ x, width }: Span, at: number): boolean =>
      x === last[at]?.x && width === last[at].width;
    return this.#spans.length !== last.length || !this.#spans.every(isSame);
  }

  alignCells(rows: readonly Element[]): void {
    this.isStale = false;
    for (const cell of rows.flatMap(cellsOf)) cell.align();
  }
}
