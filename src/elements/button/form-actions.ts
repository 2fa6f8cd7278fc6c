export const BUTTON_TYPES = ['button', 'submit', 'reset'] as const;

/** What a form needs of the button that acts on it. */
export interface FormButton extends HTMLElement {
  readonly type: (typeof BUTTON_TYPES)[number];
  readonly name: string | undefined;
  readonly value: string | object | undefined;
  readonly form: string | undefined;
  readonly formnovalidate: boolean;
}

export function formOf(button: FormButton): HTMLFormElement | undefined {
  const root = button.getRootNode() as Partial<Document>;
  const form = button.form ? root.getElementById?.(button.form) : button.closest('form');
  return form instanceof HTMLFormElement ? form : undefined;
}

/** Only a native button can be a form's submitter, so one stands in. */
function submit(form: HTMLFormElement, button: FormButton): boolean {
  const { name = '', formnovalidate: formNoValidate } = button;
  const value = typeof button.value === 'string' ? button.value : '';
  const submitter = document.createElement('button');
  Object.assign(submitter, { name, value, formNoValidate, hidden: true });
  let wasSubmitted = false;
  const onSubmit = (): boolean => (wasSubmitted = true);
  form.addEventListener('submit', onSubmit, true);
  form.appendChild(submitter);
  form.requestSubmit(submitter);
  submitter.remove();
  form.removeEventListener('submit', onSubmit, true);
  return wasSubmitted;
}

/** Submits or resets a button's form, if it has one. Returns false if the form was invalid. */
export function actOnForm(button: FormButton): boolean {
  const form = formOf(button);
  if (form && button.type === 'submit') return submit(form, button);
  // A field whose id is "reset" hides the form's own method.
  if (form) HTMLFormElement.prototype.reset.call(form);
  return true;
}
