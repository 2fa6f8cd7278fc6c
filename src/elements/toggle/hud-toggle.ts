import type { Rect, Size } from '../../core/geometry/rect.js';
import { hasPointerProcessor } from '../../core/input/press.js';
import type { Painter } from '../../core/paint/painter.js';
import { isDisabled } from '../../core/tree/ancestry.js';
import { keywordType, type Pair, pairType } from '../../core/values/types.js';
import { type FormProblem, type FormValue, valueMissing } from '../base/control-core.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { styleNamesOf } from '../base/hud-widget.js';
import type { Semantics } from '../base/semantics.js';
import { SlottedPieces } from '../base/slotted-pieces.js';
import { widgetCoreOf } from '../base/widget-core.js';
import { ButtonInput, hasTouchArea } from '../button/button-input.js';
import { playerOf } from '../events.js';
import type { Scope } from '../scope/scope.js';
import { TextControl } from '../text/text-control.js';
import { type Radio, type RadioSet, radioSetRound } from './radio-set.js';
import { TOGGLE_VARIANTS, ToggleMark, type ToggleVariant } from './toggle-mark.js';

/** The click that each toggle last had, and what it makes `checked` unless it is cancelled. */
const clicks = new WeakMap<object, { readonly click: Event; readonly checked: boolean }>();

/** As in HTML, a click's listeners see the new state. */
function readChecked(value: unknown, toggle: unknown): unknown {
  const last = clicks.get(toggle as object);
  return last && last.click.eventPhase !== Event.NONE ? last.checked : value;
}

/**
 * Is on or off: a check box, a switch, or a button that stays down. Inside a `hud-toggle-group` it
 * is a radio button. The skin's `checked` state is its on-look, and its pieces are `box`, `check`
 * and `handle`.
 *
 * @tag hud-toggle
 * @slot check - A widget that shows while it is checked, in place of the skin's check mark.
 * @fires click - It was clicked. Cancel the event to keep it as it was.
 */
export class HudToggle extends TextControl {
  static override styleNames = ['toggle'];

  /** Whether it is on. */
  @hudProperty({ type: Boolean, affects: 'style', read: readChecked }) checked!: boolean;
  /** What it submits while it is on, and gives its group. By default `on`; in a group, its text. */
  @hudProperty({ affects: 'style' }) value: string | undefined;
  /** Its shape. `switch` and `button` add the styles `toggle-switch` and `toggle-button`. */
  @hudProperty({ type: keywordType(TOGGLE_VARIANTS), affects: 'layout', initial: 'check' })
  variant!: ToggleVariant;
  /** Overrides how far the style nudges its content while it is held: `x y`. */
  @hudProperty({ type: pairType, affects: 'style' }) pressOffset: Pair | undefined;

  readonly #pieces = new SlottedPieces(this[CORE], ['check']);
  readonly #radio: Radio = {
    core: this[CORE],
    key: () => this.value ?? this.text ?? (this.textContent.trim() || 'on'),
  };
  #set: RadioSet | undefined;
  #joinedAs: string | undefined;

  constructor() {
    super();
    this.addInputProcessor(new ButtonInput(this[CORE]));
    this.addEventListener('click', HudToggle.#beforeClick, true);
  }

  /** @internal */
  override formResetCallback(): void {
    if (!this.#set) super.formResetCallback();
  }

  /** @internal */
  protected get yieldsPresses(): boolean {
    return hasTouchArea(this[CORE].node);
  }

  protected override get semantics(): Semantics {
    const alone = this.variant === 'switch' ? 'switch' : 'checkbox';
    return {
      role: this.#set ? 'radio' : alone,
      'aria-checked': this.#isOn,
      ...(this.#set?.isPassedBy(this.#radio) && { tabindex: -1 }),
    };
  }

  /** @internal */
  protected override get formValue(): FormValue {
    if (!this.#isOn) return undefined;
    return this.#set ? this.#radio.key() : (this.value ?? 'on');
  }

  /** @internal */
  protected override get formProblem(): FormProblem | undefined {
    return this.required && !this.#set && !this.#isOn ? valueMissing('checkbox') : undefined;
  }

  /** @internal */
  protected override get captionBox(): Rect {
    return this.#mark.beside(super.captionBox);
  }

  get #isOn(): boolean {
    return !!this.current('checked');
  }

  get #mark(): ToggleMark {
    return new ToggleMark(this[CORE].node, this.variant);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    this.#pieces.addSlots(root);
    // Whatever the mark is made of, `aria-checked` says it.
    root.firstElementChild!.ariaHidden = 'true';
    return root;
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    this.#joinSet();
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'checked') this.#set?.checkedChanged(this.#radio);
    if (name !== 'variant') return;
    const own = this.variant === 'check' ? [] : [`toggle-${this.variant}`];
    this[CORE].styleNames = styleNamesOf(this).toSpliced(1, 0, ...own);
  }

  protected override restyled(): void {
    super.restyled();
    this.#joinSet();
    this.setState('radio', !!this.#set);
    this.setState('checked', this.#isOn);
    // Its pieces have states of their own, which need not change its look.
    this.requestPaint();
    this.#placeCheck();
    this.#alignCaption();
  }

  protected override childrenChanged(): void {
    this[CORE].node.invalidate('style');
  }

  protected override measure(maxWidth: number): Size {
    const { size, room } = this.#mark;
    const caption = super.measure(Math.max(0, maxWidth - room));
    return {
      width: caption.width > 0 ? room + caption.width : size.width,
      height: Math.max(size.height, caption.height),
    };
  }

  protected override paint(painter: Painter): void {
    this.#mark.paint(painter, this.#isOn, !!this.#pieces.get('check'));
    super.paint(painter);
  }

  #joinSet(): void {
    const set = this[CORE].isPresent ? radioSetRound(this) : undefined;
    const key = set && this.#radio.key();
    if (set === this.#set && key === this.#joinedAs) return;
    if (set !== this.#set) this.#set?.leave(this.#radio);
    this.#set = set;
    this.#joinedAs = key;
    set?.join(this.#radio);
  }

  /** A button's caption is centred, unless its author has aligned it. */
  #alignCaption(): void {
    const core = this[CORE];
    const isAligned = this.textAlign !== 'start' || this.hasAttribute('text-align');
    const isCentred = this.variant === 'button' && !isAligned;
    core.setAnimated(core.declaration('textAlign'), this, isCentred ? 'center' : undefined);
  }

  /** A child that replaces the check mark lies on the box, unless its author has placed it. */
  #placeCheck(): void {
    const child = this.#pieces.get('check');
    const { look, rtl } = this[CORE].node;
    const { width, height } = this.#mark.size;
    const lacks = (...names: string[]): boolean =>
      height > 0 &&
      names.every((name) => child?.values.authored(name) === child?.table.defaults[name]);
    const x = rtl ? -look.padding.right - width / 2 : look.padding.left + width / 2;
    const y = (look.padding.top - look.padding.bottom) / 2;
    this.#pieces.hold('check', {
      ...(lacks('x', 'y', 'anchor') && { anchor: rtl ? 'right' : 'left', origin: 'center', x, y }),
      ...(lacks('width', 'height') && { width, height }),
      ...(!this.#isOn && { opacity: 0 }),
    });
  }

  /** A listener that is added now runs after all the author's, which may cancel the click. */
  static #beforeClick(this: HudToggle, click: Event): void {
    const { node } = this[CORE];
    const clicked = click.composedPath().find((target) => {
      const inner = widgetCoreOf(target)?.node;
      return inner && hasPointerProcessor(inner);
    });
    if (isDisabled(node)) click.stopImmediatePropagation();
    else if (clicked === this) clicks.set(this, { click, checked: !!this.#set || !this.checked });
    this.removeEventListener('click', HudToggle.#afterClick);
    this.addEventListener('click', HudToggle.#afterClick, { once: true });
  }

  static #afterClick(this: HudToggle, click: Event): void {
    const last = clicks.get(this);
    if (last?.click !== click) return;
    clicks.delete(this);
    if (click.defaultPrevented || last.checked === this.checked) return;
    this.#set?.pick(this.#radio);
    this.editValue('checked', last.checked, playerOf(click));
    this.commitValue('checked', last.checked, playerOf(click));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-toggle': HudToggle;
  }
}
