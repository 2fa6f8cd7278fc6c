import type { CSSResultGroup } from 'lit';
import { joinPath, readPath, splitPath } from '../../core/data/path.js';
import { HudError } from '../../core/errors.js';
import type { Size } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import { clamp, isObject } from '../../core/support/basics.js';
import type { Task } from '../../core/tree/pipeline.js';
import {
  functionType,
  grammarType,
  keywordType,
  numberFrom,
  numberType,
} from '../../core/values/types.js';
import { boxStyles, maskStyles } from '../base/box-styles.js';
import { observeContent } from '../base/content-observer.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudControl } from '../base/hud-control.js';
import type { Semantics } from '../base/semantics.js';
import { HudActivateEvent } from '../events.js';
import { Scrolling } from '../scroll-view/scrolling.js';
import type { HudListRow } from './hud-list-row.js';
import { countOf, type Items, itemsType, keyOf, keysType, NO_ITEMS } from './items.js';
import { ListSelection, SELECTION_MODES, type SelectionMode } from './list-selection.js';
import { presenterOf, type RenderRow } from './presenter.js';
import { RowPool } from './row-pool.js';

const DEFAULT_WIDTH = 280;
/** A list without a height is as tall as its rows, up to this many. */
const DEFAULT_ROWS = 8;
/** A list taller than this many rows is a mistake, and making them all would stop the page. */
const MAX_ROWS = 1000;

/**
 * Shows any number of items in rows. It makes only the rows in view, and recycles them as it
 * scrolls. Inside a row, `Item` is its data and `Row:index` its place.
 *
 * @tag hud-list
 * @slot - A `<template>` for the content of a row.
 * @fires {HudActivateEvent} hud-activate - A row was chosen by `accept` or a double click.
 */
export class HudList extends HudControl {
  static override styleNames = ['list'];
  static override styles: CSSResultGroup = [boxStyles, maskStyles];

  /** An array, or an object with `length` and `at(index)`. */
  @hudProperty({ type: itemsType, affects: 'layout', initial: NO_ITEMS }) items!: Items;
  /** The field that identifies an item. Its index does by default. */
  @hudProperty({ type: grammarType(splitPath), affects: 'none' }) itemKey: string | undefined;
  /** The height of each row, in units. */
  @hudProperty({ type: numberFrom(1), affects: 'layout', initial: 36 }) rowHeight!: number;
  /** How many rows the user can select. */
  @hudProperty({ type: keywordType(SELECTION_MODES), affects: 'style', initial: 'single' })
  selection!: SelectionMode;
  /** The keys of the selected items. */
  @hudProperty({ type: keysType, affects: 'none', initial: NO_ITEMS })
  selected!: readonly unknown[];
  /** How far it has scrolled down, in units. */
  @hudProperty({ type: numberType, affects: 'none', initial: 0 }) scrollY!: number;
  /** Gives a row's content from its item and its index, in place of a `<template>`. */
  @hudProperty({ type: functionType, affects: 'none' }) renderRow: RenderRow | undefined;

  readonly #selection = new ListSelection({
    mode: () => this.selection,
    count: () => countOf(this.items),
    keyAt: (index) => keyOf(this.#itemAt(index), index, this.itemKey),
    selected: () => this.selected,
    page: () => ({
      first: Math.ceil(this.#scrolling.position.y / this.#rowHeight),
      length: Math.floor(this.size.height / this.#rowHeight),
    }),
    isFocused: (player) => this[CORE].node.states.includes(`player-${player}`),
    select: (keys, player) => {
      this.editValue('selected', keys, player);
      this.commitValue('selected', keys, player);
    },
    activate: (index, player) => {
      const item = this.#itemAt(index);
      this.dispatchEvent(
        new HudActivateEvent(item, index, keyOf(item, index, this.itemKey), player),
      );
    },
    cursorMoved: (reveal) =>
      reveal ? this.scrollToIndex(this.#selection.cursor) : this.#invalidate(),
  });
  readonly #pool = new RowPool(this, {
    reported: new Set(),
    clicked: (index, input) => this.#selection.clicked(index, input),
    write: (index, path, value) => this.#write(index, path, value),
  });
  readonly #scrolling: Scrolling;
  readonly #fill: Task = { run: () => this.#fillRows() };
  #areItemsStale = true;
  #isSelectionNew = false;

  constructor() {
    super();
    // The selection is offered keys before the scrolling is.
    this.addInputProcessor(this.#selection);
    this.#scrolling = new Scrolling(this[CORE], () => ({
      width: 0,
      height: countOf(this.items) * this.#rowHeight,
    }));
    observeContent(this, () => this.#invalidate());
  }

  /** Scrolls just far enough to show a row whole. */
  scrollToIndex(index: number): void {
    if (typeof index !== 'number' || Number.isNaN(index)) {
      throw new TypeError(`scrollToIndex() takes a row's index, not "${String(index)}".`);
    }
    const { stage, scene } = this[CORE].scope;
    stage?.update(scene);
    const top = clamp(Math.floor(index), 0, countOf(this.items) - 1) * this.#rowHeight;
    const lowest = Math.max(0, top + this.#rowHeight - this.size.height);
    this.#scrolling.scroller.stop();
    this.#scrolling.scrollTo({ x: 0, y: Math.min(top, Math.max(this.scrollY, lowest)) });
    this.#invalidate();
  }

  /** Reads the items again. Call it after changing them in place. */
  refresh(): void {
    this.#areItemsStale = true;
    this.requestLayout();
    this.#invalidate();
  }

  protected override get takesFocus(): boolean {
    const hasUse = this.selection !== 'none' || this.#scrolling.canScroll;
    return hasUse && !this.#scrolling.holdsFocusable;
  }

  protected override get semantics(): Semantics {
    return {
      role: this.selection === 'none' ? 'list' : 'listbox',
      'aria-multiselectable': this.selection === 'multiple' || undefined,
    };
  }

  get #rowHeight(): number {
    return this.current('rowHeight') as number;
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'items' || name === 'renderRow') this.#areItemsStale = true;
    if (name === 'selected') this.#isSelectionNew = true;
    if (name === 'scrollY') this.#scrolling.refresh();
    if (['items', 'itemKey', 'rowHeight', 'selected', 'scrollY', 'renderRow'].includes(name)) {
      this.#invalidate();
    }
  }

  protected override restyled(): void {
    this.#invalidate();
  }

  protected override resized(): void {
    this.#invalidate();
  }

  protected override childrenChanged(): void {
    // Whether it takes focus depends on what its rows hold.
    this[CORE].node.invalidate('style');
  }

  protected override measure(): Size {
    return {
      width: DEFAULT_WIDTH,
      height: clamp(countOf(this.items), 1, DEFAULT_ROWS) * this.#rowHeight,
    };
  }

  protected override paintOver(painter: Painter): void {
    this.#scrolling.paintBars(painter);
  }

  #invalidate(): void {
    this[CORE].node.scene?.pipeline.schedule(this.#fill);
  }

  #itemAt(index: number): unknown {
    return this[CORE].attempt('items.at()', () => this.items.at(index));
  }

  #fillRows(): void {
    const core = this[CORE];
    if (!core.isPresent || !core.node.layout.hasBox) return;
    this.#scrolling.refresh();
    const count = countOf(this.items);
    const height = this.#rowHeight;
    const length = Math.min(count, Math.ceil(this.size.height / height) + 1, MAX_ROWS);
    const first = Math.min(Math.floor(this.#scrolling.position.y / height), count - length);
    const presenter = presenterOf(this, this.renderRow);
    const fresh = this.#pool.arrange(first, length, presenter);
    this.#pool.rows.forEach((row, place) => {
      const index = first + place;
      Object.assign(row, { y: index * height, width: '100%', height });
      row[CORE].moved();
      if (!fresh.has(row) && !this.#areItemsStale) return;
      const item = this.#itemAt(index);
      row.showItem(item, index);
      core.attempt('renderRow()', () => presenter.update?.(row, item, index));
    });
    this.#areItemsStale = false;
    this.#showSelection(count);
  }

  #showSelection(count: number): void {
    const selection = this.#selection;
    const { rows } = this.#pool;
    const isSelected = ({ index, item }: HudListRow): boolean | undefined =>
      this.selection === 'none'
        ? undefined
        : selection.isSelected(keyOf(item, index, this.itemKey));
    const chosen =
      this.#isSelectionNew && this.selection === 'single' ? rows.find(isSelected) : undefined;
    if (chosen) {
      selection.follow(chosen.index);
      this.#isSelectionNew = false;
    }
    const showsCursor = this.selection !== 'none' && this[CORE].node.states.includes('focused');
    const current = showsCursor ? rows.find(({ index }) => index === selection.cursor) : undefined;
    for (const row of rows)
      row.showState({ count, isSelected: isSelected(row), isCurrent: row === current });
    if (this.ariaActiveDescendantElement !== (current ?? null))
      this.ariaActiveDescendantElement = current ?? null;
  }

  /** A row's edit goes to the store that `items` is bound to, or else into the item itself. */
  #write(index: number, path: string, value: unknown): void {
    if (this[CORE].editInside('items', joinPath(index, path), value)) return;
    const keys = [...splitPath(path)];
    const last = keys.pop();
    const holder = last === undefined ? this.items : readPath(this.items.at(index), keys);
    if (!isObject(holder) || (last === undefined && !Array.isArray(holder))) {
      throw new HudError('read-only', 'this item cannot be written to. Bind the list to a store.');
    }
    holder[last ?? index] = value;
    this.refresh();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-list': HudList;
  }
}
