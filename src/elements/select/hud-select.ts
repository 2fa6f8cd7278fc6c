import type { Size } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import { keywordType } from '../../core/values/types.js';
import type { FormValue } from '../base/control-core.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudControl } from '../base/hud-control.js';
import type { Semantics } from '../base/semantics.js';
import { elementOf } from '../base/widget-core.js';
import type { Scope } from '../scope/scope.js';
import { OptionList } from './option-list.js';
import {
  inKindOf,
  type OptionValue,
  optionValueType,
  type SelectItem,
  selectItemsType,
} from './options.js';
import { SelectFace } from './select-face.js';
import { SelectInput } from './select-input.js';

const DROPDOWN = { placements: ['bottom-start', 'top-start'], gap: 6, shortest: 96 } as const;

/**
 * One choice among several: a dropdown, or a stepper that goes left and right.
 *
 * @tag hud-select
 * @slot - Its `<hud-option>`s, and any widgets for its face.
 */
export class HudSelect extends HudControl {
  static override styleNames = ['select'];

  /** The chosen option's value. Until it is set, the first that is enabled, unless there is a placeholder. */
  @hudProperty({
    type: optionValueType,
    affects: 'style',
    read: (value, select) => value ?? (select as HudSelect).firstValue,
  })
  value!: OptionValue;
  /** `dropdown` opens a list, and `stepper` shows one choice at a time. */
  @hudProperty({ type: keywordType(['dropdown', 'stepper']), initial: 'dropdown' })
  variant!: 'dropdown' | 'stepper';
  /** Choices after its options: texts, numbers, or objects with `value`, `text` and `disabled`. */
  @hudProperty({ type: selectItemsType, affects: 'style' }) items:
    readonly SelectItem[] | undefined;
  /** What it shows while nothing is chosen. */
  @hudProperty({ affects: 'style' }) placeholder: string | undefined;
  /** A stepper's arrows go round at the ends. */
  @hudProperty({ type: Boolean }) wrap!: boolean;

  readonly #list = new OptionList(this);
  readonly #face = new SelectFace(this[CORE]);

  constructor() {
    super();
    const input = new SelectInput({
      core: this[CORE],
      list: this.#list,
      isStepper: () => this.#isStepper,
      wraps: () => this.wrap,
      chosen: () => this.#chosen,
      choose: (index, player) => this.#choose(index, player),
      open: (player, byPointer) => this.#open(player, byPointer),
    });
    this.addInputProcessor(input);
  }

  /** Whether its list is showing. */
  get open(): boolean {
    return this.#list.popup.popup.isOpen;
  }

  /** @internal */
  get firstValue(): OptionValue {
    if (this.placeholder !== undefined) return '';
    return this.#list.entries.find(({ disabled }) => !disabled)?.value ?? '';
  }

  /** @internal */
  optionsChanged(): void {
    this.#list.invalidate();
    this[CORE].node.invalidate('style');
  }

  /** @internal */
  protected override get formValue(): FormValue {
    return this.#list.entries[this.#chosen]?.value.toString();
  }

  protected override get semantics(): Semantics {
    if (!this.#isStepper) {
      return {
        role: 'combobox',
        'aria-haspopup': 'listbox',
        'aria-expanded': this.open,
        'aria-controls': this.open ? this.#list.entrance.id : undefined,
      };
    }
    const { entries } = this.#list;
    const chosen = this.#chosen;
    return {
      role: 'spinbutton',
      'aria-valuemin': 1,
      'aria-valuemax': Math.max(1, entries.length),
      'aria-valuenow': chosen < 0 ? undefined : chosen + 1,
      'aria-valuetext': entries[chosen]?.text ?? this.placeholder,
    };
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    if (name === 'items') this.#list.invalidate();
    if (name === 'variant') this.setState('stepper', this.#isStepper);
    super.propertyChanged(name, previous);
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    this.#list.invalidate();
    this.#face.scopeChanged();
  }

  protected override restyled(): void {
    const { node, isPresent } = this[CORE];
    if (!isPresent) return;
    const list = this.#list;
    const chosen = this.#chosen;
    const leads = (step: 1 | -1): boolean =>
      ![-1, chosen].includes(list.next(chosen, step, this.wrap));
    if (this.open) list.present(chosen);
    this.#face.show({
      entries: list.entries,
      chosen,
      placeholder: this.placeholder ?? '',
      isOpen: this.open,
      arrows: this.#isStepper
        ? { left: leads(node.rtl ? 1 : -1), right: leads(node.rtl ? -1 : 1) }
        : undefined,
    });
  }

  protected override fontsChanged(): void {
    this.#face.fontsChanged();
  }

  protected override measure(): Size {
    return this.#face.measure();
  }

  protected override paint(painter: Painter): void {
    this.#face.paint(painter);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.append(this.#list.popup);
    return root;
  }

  get #isStepper(): boolean {
    return this.variant === 'stepper';
  }

  get #chosen(): number {
    return this.#list.indexOf(this.value);
  }

  #choose(index: number, player: number): void {
    const entry = this.#list.entries[index];
    if (!entry || entry.disabled || index === this.#chosen) return;
    const value = inKindOf(this.value, entry.value);
    this.editValue('value', value, player);
    this.commitValue('value', value, player);
  }

  #open(player: number, byPointer: boolean): void {
    const list = this.#list;
    const { node } = this[CORE];
    list.present(this.#chosen);
    list.popup.ariaLabel = this.ariaLabel;
    list.popup.ariaLabelledByElements = this.ariaLabel
      ? null
      : (this.ariaLabelledByElements ?? [this]);
    list.popup.choose(
      {
        player,
        byPointer,
        wraps: false,
        anchor: { ...DROPDOWN, node, matchesWidth: true },
        staysOpen: () => !this.#isStepper,
        tabbed: (option) => this.#choose(list.indexOfOption(elementOf(option)), player),
        closed: () => this.#showOpenness(),
      },
      () => list.optionAt(this.#chosen)?.[CORE].node,
    );
    this.#showOpenness();
  }

  #showOpenness(): void {
    this.setState('open', this.open);
    if (this.open) this.prepend(this.#list.entrance);
    else this.#list.entrance.remove();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-select': HudSelect;
  }
}
