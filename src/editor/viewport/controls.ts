import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A drop-down list, of captions by value. */
export function choice(
  label: string,
  options: Readonly<Record<string, string>>,
  value: string,
  onChange: (value: string) => void,
): TemplateResult {
  const change = (event: Event): void => onChange((event.target as HTMLSelectElement).value);
  return html`
    <select aria-label=${label} title=${label} @change=${change}>
      ${Object.entries(options).map(
        ([each, caption]) =>
          html`<option value=${each} .selected=${live(each === value)}>${caption}</option>`,
      )}
    </select>
  `;
}
