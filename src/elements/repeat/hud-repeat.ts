import { css, type CSSResultGroup } from 'lit';
import { HudError } from '../../core/errors.js';
import type { Entry } from '../../core/list/item-view.js';
import { relocate } from '../../core/list/relocate.js';
import type { Task } from '../../core/tree/pipeline.js';
import { functionType } from '../../core/values/types.js';
import { observeContent } from '../base/content-observer.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudElement } from '../base/hud-element.js';
import {
  checkKeys,
  fieldType,
  type Items,
  itemsType,
  NO_ITEMS,
  viewOf,
  writeItem,
} from '../list/items.js';
import { presenterOf, type RenderRow } from '../list/presenter.js';
import { RowPool } from '../list/row-pool.js';
import type { Scope } from '../scope/scope.js';
import { HudRepeatRow } from './hud-repeat-row.js';

/** Every row is made, so more than this would stop the page. */
const MAX_ROWS = 10_000;
const PLAIN_LABEL = {};

/**
 * Makes a row for each item, without scrolling. The widgets of its rows join the layout of the
 * widget round it. Inside a row, `Item` is its data and `Row:index` its place.
 *
 * @tag hud-repeat
 * @slot - A `<template>` for the content of a row.
 */
export class HudRepeat extends HudElement {
  static override styles: CSSResultGroup = css`
    :host,
    ::slotted(hud-repeat-row) {
      display: contents !important;
    }
  `;

  /** An array, or an object with `length` and `at(index)`. */
  @hudProperty({ type: itemsType, affects: 'none', initial: NO_ITEMS }) items!: Items;
  /** The field that identifies an item, so that its row moves with it. */
  @hudProperty({ type: fieldType, affects: 'none' }) itemKey: string | undefined;
  /** Gives a row's content from its item and its index, in place of a `<template>`. */
  @hudProperty({ type: functionType, affects: 'none' }) renderRow: RenderRow | undefined;
  /** It has no rows meanwhile. */
  @hudProperty({ type: Boolean, affects: 'none', reflect: true }) override hidden!: boolean;

  readonly #owner = {
    reported: new Set<string>(),
    write: ({ source }: Entry, path: string, value: unknown): void => {
      if (writeItem(this[CORE], source, path, value)) this.refresh();
    },
  };
  readonly #pool = new RowPool(this, {
    create: () => HudRepeatRow.create(this.#owner),
    // A row's widgets come and go with its item, and so do their focus and their animations.
    canRecycle: () => false,
  });
  readonly #fill: Task = { run: () => this.#fillRows() };
  #areItemsStale = true;

  constructor() {
    super();
    observeContent(this, () => this[CORE].schedule(this.#fill));
  }

  /** Reads the items again. Call it after changing them in place. */
  refresh(): void {
    this.#areItemsStale = true;
    this[CORE].schedule(this.#fill);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.append(document.createElement('slot'));
    return root;
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    this.refresh();
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    if (this[CORE].isPresent) this[CORE].schedule(this.#fill);
  }

  #fillRows(): void {
    const core = this[CORE];
    const pool = this.#pool;
    if (!core.isPresent) return;
    const view = viewOf(core, this.hidden ? NO_ITEMS : this.items, this.itemKey);
    if (view.count > MAX_ROWS) {
      const message = `it shows only the first ${MAX_ROWS} items. Use a <hud-list> for more.`;
      core.report(new HudError('limit-exceeded', message));
    }
    const count = Math.min(view.count, MAX_ROWS);
    const isStale = this.#areItemsStale;
    this.#areItemsStale = false;
    pool.present(presenterOf(core, PLAIN_LABEL, () => core.schedule(this.#fill)));
    if (isStale) pool.follow(relocate(pool.entries, view, count - pool.rows.length, MAX_ROWS));
    const isRefilled = pool.arrange([...Array(count).keys()], view);
    if (isStale || isRefilled) checkKeys(core, pool.entries);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-repeat': HudRepeat;
  }
}
