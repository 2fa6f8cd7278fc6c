import { HudError } from '../../core/errors.js';
import { parseSort } from '../../core/list/sort-order.js';
import { paintIcon } from '../../core/paint/icon.js';
import type { Painter } from '../../core/paint/painter.js';
import { clamp } from '../../core/support/basics.js';
import { OVERFLOW_MODES, type TextFlow } from '../../core/text/host.js';
import { isDisabled } from '../../core/tree/ancestry.js';
import { jsonType, keywordType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { misplaced } from '../base/error-reporter.js';
import type { Semantics } from '../base/semantics.js';
import { templateOf } from '../base/templates.js';
import { ButtonInput } from '../button/button-input.js';
import { playerOf } from '../events.js';
import { fieldType } from '../list/items.js';
import type { Scope } from '../scope/scope.js';
import { verticalAlignType } from '../text/text-types.js';
import { TextWidget } from '../text/text-widget.js';
import { COLUMN_CHANGED, holderOf } from './column-holder.js';

const ARROWS = { ascending: '*074187', descending: '*014781' };
const ARROW_SIZE = 9;
/** From the text to the arrow's middle. */
const ARROW_REACH = 10;

/**
 * A column of a list. It is its own header, and says how wide its cells are and what they show.
 *
 * @tag hud-column
 * @slot - A `<template>` for the content of its cells, and its text.
 */
export class HudColumn extends TextWidget {
  static override styleNames = ['column'];

  /** The field of each item that it shows, unless it has a template, and that it sorts by. */
  @hudProperty({ type: fieldType, affects: 'style' }) field: string | undefined;
  /** The format for that field, such as `number:2`. */
  @hudProperty({ affects: 'none' }) format: string | undefined;
  /** A click or `accept` sorts the list by it, and the next turns the order round. */
  @hudProperty({ type: Boolean, affects: 'style' }) sortable!: boolean;
  /** Its cells' own data: an array beside the list's, or an object with a value for each key. */
  @hudProperty({ type: jsonType, affects: 'none' }) items: object | undefined;
  /** What becomes of text that is too wide, in its header and its cells. */
  @hudProperty({ type: keywordType(OVERFLOW_MODES), affects: 'layout', initial: 'ellipsis' })
  override overflow!: TextFlow['overflow'];
  /** Where its header's text and its cells' content lie in their height. */
  @hudProperty({ type: verticalAlignType, initial: 'middle' })
  override verticalAlign!: TextFlow['verticalAlign'];

  readonly #input = new ButtonInput(this[CORE]);
  #wasRtl = false;
  #template: Element | undefined;

  constructor() {
    super();
    this.addEventListener('click', (event) => this.#onClick(event));
  }

  /** @internal Which way the list is sorted by it, if it is. */
  get order(): keyof typeof ARROWS | undefined {
    const sort = holderOf(this)?.sort;
    if (sort === undefined || parseSort(sort).field !== this.field) return undefined;
    return parseSort(sort).isDescending ? 'descending' : 'ascending';
  }

  protected override get takesFocus(): boolean {
    return this.sortable;
  }

  protected override get semantics(): Semantics {
    return {
      role: 'columnheader',
      'aria-sort': this.order ?? (this.sortable ? 'none' : undefined),
    };
  }

  /** @internal */
  sortChanged(): void {
    this[CORE].node.invalidate('style');
    this.requestPaint();
  }

  override connectedCallback(): void {
    if (this.parentElement?.localName === 'hud-list' || holderOf(this)) this.slot = 'columns';
    super.connectedCallback();
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    const core = this[CORE];
    if (core.scope.scene && this.slot !== 'columns') core.report(misplaced('a <hud-list>'));
    if (core.scope.scene !== previous.scene) holderOf(this)?.[COLUMN_CHANGED]('data');
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'sortable') {
      if (this.sortable) this.addInputProcessor(this.#input);
      else this.removeInputProcessor(this.#input);
      this[CORE].scope.stage?.input.focusabilityChanged();
    }
    holderOf(this)?.[COLUMN_CHANGED](name === 'items' || name === 'field' ? 'data' : 'look');
  }

  protected override restyled(): void {
    super.restyled();
    const core = this[CORE];
    this.setState('sortable', this.sortable);
    this.setState('sorted', !!this.order);
    if (this.sortable && this.field === undefined) {
      core.report(
        new HudError('invalid-value', 'it is sortable, but by nothing. Give it a field.'),
      );
    }
    // Its cells follow its direction and its content, neither of which is a property.
    const [{ rtl }, template] = [core.node, templateOf(this)];
    if (rtl !== this.#wasRtl || template !== this.#template)
      holderOf(this)?.[COLUMN_CHANGED]('look');
    this.#wasRtl = rtl;
    this.#template = template;
  }

  protected override paint(painter: Painter): void {
    super.paint(painter);
    const { order } = this;
    if (!order) return;
    const center = { x: this.#arrowX(painter), y: painter.bounds.height / 2 };
    paintIcon(painter, ARROWS[order], center, ARROW_SIZE, painter.look.color);
  }

  /** The arrow stands beside the text, on the side that has room. */
  #arrowX({ bounds: { width }, look: { padding } }: Painter): number {
    const { textAlign } = this;
    const { rtl } = this[CORE].node;
    const length = this.measure(Infinity).width;
    const isAtRight = textAlign === 'right' || textAlign === (rtl ? 'start' : 'end');
    let x = padding.left + length + ARROW_REACH;
    if (isAtRight) x = width - padding.right - length - ARROW_REACH;
    else if (textAlign === 'center') x = width / 2 + (rtl ? -1 : 1) * (length / 2 + ARROW_REACH);
    return clamp(x, padding.left / 2, width - padding.right / 2);
  }

  #onClick(event: MouseEvent): void {
    const { field, sortable } = this;
    if (!sortable || field === undefined || isDisabled(this[CORE].node)) return;
    const sort = this.order === 'ascending' ? `-${field}` : field;
    holderOf(this)?.[COLUMN_CHANGED]({ sort, player: playerOf(event) });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-column': HudColumn;
  }
}
