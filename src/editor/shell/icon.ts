import { html, type TemplateResult } from 'lit';

/** A line drawing on a grid of 16, from the data of an SVG path. Its control must have a name. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${path}></path>
  </svg>`;
}
