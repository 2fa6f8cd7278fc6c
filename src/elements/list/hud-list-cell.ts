import type { CSSResultGroup } from 'lit';
import type { Entry } from '../../core/list/item-view.js';
import { isObject } from '../../core/support/basics.js';
import { boxStyles, maskStyles } from '../base/box-styles.js';
import { CORE } from '../base/declarations.js';
import { answersFor } from '../base/error-reporter.js';
import { stamp, templateOf } from '../base/templates.js';
import { dataOf, writeData } from '../column/column-data.js';
import type { HudColumn } from '../column/hud-column.js';
import type { HudLabel } from '../label/hud-label.js';
import { HudStack } from '../stack/hud-stack.js';
import { ItemScope } from './row-scope.js';

const ALIGNMENTS = { top: 'start', middle: 'center', bottom: 'end' } as const;
const GAP = 8;
/** It fills its cell, so that it clips a text of several lines. */
const LABEL_SIZE = { grow: 1, shrink: 1, height: '100%' };

/**
 * One cell of a list with columns. Its column gives its extent, and aligns what is in it.
 *
 * @internal
 */
export class HudListCell extends HudStack {
  static override styleNames = ['list-cell'];
  static override styles: CSSResultGroup = [boxStyles, maskStyles];

  #column!: HudColumn;
  #entry: Entry | undefined;
  /** Present if the column has no template. */
  #label: HudLabel | undefined;
  /** Present if the column has items of its own. */
  #scope: ItemScope | undefined;

  static create(column: HudColumn, place: number): HudListCell {
    const cell = new HudListCell();
    Object.assign(cell, { direction: 'row', gap: GAP, role: 'gridcell', ariaColIndex: place + 1 });
    cell.#column = column;
    const template = templateOf(column);
    if (template) stamp(template, cell);
    else cell.#label = cell.appendChild(document.createElement('hud-label'));
    if (cell.#label) answersFor.set(cell.#label, column[CORE]);
    // A label clips its own text, which is cheaper.
    cell[CORE].node.clipsChildren = !!template;
    if (column.items) {
      cell.#scope = new ItemScope(cell, (path, value) =>
        writeData(column, cell.#entry!, path, value),
      );
    }
    cell.align();
    return cell;
  }

  /** Takes on what its column says of alignment and overflow. */
  align(): void {
    const { textAlign, verticalAlign, overflow, maxLines } = this.#column;
    const { rtl } = this.#column[CORE].node;
    const isPhysical = textAlign === 'left' || textAlign === 'right';
    const physical = (textAlign === 'left') === rtl ? 'end' : 'start';
    this.justifyContent = isPhysical ? physical : textAlign;
    this.alignItems = ALIGNMENTS[verticalAlign];
    if (this.#label)
      Object.assign(this.#label, LABEL_SIZE, { textAlign, verticalAlign, overflow, maxLines });
    if (this.#entry) this.show(this.#entry);
  }

  show(entry: Entry): void {
    const { field = '', format } = this.#column;
    const data = dataOf(this.#column, entry);
    this.#entry = entry;
    this.#scope?.item.swap(data);
    const path = isObject(data) ? field : '';
    const reference = `Item${path && `:${path}`}${format ? `|${format}` : ''}`;
    // A column that names nothing of its item to show is blank.
    const isBlank = isObject(data) && !field && !format;
    if (this.#label) Object.assign(this.#label, { bindText: isBlank ? undefined : reference });
  }

  override connectedCallback(): void {
    this.#scope?.connect();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#scope?.disconnect();
  }
}
