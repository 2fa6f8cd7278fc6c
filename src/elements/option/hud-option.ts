import type { Painter } from '../../core/paint/painter.js';
import { OVERFLOW_MODES, type TextFlow } from '../../core/text/host.js';
import { keywordType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { misplaced } from '../base/error-reporter.js';
import type { Semantics } from '../base/semantics.js';
import { ButtonInput } from '../button/button-input.js';
import { plainText, slotInto } from '../popup/choice.js';
import { MARKS, paintMark } from '../popup/marks.js';
import { type OptionValue, optionValueType } from '../select/options.js';
import { verticalAlignType } from '../text/text-types.js';
import { TextWidget } from '../text/text-widget.js';

/** A select, which may not have been upgraded yet. */
interface Owner extends Element {
  optionsChanged?(): void;
}

/**
 * One choice of a `<hud-select>`.
 *
 * @tag hud-option
 */
export class HudOption extends TextWidget {
  static override styleNames = ['option'];

  /** What its select's `value` is while it is chosen. Its text by default. */
  @hudProperty({
    type: optionValueType,
    affects: 'style',
    read: (value, option) => value ?? (option as HudOption).label,
  })
  value!: OptionValue;
  /** What becomes of text that is too wide. */
  @hudProperty({ type: keywordType(OVERFLOW_MODES), affects: 'layout', initial: 'ellipsis' })
  override overflow!: TextFlow['overflow'];
  /** Where the lines lie in its height. */
  @hudProperty({ type: verticalAlignType, initial: 'middle' })
  override verticalAlign!: TextFlow['verticalAlign'];

  #owner: Owner | undefined;
  #toldLabel: string | undefined;

  constructor() {
    super();
    this.addInputProcessor(new ButtonInput(this[CORE]));
  }

  /** Its text without styles or pictures, as its select shows it. */
  get label(): string {
    return plainText(this);
  }

  /** @internal */
  showSelected(isSelected: boolean): void {
    this.setState('selected', isSelected);
    this.requestPaint();
  }

  override connectedCallback(): void {
    this.#owner = this.closest('hud-select') ?? undefined;
    if (this.#owner) slotInto(this.#owner, this, 'options');
    super.connectedCallback();
    this.#owner?.optionsChanged?.();
    const isStray = !this.#owner && this.parentElement?.localName !== 'hud-popup';
    if (isStray && this[CORE].isPresent) this[CORE].report(misplaced('a <hud-select>'));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#owner?.optionsChanged?.();
    this.#owner = undefined;
  }

  protected override get takesFocus(): boolean {
    return true;
  }

  protected override get semantics(): Semantics {
    return { role: 'option', tabindex: -1, 'aria-selected': this.#isSelected };
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (['value', 'text', 'disabled', 'hidden'].includes(name)) this.#owner?.optionsChanged?.();
  }

  protected override restyled(): void {
    super.restyled();
    const { label } = this;
    if (label !== this.#toldLabel) this.#owner?.optionsChanged?.();
    this.#toldLabel = label;
  }

  protected override paint(painter: Painter): void {
    super.paint(painter);
    const side = this[CORE].node.rtl ? 'right' : 'left';
    if (this.#isSelected) paintMark(painter, MARKS.check, side, this.resolveLook('check'));
  }

  get #isSelected(): boolean {
    return this[CORE].node.states.includes('selected');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-option': HudOption;
  }
}
