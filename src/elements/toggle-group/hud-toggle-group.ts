import { isDisabled } from '../../core/tree/ancestry.js';
import { type FormProblem, type FormValue, valueMissing } from '../base/control-core.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudControl } from '../base/hud-control.js';
import type { Semantics } from '../base/semantics.js';
import type { Scope } from '../scope/scope.js';
import { type OptionValue, optionValueType } from '../select/options.js';
import { RadioSet } from '../toggle/radio-set.js';

const SEMANTICS = { role: 'radiogroup' };

function asText(value: unknown): string {
  return (value as OptionValue | undefined)?.toString() ?? '';
}

/**
 * Makes the toggles inside it, at any depth, a radio set: checking one unchecks the others. Their
 * `input` and `change` bubble through it.
 *
 * @tag hud-toggle-group
 */
export class HudToggleGroup extends HudControl {
  static override styleNames = ['toggle-group'];

  /** The `value` of the toggle that is checked, or nothing. */
  @hudProperty({ type: optionValueType, affects: 'none', read: asText })
  value!: string;

  readonly #set = new RadioSet(this[CORE]);

  /** @internal */
  override formResetCallback(): void {
    super.formResetCallback();
    this.#set.reset();
  }

  protected override get takesFocus(): boolean {
    return false;
  }

  protected override get semantics(): Semantics {
    return SEMANTICS;
  }

  /** @internal */
  protected override get formValue(): FormValue {
    return this.#set.chosen?.key();
  }

  /** @internal */
  protected override get formProblem(): FormProblem | undefined {
    return this.required && !this.#set.chosen ? valueMissing('radio') : undefined;
  }

  /** @internal */
  protected override get formAnchor(): HTMLElement | undefined {
    for (const { core } of this.#set.members) {
      if (this.contains(core.element) && !isDisabled(core.node)) return core.element;
    }
    return undefined;
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    const { placeTabStop } = this.#set;
    previous.stage?.input.focusing.watchers.delete(placeTabStop);
    this[CORE].scope.stage?.input.focusing.watchers.add(placeTabStop);
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'value') this.#set.valueChanged();
  }

  protected override childrenChanged(): void {
    this[CORE].node.invalidate('style');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-toggle-group': HudToggleGroup;
  }
}
