import type { CSSResultGroup } from 'lit';
import type { Size } from '../../core/geometry/rect.js';
import { KEYBOARD } from '../../core/input/held-input.js';
import { hasPointerProcessor } from '../../core/input/press.js';
import type { Arranger } from '../../core/layout/arranger.js';
import { freeArranger } from '../../core/layout/free-arranger.js';
import { paddingType } from '../../core/layout/stack-types.js';
import {
  ListSelection,
  SELECTION_MODES,
  type SelectionMode,
} from '../../core/list/list-selection.js';
import { DEFAULT_ROW_HEIGHT } from '../../core/list/row-geometry.js';
import type { Painter } from '../../core/paint/painter.js';
import { clamp } from '../../core/support/basics.js';
import { closest, contains, isDisabled } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import {
  functionType,
  keywordType,
  nonNegativeType,
  numberFrom,
  numberType,
} from '../../core/values/types.js';
import { boxStyles, maskStyles } from '../base/box-styles.js';
import { observeContent } from '../base/content-observer.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { sourceOf } from '../base/find-widget.js';
import { HudControl } from '../base/hud-control.js';
import type { Semantics } from '../base/semantics.js';
import { widgetCoreOf } from '../base/widget-core.js';
import { COLUMN_CHANGED, type ColumnChange } from '../column/column-holder.js';
import { HudActivateEvent, playerOf } from '../events.js';
import type { HudListRow } from './hud-list-row.js';
import { countOf, fieldType, type Items, itemsType, NO_ITEMS } from './items.js';
import { ListFocus } from './list-focus.js';
import { ListRows } from './list-rows.js';
import { ListTyping } from './list-typing.js';
import { keysType, rowHeightType, sortType } from './list-values.js';
import type { RenderRow } from './presenter.js';
import { HudSortEvent } from './sort-event.js';

/** A list's parts follow its size, so they must not add to it. */
const listArranger: Arranger = {
  ...freeArranger,
  contentWidth: ({ host }) => host.measure(Infinity).width,
  contentHeight: ({ host }, width) => host.measure(width).height,
};

/** Those that the rows follow, and that do not restyle the list, which they follow too. */
const ROW_PROPERTIES = new Set(['padding', 'selected', 'stick', 'scrollX', 'scrollY']);

/**
 * Shows any number of items in rows, tiles or columns. It makes only the rows in view, and recycles
 * them as it scrolls. Inside a row, `Item` is its data and `Row:index` its place.
 *
 * @tag hud-list
 * @slot - A `<template>` for the content of a row, or `<hud-column>`s.
 * @slot empty - What shows while there are no items.
 * @fires {HudActivateEvent} hud-activate - A row was chosen by `accept` or a double click.
 * @fires {HudSortEvent} hud-sort - The user sorted it by a column.
 */
export class HudList extends HudControl {
  static override styleNames = ['list'];
  static override styles: CSSResultGroup = [boxStyles, maskStyles];

  /** An array, or an object with `length` and `at(index)`. */
  @hudProperty({ type: itemsType, affects: 'none', initial: NO_ITEMS }) items!: Items;
  /** The field that identifies an item. Its index in `items` does by default. */
  @hudProperty({ type: fieldType, affects: 'none' }) itemKey: string | undefined;
  /** The height of each row in units, or `auto` to measure them. Tiles are square by default. */
  @hudProperty({ type: rowHeightType, affects: 'layout', initial: DEFAULT_ROW_HEIGHT })
  rowHeight!: number | 'auto';
  /** Shows tiles of this width, as many to a line as fit, in place of rows or columns. */
  @hudProperty({ type: numberFrom(1), affects: 'layout' }) tileWidth: number | undefined;
  /** The room between rows or tiles, in units. */
  @hudProperty({ type: nonNegativeType, affects: 'layout', initial: 0 }) gap!: number;
  /** One to four lengths between its sides and its rows. Its style's by default. */
  @hudProperty({ type: paddingType, affects: 'layout' }) padding: string | undefined;
  /** How many rows the user can select. */
  @hudProperty({ type: keywordType(SELECTION_MODES), affects: 'style', initial: 'single' })
  selection!: SelectionMode;
  /** The keys of the selected items. */
  @hudProperty({ type: keysType, affects: 'none', initial: NO_ITEMS })
  selected!: readonly unknown[];
  /** The field that orders the rows. With `-` before it, they descend. */
  @hudProperty({ type: sortType, affects: 'style' }) sort: string | undefined;
  /** With `end`, it starts at its end and stays there as items come, until it is scrolled away. */
  @hudProperty({ type: keywordType(['start', 'end']), affects: 'none', initial: 'start' })
  stick!: 'start' | 'end';
  /** The field in which typing finds a row, or `none`. By default, the first text that rows show. */
  @hudProperty({ type: fieldType, affects: 'none' }) typeAhead: string | undefined;
  /** How far columns that are wider than it have scrolled, from the side where lines start. */
  @hudProperty({ type: numberType, affects: 'none', initial: 0 }) scrollX!: number;
  /** How far it has scrolled down, in units. */
  @hudProperty({ type: numberType, affects: 'none', initial: 0 }) scrollY!: number;
  /** Gives a row's content from its item and its index, in place of a `<template>`. */
  @hudProperty({ type: functionType, affects: 'style' }) renderRow: RenderRow | undefined;

  readonly #selection: ListSelection = new ListSelection({
    geometry: () => this.#rows.geometry,
    mode: () => this.selection,
    entryAt: (index) => this.#rows.model.view.at(index),
    indexOfKey: (key) => this.#rows.model.view.indexOfKey(key),
    selected: () => this.selected,
    page: () => {
      const { geometry, scrolling } = this.#rows;
      return geometry.wholeRowsIn(scrolling.position.y, scrolling.view.height);
    },
    isFocused: (player) => this[CORE].node.states.includes(`player-${player}`),
    isExtending: () =>
      ['ShiftLeft', 'ShiftRight'].some((binding) =>
        this[CORE].scope.stage?.input.devices.held.isDown({ device: KEYBOARD, binding }),
      ),
    select: (keys, player) => {
      this.editValue('selected', keys, player);
      this.commitValue('selected', keys, player);
    },
    activate: ({ item, index, key }, player) =>
      this.dispatchEvent(new HudActivateEvent(item, index, key, player)),
    cursorMoved: (reveal) =>
      reveal ? this.scrollToIndex(this.#selection.cursor) : this.#rows.invalidate(),
  });
  readonly #rows: ListRows;
  readonly #focus: ListFocus;

  constructor() {
    super();
    const core = this[CORE];
    core.node.layout.arranger = listArranger;
    // These are offered keys in this order, and all before the scrolling is.
    this.addInputProcessor(new ListTyping(core, () => this.#rows, this.#selection));
    this.addInputProcessor(this.#selection);
    this.#focus = new ListFocus(core, () => this.#rows, this.#selection);
    this.addInputProcessor(this.#focus);
    this.#rows = new ListRows(core, this.#selection);
    observeContent(this, () => this.#rows.invalidate());
    this.addEventListener('click', (event) => this.#onClick(event));
    this.addEventListener('hud-focus', (event) => this.#onFocus(event));
  }

  /** Scrolls just far enough to show a row whole. */
  scrollToIndex(index: number): void {
    if (typeof index !== 'number' || Number.isNaN(index)) {
      throw new TypeError(`scrollToIndex() takes a row's index, not "${String(index)}".`);
    }
    const { stage, scene } = this[CORE].scope;
    const rows = this.#rows;
    stage?.update(scene);
    rows.scrolling.scroller.stop();
    rows.goal = clamp(Math.floor(index), 0, countOf(this.items) - 1);
    rows.invalidate();
    stage?.update(scene);
  }

  /** Reads the items again. Call it after changing them in place. */
  refresh(): void {
    this.#rows.itemsChanged();
  }

  /** @internal */
  [COLUMN_CHANGED](change: ColumnChange): void {
    if (typeof change === 'object') {
      this[CORE].edit('sort', change.sort, true);
      this.dispatchEvent(new HudSortEvent(change.sort, change.player));
      return;
    }
    this.#rows.content.table.isStale = true;
    this.requestLayout();
    if (change === 'data') this.refresh();
    else this.#rows.invalidate();
  }

  /** Controls in its rows take focus in its place, unless it is told what kind of selection it has. */
  protected override get takesFocus(): boolean {
    const { scrolling } = this.#rows;
    if (this.selection === 'none') return scrolling.scroller.hasRoom && !scrolling.holdsFocusable;
    return this[CORE].values.isSet('selection') || !scrolling.holdsFocusable;
  }

  protected override get semantics(): Semantics {
    const { table, frame } = this.#rows.content;
    const isMultiple = this.selection === 'multiple' || undefined;
    if (table.presenter) {
      return {
        role: 'grid',
        'aria-multiselectable': isMultiple,
        'aria-rowcount': 1 + Math.max(countOf(this.items), Number(frame.isShowingEmpty)),
        'aria-colcount': table.columns.length,
      };
    }
    // A list may hold nothing but its items, so one that shows a message is not a list.
    if (frame.isShowingEmpty) return { role: 'group' };
    return {
      role: this.selection === 'none' ? 'list' : 'listbox',
      'aria-multiselectable': isMultiple,
    };
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    const rows = this.#rows;
    if (name === 'items' || name === 'itemKey') rows.itemsChanged();
    if (name === 'selected') this.#selection.selectionChanged();
    if (name === 'selection') this[CORE].scope.stage?.input.focusabilityChanged();
    if (name === 'sort') for (const column of rows.content.columns) column.sortChanged();
    if (name === 'scrollY' && !rows.scrolling.isScrolling) {
      rows.isPositionGiven = true;
      rows.goal = undefined;
    }
    if (name === 'scrollX' || name === 'scrollY') rows.scrolling.positionChanged();
    if (ROW_PROPERTIES.has(name)) rows.invalidate();
  }

  protected override restyled(): void {
    this.#rows.invalidate();
  }

  protected override resized(): void {
    this.#rows.scrolling.refresh();
    // Whether it takes focus may depend on whether it can scroll.
    this[CORE].node.invalidate('style');
  }

  protected override measure(maxWidth: number): Size {
    return this.#rows.content.measure(maxWidth, this.#rows.geometry);
  }

  protected override paintOver(painter: Painter): void {
    this.#rows.scrolling.paintBars(painter);
  }

  #rowOf(node: WidgetNode | undefined): HudListRow | undefined {
    return this.#rows.pool.rows.find((row) => contains(row[CORE].node, node));
  }

  /** A click comes from a pointer or from a screen reader. One on a row's control is that control's. */
  #onClick(event: MouseEvent): void {
    const clicked = sourceOf(event);
    const row = this.#rowOf(clicked);
    if (!row || closest(clicked, hasPointerProcessor) !== row[CORE].node) return;
    if (event.defaultPrevented || isDisabled(row[CORE].node)) return;
    const time = event.detail > 0 ? event.timeStamp : undefined;
    this.#focus.followClick(row[CORE].node, playerOf(event));
    this.#selection.clicked(row.entry, playerOf(event), time, event.shiftKey);
  }

  #onFocus(event: Event): void {
    const row = this.#rowOf(widgetCoreOf(event.composedPath()[0])?.node);
    if (row) this.#selection.current = row.entry;
    this.#rows.invalidate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-list': HudList;
  }
}
