import { isDisabled } from '../../core/tree/ancestry.js';
import { NO_SEMANTICS, writeSemantics } from './semantics.js';
import { type HookedWidget, WidgetCore } from './widget-core.js';

/** What a control submits under its name: one text, several, or nothing. */
export type FormValue = string | readonly string[] | undefined;

/** Why a control is invalid: the flags of its `validity`, and what to tell the user. */
export interface FormProblem {
  readonly flags: ValidityStateFlags;
  readonly message: string;
}

/** A control, with the hooks that its core calls. They are protected in the class itself. */
export interface HookedControl extends HookedWidget {
  readonly name: string;
  readonly required: boolean;
  readonly formValue: FormValue;
  readonly formProblem: FormProblem | undefined;
  readonly formAnchor: HTMLElement | undefined;
  /** An edit as its store is to hold it, or `undefined` to leave the store as it is. */
  toStored?(value: unknown): unknown;
}

/** What a native field that must be filled in says while it is empty, in the browser's language. */
export function valueMissing(type: 'text' | 'checkbox' | 'radio'): FormProblem {
  const native = Object.assign(document.createElement('input'), {
    type,
    required: true,
    name: '_',
  });
  return { flags: { valueMissing: true }, message: native.validationMessage };
}

function entriesOf(name: string, value: FormValue): string | FormData | null {
  if (typeof value !== 'object') return value ?? null;
  const entries = new FormData();
  if (name) for (const text of value) entries.append(name, text);
  return entries;
}

/** Keeps a control's form, its `invalid` state and its ARIA attributes in step with its value. */
export class ControlCore extends WidgetCore {
  declare readonly element: HookedControl;
  /** The message that is on show. One that is merely empty has none until it has been tried. */
  shownMessage = '';
  #internals: ElementInternals | undefined;
  #customMessage = '';
  #wasTried = false;
  #beforeEdits: { readonly value: unknown } | undefined;
  #aria = NO_SEMANTICS;
  #ariaTarget: Element | undefined;

  get internals(): ElementInternals {
    return this.associate();
  }

  /** Its internals are made on first use, since most controls are in no form. */
  associate(): ElementInternals {
    if (!this.#internals) {
      this.#internals = this.element.attachInternals();
      this.element.addEventListener('invalid', () => this.#setTried(true));
      this.syncForm();
    }
    return this.#internals;
  }

  /** The property that the user edits. */
  get valueProperty(): string | undefined {
    return ['checked', 'selected', 'value'].find((name) => this.table.byName.has(name));
  }

  override get focusTarget(): HTMLElement {
    const { element } = this;
    const anchor = element.formAnchor;
    return anchor?.getRootNode() === element.shadowRoot ? anchor : element;
  }

  /** Its internals, with bindings and the tree brought up to date first. */
  currentInternals(): ElementInternals {
    const { internals } = this;
    this.scope.stage?.update();
    this.syncForm();
    return internals;
  }

  setCustomMessage(message: string): void {
    this.#customMessage = message;
    this.currentInternals();
  }

  override edit(name: string, value: unknown, writesBack: boolean): void {
    if (name === this.valueProperty) {
      this.#beforeEdits ??= { value: this.values.rest(name) };
      this.#wasTried = true;
    }
    const { element } = this;
    super.edit(name, value, writesBack && !element.toStored);
    const stored = writesBack ? element.toStored?.(value) : undefined;
    if (stored !== undefined) this.editInside(name, '', stored);
  }

  /** Takes a value that follows from another widget's. No store hears of it. */
  adopt(name: string, value: unknown): void {
    super.edit(name, value, false);
  }

  /** Goes back to the attribute. Without one, a store gets back what it held before any edit. */
  reset(): void {
    const name = this.valueProperty;
    if (name) {
      const { attribute } = this.declaration(name);
      const text = this.element.getAttribute(attribute);
      if (!this.element.hasAttribute(`bind-${attribute}`)) this.attributeChanged(attribute, text);
      else if (text !== null) this.edit(name, this.values.authored(name), true);
      else if (this.#beforeEdits) this.edit(name, this.#beforeEdits.value, true);
    }
    this.#beforeEdits = undefined;
    this.#setTried(false);
  }

  /** It stands for another item now, of which the user has tried nothing. */
  forgetUse(): void {
    if (!this.#wasTried && !this.#customMessage) return;
    this.#beforeEdits = undefined;
    this.#customMessage = '';
    this.#setTried(false);
  }

  override restyled(): void {
    super.restyled();
    this.syncForm();
  }

  syncForm(): void {
    this.attempt('its form value', () => this.#sync());
  }

  #sync(): void {
    const { element, node } = this;
    // The browser knows of a disabled fieldset, but not of a disabled widget round the control.
    const isBarred = isDisabled(node);
    const problem = isBarred ? undefined : element.formProblem;
    const custom = isBarred ? '' : this.#customMessage;
    const message = custom || (problem ? problem.message || 'Invalid value.' : '');
    if (message || this.#internals) {
      const { internals } = this;
      const flags = { ...problem?.flags, customError: !!custom };
      internals.setFormValue(isBarred ? null : entriesOf(element.name, element.formValue));
      internals.setValidity(flags, message, element.formAnchor);
    }
    this.#show(custom || this.#wasTried || !problem?.flags.valueMissing ? message : '');
  }

  #show(message: string): void {
    const { element, node } = this;
    if (message !== this.shownMessage) node.invalidate('style');
    this.shownMessage = message;
    node.setState('invalid', !!message);
    const aria = {
      'aria-required': element.required || undefined,
      'aria-invalid': !!message || undefined,
    };
    const target = this.focusTarget;
    const isSame = target === this.#ariaTarget;
    if (this.#ariaTarget && !isSame) writeSemantics(this.#ariaTarget, this.#aria, NO_SEMANTICS);
    writeSemantics(target, isSame ? this.#aria : NO_SEMANTICS, aria);
    this.#ariaTarget = target;
    this.#aria = aria;
  }

  #setTried(wasTried: boolean): void {
    this.#wasTried = wasTried;
    this.syncForm();
  }
}
