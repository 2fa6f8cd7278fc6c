import type { CSSResultGroup } from 'lit';
import type { Size } from '../../core/geometry/rect.js';
import { KEYBOARD } from '../../core/input/held-input.js';
import type { ActionInput } from '../../core/input/processor.js';
import { revealNode } from '../../core/input/reveal.js';
import type { Painter } from '../../core/paint/painter.js';
import type { TextFlow } from '../../core/text/host.js';
import { lineExtent } from '../../core/text/run.js';
import { toNumber } from '../../core/values/number.js';
import { keywordType, nonNegativeType, numberFrom, numberType } from '../../core/values/types.js';
import { boxStyles } from '../base/box-styles.js';
import type { FormProblem } from '../base/control-core.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudControl } from '../base/hud-control.js';
import type { Semantics } from '../base/semantics.js';
import { fireClick, playerOf } from '../events.js';
import type { Scope } from '../scope/scope.js';
import { textAlignType } from '../text/text-types.js';
import { describeField, HANDED_ON, RELATIONS } from './field-attributes.js';
import { FieldError } from './field-error.js';
import { FieldKeys } from './field-keys.js';
import { FieldPointer } from './field-pointer.js';
import {
  admit,
  type FieldType,
  filterType,
  INPUT_MODES,
  patternType,
  problemWith,
  stepped,
} from './field-rules.js';
import { fieldStyles } from './field-styles.js';
import { FieldView } from './field-view.js';
import { submitImplicitly } from './implicit-submit.js';
import { NativeField } from './native-field.js';

const DEFAULT_WIDTH = 216;
const TYPES = Object.keys(INPUT_MODES) as FieldType[];
/** The native field has the role, the name and the focus. */
const SEMANTICS = { role: 'none', tabindex: undefined, 'aria-disabled': undefined };

/**
 * A field for text. An unseen native field does the editing, so IME, phone keyboards, the clipboard
 * and undo work. The skin draws its pieces: `placeholder`, `caret`, `selection`, `pre-edit`,
 * `scrollbar` and `error`.
 *
 * @tag hud-text-input
 * @fires click - It was pressed, or accepted with a gamepad: the time to show a keyboard of your own.
 */
export class HudTextInput extends HudControl {
  static override styleNames = ['text-input'];
  static override styles: CSSResultGroup = [boxStyles, fieldStyles];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...HANDED_ON, ...RELATIONS, 'autocomplete'];
  }

  /** Its text. */
  @hudProperty({ affects: 'style', initial: '' }) value!: string;
  /** What it shows while it is empty. */
  @hudProperty() placeholder: string | undefined;
  /** What it holds, which chooses a phone's keyboard. A `password` is hidden. */
  @hudProperty({ type: keywordType(TYPES), initial: 'text' }) type!: FieldType;
  /** It wraps, and Enter starts a new line. */
  @hudProperty({ type: Boolean, affects: 'layout' }) multiline!: boolean;
  /** How many lines a `multiline` one shows, unless it has a `height`. */
  @hudProperty({ type: numberFrom(1), affects: 'layout', initial: 3 }) rows!: number;
  /** The most that the user can type, in UTF-16 units as in HTML. */
  @hudProperty({ type: nonNegativeType, affects: 'style' }) maxlength: number | undefined;
  /** The characters that it takes, as a class of a regular expression: `a-z0-9_`. */
  @hudProperty({ type: filterType, affects: 'none' }) filter: string | undefined;
  /** A regular expression that the whole text must match to be valid. */
  @hudProperty({ type: patternType, affects: 'style' }) pattern: string | undefined;
  /** What it says while its text breaks a rule. By default the browser words that. */
  @hudProperty({ affects: 'style' }) errorMessage: string | undefined;
  /** The least valid number. */
  @hudProperty({ type: numberType, affects: 'style' }) min: number | undefined;
  /** The greatest valid number. */
  @hudProperty({ type: numberType, affects: 'style' }) max: number | undefined;
  /** A valid number is whole steps from `min`. Any is valid by default. */
  @hudProperty({ type: nonNegativeType, affects: 'style' }) step: number | undefined;
  /** Its text can be selected and copied, but not changed. */
  @hudProperty({ type: Boolean }) readonly!: boolean;
  /** Where each line lies in its width. */
  @hudProperty({ type: textAlignType, initial: 'start' }) textAlign!: TextFlow['textAlign'];
  /** Its name for screen readers. The attribute moves to the native field. */
  @hudProperty({ affects: 'style' }) override ariaLabel!: string | null;

  readonly #error = new FieldError(this[CORE]);
  readonly #parts = {
    core: this[CORE],
    field: (): NativeField => this.#field,
    isMasked: (): boolean => this.type === 'password',
  };
  readonly #view = new FieldView({ ...this.#parts, footer: () => this.#error.footer });
  readonly #pointer = new FieldPointer({ ...this.#parts, view: this.#view });
  #field = this.#makeField(false);
  /** Its text before the edits that have not had their `change` yet. */
  #beforeEdits: string | undefined;
  #measuredFooter = 0;

  constructor() {
    super();
    this.addInputProcessor(this.#pointer);
    this.addInputProcessor({
      actions: ['accept', 'left', 'right'],
      onAction: (input) => this.#onAction(input),
    });
    new FieldKeys({
      ...this.#parts,
      view: this.#view,
      enter: () => {
        this.#commit();
        if (this.form) submitImplicitly(this.form, this.#typist);
      },
      step: (sign) => this.#step(sign, this.#typist),
    });
    // A label or a screen reader clicks without focusing.
    this.addEventListener('click', (click) => {
      const isOwn = click.target === this && !click.defaultPrevented;
      if (isOwn && playerOf(click) === this.#typist) this.focus();
    });
  }

  /** Where the selection starts in `value`, or where the caret is. */
  get selectionStart(): number {
    return this.#field.selection.start;
  }

  /** Where the selection ends in `value`, or where the caret is. */
  get selectionEnd(): number {
    return this.#field.selection.end;
  }

  /** Selects the text between two offsets. */
  setSelectionRange(start: number, end: number, direction?: 'forward' | 'backward'): void {
    this.#field.element.setSelectionRange(start, end, direction);
    this.#view.changed();
  }

  /** Selects all its text. */
  select(): void {
    this.setSelectionRange(0, this.#field.element.value.length);
  }

  /** With `aria-label` on both, a screen reader would say it twice, and a test would find two. */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (name === 'aria-label' && text === null) return;
    super.attributeChangedCallback(name, old, text);
    if (name === 'aria-label') this.removeAttribute(name);
    this[CORE].node.invalidate('style');
  }

  protected override get semantics(): Semantics {
    return SEMANTICS;
  }

  /** @internal */
  protected override get formProblem(): FormProblem | undefined {
    return this.readonly ? undefined : problemWith(this, this.value);
  }

  /** @internal */
  protected override get formAnchor(): HTMLElement | undefined {
    const { element } = this.#field;
    return element.parentNode ? element : undefined;
  }

  /** The player who has the keyboard. */
  get #typist(): number {
    return this[CORE].scope.stage?.input.devices.held.playerOf(KEYBOARD) ?? 0;
  }

  /** @internal A store is given a number, and nothing while the text is not yet one. */
  protected toStored(text: string): unknown {
    return this.type === 'number' ? toNumber(text) : text;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.prepend(this.#field.element, this.#error.alert);
    return root;
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    this.#error.scopeChanged();
    if (this[CORE].scope.scene) return;
    this.#field.release();
    this.#view.forgetMeasurements();
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    const isMultiline = this.multiline && this.type !== 'password';
    if (isMultiline !== this.#field.isMultiline) this.#replaceField(isMultiline);
    if (name === 'value') this.#showValue();
    super.propertyChanged(name, previous);
  }

  protected override restyled(): void {
    describeField(this.#field.element, this[CORE]);
    this.#error.show(this[CORE].shownMessage);
    this.requestPaint();
  }

  protected override resized(): void {
    // How many lines its message takes depends on its width.
    if (this.#error.footer !== this.#measuredFooter) this.requestLayout();
  }

  protected override fontsChanged(): void {
    this.#view.forgetMeasurements();
    this.#error.rich.forgetMeasurements();
  }

  protected override measure(): Size {
    const { ascent, descent } = lineExtent(this.#view.style);
    const rows = this.#field.isMultiline ? Math.floor(this.current('rows')) : 1;
    this.#measuredFooter = this.#error.footer;
    return { width: DEFAULT_WIDTH, height: rows * (ascent + descent) + this.#measuredFooter };
  }

  protected override paint(painter: Painter): void {
    this.#view.paint(painter, this.placeholder);
    this.#error.draw(painter);
  }

  #makeField(isMultiline: boolean): NativeField {
    return new NativeField(isMultiline, {
      pointer: this.#pointer,
      admit: (...texts) => admit(this, ...texts),
      edited: (text) => {
        this.#edit(text, this.#typist);
        // It may have been scrolled away, or the edit may sort its row out of view.
        this[CORE].scope.stage?.update();
        if (this.#field.hasFocus) revealNode(this[CORE].node);
      },
      changed: () => this.#view.changed(),
      blurred: () => this.#commit(),
    });
  }

  #replaceField(isMultiline: boolean): void {
    const old = this.#field;
    const { hasFocus } = old;
    this.#field = this.#makeField(isMultiline);
    this.#field.text = old.text;
    old.element.before(this.#field.element);
    if (hasFocus) this.#field.element.focus({ preventScroll: true });
    old.element.remove();
    old.release();
  }

  #showValue(): void {
    const field = this.#field;
    const { value } = this;
    // A store gives back 1 for the "1." that is on its way to 1.5.
    const number = this.type === 'number' && field.hasFocus ? toNumber(value) : undefined;
    if (value === field.text || (number !== undefined && number === toNumber(field.text))) return;
    field.text = value;
    if (value === '') this.#beforeEdits = undefined;
  }

  #edit(text: string, player: number): void {
    this.#beforeEdits ??= this.value;
    this.editValue('value', text, player);
  }

  #commit(player = this.#typist): void {
    const before = this.#beforeEdits;
    this.#beforeEdits = undefined;
    if (before === undefined) return;
    if (before !== this.value) this.commitValue('value', this.value, player);
    // Text that no store was given, such as a lone minus sign, gives way to what the store holds.
    if (this.toStored(this.value) === undefined) this[CORE].recheck();
  }

  #step(sign: number, player: number): boolean {
    if (this.type !== 'number' || this.readonly) return false;
    const text = stepped(this, this.value, sign);
    if (text !== this.value) this.#edit(text, player);
    this.#commit(player);
    return true;
  }

  #onAction({ action, phase, player }: ActionInput): boolean {
    if (action === 'accept') {
      if (phase === 'press') fireClick(this, player);
      return true;
    }
    const sign = (action === 'right') === this[CORE].node.rtl ? -1 : 1;
    return phase === 'release' || this.#step(sign, player);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-text-input': HudTextInput;
  }
}
