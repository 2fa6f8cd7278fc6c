import { html, nothing, type TemplateResult } from 'lit';
import type { FieldOptions } from '../fields/field-options.js';
import { field } from '../fields/field.js';
import { RESET } from '../fields/icons.js';
import { icon } from '../shell/icon.js';

export function captioned(caption: string, control: TemplateResult): TemplateResult {
  return html`<div class="value"><span class="caption">${caption}</span>${control}</div>`;
}

/** A caption and a field. A value that is set here is marked, and has a button that clears it. */
export function valueRow(caption: string, origin: string, options: FieldOptions): TemplateResult {
  const isSet = options.value !== undefined;
  const reset = ({ currentTarget }: Event): void => {
    ((currentTarget as Element).previousElementSibling as HTMLElement).focus();
    quietly(() => options.onChange(undefined));
  };
  return html`<div class="value ${isSet ? 'set' : ''}" title=${isSet ? 'Set in this skin' : origin}>
    <span class="caption">${caption}</span>
    ${field(options)}
    ${
      isSet
        ? html`<button
            class="quiet"
            aria-label="Reset ${options.label}"
            title="Reset"
            ?disabled=${options.isDisabled}
            @click=${reset}
          >
            ${icon(RESET)}
          </button>`
        : nothing
    }
  </div>`;
}

/** For an edit that no field shows the refusal of. The status line has said why. */
function quietly(edit: () => void): void {
  try {
    edit();
  } catch {
    return;
  }
}
