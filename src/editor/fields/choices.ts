import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { NAMED_POINTS } from '../geometry/lengths.js';
import { type FieldOptions, refusalOf } from './field-options.js';

type Choose = (value: string | undefined) => void;

/** A flag at its default is not written. */
export function flagControl(options: FieldOptions, choose: Choose): TemplateResult {
  const { label, value, placeholder, isMixed = false, isDisabled } = options;
  const byDefault = placeholder === 'true';
  const isOn = value === undefined ? byDefault : value.toLowerCase() !== 'false';
  const change = ({ target }: Event): void => {
    const { checked } = target as HTMLInputElement;
    if (checked === byDefault) choose(undefined);
    else choose(checked ? '' : 'false');
  };
  return html`<input
    type="checkbox"
    aria-label=${label}
    .checked=${live(isOn && !isMixed)}
    .indeterminate=${live(isMixed)}
    ?disabled=${isDisabled}
    @change=${change}
  />`;
}

export function keywordControl(options: FieldOptions, choose: Choose): TemplateResult {
  const { label, type, value, placeholder, isMixed, isDisabled } = options;
  const keywords = new Set<string | undefined>([undefined, ...(type?.keywords ?? [])]);
  // Whatever the file says is shown, even if it is no keyword.
  const choices = [...keywords.add(value)];
  const nameOf = (choice: string | undefined): string => {
    if (choice === undefined) return placeholder ? `(${placeholder})` : '(default)';
    return choice === '' && type?.takesBlank ? String(type.parse('')) : choice;
  };
  const change = ({ target }: Event): void =>
    choose(choices[(target as HTMLSelectElement).selectedIndex]);
  return html`<select
    aria-label=${label}
    aria-invalid=${!!refusalOf(type, value)}
    class=${value === undefined ? 'unset' : ''}
    ?disabled=${isDisabled}
    @change=${change}
  >
    ${choices.map(
      (choice) =>
        html`<option .selected=${live(!isMixed && choice === value)}>${nameOf(choice)}</option>`,
    )}
    ${isMixed ? html`<option disabled .selected=${live(true)}>Mixed</option>` : nothing}
  </select>`;
}

/** The nine named points, as they lie on a box. */
export function anchorPad(options: FieldOptions, choose: Choose): TemplateResult {
  const { label, value, placeholder, isMixed, isDisabled } = options;
  const chosen = isMixed ? undefined : (value ?? placeholder);
  return html`<div class="pad" role="radiogroup" aria-label="${label} point">
    ${NAMED_POINTS.map(
      (anchor) =>
        html`<input
          type="radio"
          name="anchor"
          aria-label=${anchor}
          title=${anchor}
          .checked=${live(anchor === chosen)}
          ?disabled=${isDisabled}
          @change=${() => choose(anchor)}
        />`,
    )}
  </div>`;
}
