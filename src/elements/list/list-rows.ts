import { HudError } from '../../core/errors.js';
import { NO_EDGES, type Size } from '../../core/geometry/rect.js';
import { contentHeight } from '../../core/layout/content-size.js';
import type { LayoutNode } from '../../core/layout/layout-node.js';
import type { Entry } from '../../core/list/item-view.js';
import type { ListSelection } from '../../core/list/list-selection.js';
import { type Range, RowGeometry } from '../../core/list/row-geometry.js';
import { positionShowing, ScrollPlace } from '../../core/list/scroll-place.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { Task } from '../../core/tree/pipeline.js';
import { CORE } from '../base/declarations.js';
import type { WidgetCore } from '../base/widget-core.js';
import { Scrolling } from '../scroll-view/scrolling.js';
import { isInHand, rowsWithFocus } from './held-rows.js';
import { HudListRow } from './hud-list-row.js';
import { checkKeys, writeItem } from './items.js';
import { ListContent } from './list-content.js';
import { type ItemsChange, ListModel } from './list-model.js';
import { valuesOf } from './list-values.js';
import { RowOrder } from './row-order.js';
import { RowPool } from './row-pool.js';

/** A list that shows more rows than this is a mistake, and making them all would stop the page. */
const MAX_ROWS = 1000;

function indexesIn([first, end]: Range): number[] {
  return Array.from({ length: end - first }, (_, step) => first + step);
}

/**
 * Keeps a list's rows in step with its items, its size and its position. It runs before layout,
 * which places the rows and measures them, and again after that if what they measure is news.
 */
export class ListRows implements Task {
  readonly geometry = new RowGeometry();
  readonly model: ListModel;
  readonly content: ListContent;
  readonly scrolling: Scrolling;
  readonly pool: RowPool<HudListRow>;
  /** The row that is to be brought into view. */
  goal: number | undefined;
  /** Whether `scrollY` has been assigned, which outranks keeping the place. */
  isPositionGiven = false;
  readonly #order: RowOrder;
  #hasHadItems = false;
  #viewHeight = 0;

  constructor(
    private readonly core: WidgetCore,
    private readonly selection: ListSelection,
  ) {
    this.model = new ListModel(core);
    this.content = new ListContent(core, () => this.invalidate());
    this.#order = new RowOrder(core, () => this.invalidate());
    const owner = {
      reported: new Set<string>(),
      write: ({ source }: Entry, path: string, value: unknown) => {
        if (writeItem(core, source, path, value)) this.itemsChanged();
      },
    };
    this.pool = new RowPool(core.element, {
      create: () => HudListRow.create(owner),
      // Focus or a press would stay on it, and so pass to an item that nobody chose.
      canRecycle: ({ [CORE]: { node } }) =>
        !rowsWithFocus(this.body).includes(node) && !isInHand(node),
    });
    this.scrolling = new Scrolling(core, {
      node: this.body,
      view: () => this.content.frame.view,
      barArea: () => this.content.frame.barArea,
      size: () => this.#size,
    });
    this.body.layout.arranger = {
      flows: true,
      insets: () => NO_EDGES,
      contentWidth: () => 0,
      contentHeight: () => 0,
      arrange: (body) => this.#placeRows(body),
    };
  }

  get body(): WidgetNode {
    return this.content.frame.body[CORE].node;
  }

  get #size(): Size | undefined {
    const { shape, height } = this.geometry;
    const width = this.content.table.presenter ? shape.width : 0;
    return this.#hasHadItems ? { width, height } : undefined;
  }

  invalidate(): void {
    this.core.node.scene?.pipeline.schedule(this);
  }

  itemsChanged(): void {
    this.model.isStale = true;
    this.core.node.invalidate('layout');
    this.core.node.invalidate('style');
    this.invalidate();
  }

  run(): void {
    const { core, geometry, model, content, pool, scrolling } = this;
    if (!core.isPresent || !core.node.layout.hasBox) return;
    const { entries } = pool;
    const settled = this.#settledEntries();
    scrolling.refresh();
    // A view that has just changed its height was at its end if it was at either height.
    const viewHeight = Math.max(this.#viewHeight, scrolling.view.height);
    const place = new ScrollPlace(geometry, scrolling.position.y, viewHeight, settled);
    // Until the last row has been measured, where the end lies is a guess.
    const isEndUnsure = geometry.isMeasured && settled.at(-1)?.index !== geometry.shape.count - 1;

    content.read(pool.rows, scrolling.scroller);
    pool.present(content.presenter);
    model.columns = content.columns;
    const change = model.update();
    if (change) this.#follow(change, entries, place);
    const isReshaped = geometry.reshape(content.shapeOf(model.view.count));
    const isRemeasured = this.#takeMeasurements();
    const { current } = this.selection;
    if (change && current) this.selection.follow(change.follow([current]));
    this.#hasHadItems ||= model.view.count > 0;
    this.#viewHeight = scrolling.view.height;

    this.#scroll(place, isEndUnsure && !change && place.y > 0);
    content.frame.place();
    // Tab goes through rows in the document's order.
    const mustOrder = !this.#order.canWait() || !!change || rowsWithFocus(this.body).length > 0;
    const isRefilled = pool.arrange(this.#wantedIndexes(), model.view, mustOrder);
    if (!pool.isInOrder) this.#order.wait();
    if (change || isRefilled) checkKeys(core, pool.entries);
    if (change || isReshaped || isRemeasured || isRefilled) this.body.layout.invalidateContent();
    // The scrollbar shows the content's height, and a list without a height follows it.
    if (isReshaped || isRemeasured) core.node.invalidate('layout');
    // A row's box is placed from the top of the view, so that no box lies further than CSS can say.
    for (const row of pool.rows) row[CORE].moved();
    this.#showStates();
  }

  #settledEntries(): Entry[] {
    const { isMeasured } = this.geometry;
    return this.pool.rows.filter((row) => !isMeasured || row.isSettled).map((row) => row.entry);
  }

  #follow(change: ItemsChange, entries: readonly Entry[], place: ScrollPlace): void {
    const moves = change.follow(entries);
    this.pool.follow(moves);
    // A new order keeps the position, and not the rows.
    place.follow(change.isResorted ? new Map() : moves, change.growth);
  }

  /** Returns whether any line has a new height. */
  #takeMeasurements(): boolean {
    const { geometry } = this;
    if (!geometry.isMeasured) return false;
    const tallest = new Map<number, number>();
    for (const row of this.pool.living) {
      if (row.measuredHeight === undefined) continue;
      const line = geometry.lineOf(row.entry.index);
      tallest.set(line, Math.max(row.measuredHeight, tallest.get(line) ?? 0));
      row.isSettled = true;
    }
    return [...tallest].filter(([line, height]) => geometry.heights.set(line, height)).length > 0;
  }

  #scroll(place: ScrollPlace, holdsEnd: boolean): void {
    const { geometry, scrolling, goal } = this;
    const { stick, scrollY } = valuesOf(this.core);
    const { count } = geometry.shape;
    const sticks = stick === 'end';
    let { y } = place;
    if (this.isPositionGiven) this.isPositionGiven = count === 0 && scrollY > 0;
    else if (place.isAtEnd && (sticks || holdsEnd))
      y = Math.max(0, geometry.height - this.#viewHeight);
    // At its very top, a list shows what is put before its first row, as a page does.
    else if (y > 0 || sticks) y = place.resolve();
    if (goal !== undefined) {
      if (count > 0) y = positionShowing(geometry, goal, y, this.#viewHeight);
      const isSettled = this.#settledEntries().some(({ index }) => index === goal);
      if (!geometry.isMeasured || isSettled || goal >= count) this.goal = undefined;
    }
    scrolling.refresh();
    if (y !== place.y) scrolling.scrollTo({ x: scrolling.position.x, y });
  }

  /**
   * The rows in view, and those that must outlast being scrolled away: the cursor's, any that is in
   * hand, and any with focus, together with its neighbours, to which a direction leads.
   */
  #wantedIndexes(): number[] {
    const { core, geometry } = this;
    const [first, fullEnd] = geometry.rowsIn(this.scrolling.position.y, this.#viewHeight);
    const end = Math.min(fullEnd, first + MAX_ROWS);
    if (end < fullEnd) {
      const message = `it would show more than ${MAX_ROWS} rows at once. Give it a smaller height.`;
      core.report(new HudError('limit-exceeded', message));
    }
    const kept: number[] = [];
    const keep = (index: number, reach: number): void => {
      const line = geometry.lineOf(index);
      kept.push(...indexesIn(geometry.rowsOf(line - reach, line + reach + 1)).slice(0, MAX_ROWS));
    };
    const focused = rowsWithFocus(this.body);
    for (const row of this.pool.living) {
      const { index } = row.entry;
      const { node } = row[CORE];
      if (focused.includes(node)) keep(index, 1);
      else if ((index < first || index >= end) && isInHand(node)) keep(index, 0);
    }
    const { current } = this.selection;
    if (current && core.node.states.includes('focused')) keep(current.index, 0);
    const inView = indexesIn([first, end]);
    return kept.length > 0 ? [...new Set([...inView, ...kept])].sort((a, b) => a - b) : inView;
  }

  #placeRows(body: LayoutNode): void {
    const { geometry } = this;
    for (const row of this.pool.rows) {
      const { layout } = row[CORE].node;
      if (layout.parent !== body) continue;
      const { x, y, width, height } = geometry.rectOf(row.entry.index);
      if (geometry.isMeasured) {
        // Rows without height would never fill the view.
        const measured = Math.max(1, contentHeight(layout, width));
        if (measured !== row.measuredHeight) this.invalidate();
        row.measuredHeight = measured;
      }
      layout.place(x, y, width, height, true);
    }
  }

  #showStates(): void {
    const { core, selection, pool } = this;
    const { element, node } = core;
    const { count, tileWidth } = this.geometry.shape;
    const kind = this.content.table.presenter ? 'cells' : tileWidth ? 'tile' : 'row';
    const canSelect = valuesOf(core).selection !== 'none';
    selection.notice(pool.entries);
    const cursor = canSelect && node.states.includes('focused') ? selection.cursor : -1;
    const current = pool.rows.find((row) => row.entry.index === cursor) ?? null;
    for (const row of pool.rows) {
      const isSelected = canSelect ? selection.isSelected(row.entry.key) : undefined;
      row.showState({ kind, count, isSelected, isCurrent: row === current });
    }
    if (element.ariaActiveDescendantElement !== current)
      element.ariaActiveDescendantElement = current;
  }
}
