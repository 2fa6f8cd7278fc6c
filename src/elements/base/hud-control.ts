import { writeAttribute } from '../../browser/dom.js';
import { keywordType } from '../../core/values/types.js';
import { fireValueEvent } from '../events.js';
import {
  ControlCore,
  type FormProblem,
  type FormValue,
  type HookedControl,
  valueMissing,
} from './control-core.js';
import { CORE, CREATE_CORE, hudProperty, type PropertyTable } from './declarations.js';
import { setDisabledByFieldset } from './fieldsets.js';
import { HudWidget, styleNamesOf } from './hud-widget.js';

/**
 * The base of widgets whose value the user edits. In a `<form>` it submits, resets and validates
 * its `checked`, `selected` or `value`; override `formValue` and `formProblem` to say otherwise.
 *
 * @fires input - The user changed its value.
 * @fires change - The user finished changing its value.
 * @fires invalid - It was validated, and failed.
 */
export class HudControl extends HudWidget {
  /** @internal */
  static readonly formAssociated = true;

  /** @internal */
  declare readonly [CORE]: ControlCore;

  /** When an edit goes to the bound store: on each `input`, or only on `change`. */
  @hudProperty({ type: keywordType(['input', 'change']), affects: 'none', initial: 'input' })
  writeOn!: 'input' | 'change';
  /** The name under which a form submits its value. */
  @hudProperty({ affects: 'none', reflect: true, initial: '' }) name!: string;
  /** It is invalid while it is empty. */
  @hudProperty({ type: Boolean, affects: 'style' }) required!: boolean;

  /** The form round it, or the one that its `form` attribute names. Setting it takes an id. */
  get form(): HTMLFormElement | null {
    return this[CORE].internals.form;
  }

  set form(form: HTMLFormElement | string | null | undefined) {
    writeAttribute(
      this,
      'form',
      typeof form === 'string' ? form : (form?.getAttribute('id') ?? undefined),
    );
  }

  /** The ways in which it is invalid, as for a native field. */
  get validity(): ValidityState {
    return this[CORE].currentInternals().validity;
  }

  /** Why it is invalid, or nothing. */
  get validationMessage(): string {
    return this[CORE].currentInternals().validationMessage;
  }

  /** Whether a form checks it. One that is disabled is not checked. */
  get willValidate(): boolean {
    const core = this[CORE];
    return core.currentInternals().willValidate && !core.node.inherited.disabled;
  }

  /** Returns whether it is valid, and fires `invalid` if not. */
  checkValidity(): boolean {
    return this[CORE].currentInternals().checkValidity();
  }

  /** As `checkValidity`, and focuses it and tells the user what is wrong. */
  reportValidity(): boolean {
    return this[CORE].currentInternals().reportValidity();
  }

  /** Makes it invalid, with a message of your own, until it is given an empty one. */
  setCustomValidity(message: string): void {
    this[CORE].setCustomMessage(message);
  }

  /** @internal */
  formAssociatedCallback(form: HTMLFormElement | null): void {
    if (form) this[CORE].associate();
  }

  /** @internal */
  formDisabledCallback(isDisabled: boolean): void {
    setDisabledByFieldset(this[CORE], isDisabled);
  }

  /** @internal */
  formResetCallback(): void {
    this[CORE].reset();
  }

  protected override get takesFocus(): boolean {
    return true;
  }

  /** @internal What a form submits for it. It is read again when a property or a state changes. */
  protected get formValue(): FormValue {
    const name = this[CORE].valueProperty;
    const value = name && (Reflect.get(this, name) as string | number | unknown[] | undefined);
    return Array.isArray(value) ? value.map(String) : value?.toString();
  }

  /** @internal What makes it invalid, if anything does. It is read when `formValue` is. */
  protected get formProblem(): FormProblem | undefined {
    return this.required && !this.formValue?.length ? valueMissing('radio') : undefined;
  }

  /**
   * The element inside it that takes focus when it is reported invalid, if it does not itself.
   * @internal
   */
  protected get formAnchor(): HTMLElement | undefined {
    return undefined;
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    const core = this[CORE];
    // A form may be read before the next frame. What only moves a control cannot change its value.
    const { affects } = core.declaration(name);
    if (affects !== 'transform' && affects !== 'place') core.syncForm();
  }

  /** @internal Gives a property the user's value, and fires `input`. */
  protected editValue(name: string, value: unknown, player: number): void {
    this[CORE].edit(name, value, this.writeOn === 'input');
    fireValueEvent(this, 'input', player);
  }

  /** @internal Ends an edit, and fires `change`. */
  protected commitValue(name: string, value: unknown, player: number): void {
    if (this.writeOn === 'change') this[CORE].edit(name, value, true);
    fireValueEvent(this, 'change', player);
    // A tool that has clicked reads the ARIA attributes at once, which may be before the next frame.
    queueMicrotask(() => this[CORE].scope.stage?.update());
  }

  /** @internal */
  protected override [CREATE_CORE](table: PropertyTable): ControlCore {
    return new ControlCore(this as unknown as HookedControl, table, styleNamesOf(this));
  }
}
