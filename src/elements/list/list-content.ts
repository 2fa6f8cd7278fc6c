import type { Size } from '../../core/geometry/rect.js';
import type { Scroller } from '../../core/input/scroller.js';
import { edgeSum, X, Y } from '../../core/layout/sizing.js';
import { type RowGeometry, type RowShape, tilesPerLine } from '../../core/list/row-geometry.js';
import { clamp } from '../../core/support/basics.js';
import { CORE } from '../base/declarations.js';
import type { WidgetCore } from '../base/widget-core.js';
import { HudColumn } from '../column/hud-column.js';
import type { HudListRow } from './hud-list-row.js';
import { countOf } from './items.js';
import { ListFrame } from './list-frame.js';
import { rowHeightOf, valuesOf } from './list-values.js';
import { type Presenter, presenterOf } from './presenter.js';
import { Table } from './table.js';

const DEFAULT_WIDTH = 280;
/** A list of tiles without a width is this many wide. */
const DEFAULT_TILES = 4;
/** A list without a height is as tall as its lines, up to this many. */
const DEFAULT_LINES = 8;
/** Room for what shows while there are no items. */
const EMPTY_HEIGHT = 108;

const LABEL = { look: 'list-cell', width: '100%', height: '100%', verticalAlign: 'middle' };
const LABELS = {
  row: { ...LABEL, overflow: 'ellipsis' },
  measured: { ...LABEL, overflow: 'wrap' },
  tile: { ...LABEL, overflow: 'ellipsis', textAlign: 'center' },
};

/** What a list's children and properties make of it: its columns, its parts and its rows' shape. */
export class ListContent {
  readonly frame: ListFrame;
  readonly table = new Table();
  /** With those that are hidden. */
  columns: readonly HudColumn[] = [];

  constructor(
    private readonly core: WidgetCore,
    private readonly onChange: () => void,
  ) {
    this.frame = new ListFrame(core);
  }

  get presenter(): Presenter {
    const { core } = this;
    const kind = valuesOf(core).tileWidth ? 'tile' : 'row';
    const label = LABELS[kind === 'row' && rowHeightOf(core) === 'auto' ? 'measured' : kind];
    return this.table.presenter ?? presenterOf(core, label, this.onChange);
  }

  /** Reads the list's children, and has the columns share its width. */
  read(rows: readonly HudListRow[], scroller: Scroller): void {
    const { core, frame, table } = this;
    const { element, node } = core;
    const { items, tileWidth } = valuesOf(core);
    const children = [...element.querySelectorAll(':scope > :not([slot=rows])')];
    this.columns = children.filter((child) => child instanceof HudColumn);
    const shown = tileWidth ? [] : this.columns.filter((column) => !column.hidden);
    if (table.setColumns(shown, this.onChange)) {
      node.invalidate('style');
      node.invalidate('layout');
      this.#showHeader(scroller);
    }
    const wasEmpty = frame.isShowingEmpty;
    frame.showEmpty(countOf(items) === 0 && children.some((child) => child.slot === 'empty'));
    if (wasEmpty !== frame.isShowingEmpty) node.invalidate('layout');
    if (!frame.header) return;
    const hasMoved = table.fit(frame.view.width, node.rtl);
    if (hasMoved)
      for (const row of [frame.header, ...rows]) row[CORE].node.layout.invalidateContent();
    if (table.isStale) table.alignCells(rows);
  }

  shapeOf(count: number, width = this.frame.view.width): RowShape {
    const { core, table } = this;
    const { tileWidth, gap } = valuesOf(core);
    return {
      count,
      width: table.presenter ? table.width : width,
      rowHeight: rowHeightOf(core),
      tileWidth,
      gap,
      rtl: core.node.rtl,
    };
  }

  /** The size of a list that is given none, when it may be `maxWidth` wide. */
  measure(maxWidth: number, geometry: RowGeometry): Size {
    const { core, frame, table } = this;
    const { insets } = frame;
    const { items, tileWidth, gap } = valuesOf(core);
    const tilesWidth = tileWidth && (tileWidth + gap) * DEFAULT_TILES - gap;
    const width = tilesWidth ?? (table.naturalWidth || DEFAULT_WIDTH);
    const shape = this.shapeOf(
      countOf(items),
      maxWidth < Infinity ? maxWidth - edgeSum(insets, X) : width,
    );
    const lines = clamp(Math.ceil(shape.count / tilesPerLine(shape)), 1, DEFAULT_LINES);
    const { rowHeight } = shape;
    const heights = rowHeight === 'auto' ? geometry.heights.sumBefore(lines) : lines * rowHeight;
    const height = frame.isShowingEmpty ? EMPTY_HEIGHT : heights + (lines - 1) * gap;
    return {
      width: width + edgeSum(insets, X),
      height: height + frame.headerHeight + edgeSum(insets, Y),
    };
  }

  #showHeader(scroller: Scroller): void {
    const { core, frame, table } = this;
    const last = frame.header;
    frame.showHeader(table.presenter && table.arranger, () => {
      core.node.invalidate('layout');
      this.onChange();
    });
    if (frame.header === last) return;
    // Focus on a column scrolls the rows sideways, and never up or down.
    frame.header?.addInputProcessor({
      reveal: (rect) => {
        const y = frame.body[CORE].node.scroll.y + frame.view.height / 2;
        scroller.show({ ...rect, y, height: 0 });
      },
    });
  }
}
