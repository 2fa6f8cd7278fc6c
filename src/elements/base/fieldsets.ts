import { observeContent } from './content-observer.js';
import { type WidgetCore, widgetCoreOf } from './widget-core.js';

const FIELDSET = {};

/** Lays `disabled` over a widget's own, which is left as its author wrote it. */
export function setDisabledByFieldset(core: WidgetCore, isDisabled: boolean): void {
  core.setAnimated(core.declaration('disabled'), FIELDSET, isDisabled || undefined);
}

function fieldsetRound(element: Element): HTMLFieldSetElement | null | undefined {
  return element.parentElement?.closest('fieldset');
}

const followers = new WeakSet<WidgetCore>();

function refreshInside(fieldset: Element): void {
  for (const element of fieldset.querySelectorAll('*')) {
    const core = widgetCoreOf(element);
    if (core && followers.has(core)) followFieldsets(core);
  }
}

/**
 * Disables a widget with the fieldsets round it; call it when the widget has moved. It is for
 * buttons, which are too many to be form-associated, so the browser does not tell them.
 */
export function followFieldsets(core: WidgetCore): void {
  const { element } = core;
  let isDisabled = false;
  for (let outer = fieldsetRound(element); outer; outer = fieldsetRound(outer)) {
    const fieldset = outer;
    followers.add(core);
    observeContent(fieldset, () => refreshInside(fieldset), { attributeFilter: ['disabled'] });
    // As in HTML, what is in the legend stays enabled.
    isDisabled ||=
      fieldset.disabled && !fieldset.querySelector(':scope > legend')?.contains(element);
  }
  if (followers.has(core)) setDisabledByFieldset(core, isDisabled);
}
