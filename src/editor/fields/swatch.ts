import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { cssVariables } from '../shell/css-variables.js';
import type { FieldOptions } from './field-options.js';

let probe: CanvasRenderingContext2D | undefined;

/** Any CSS colour as `#rrggbbaa`. What is no colour is clear. */
function toHex(color: string): string {
  probe ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = 'transparent';
  probe.fillStyle = color;
  probe.fillRect(0, 0, 1, 1);
  const channels = [...probe.getImageData(0, 0, 1, 1).data];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Shows a colour, and opens the browser's picker. That has no alpha, so the old one is kept. */
export function swatch(options: FieldOptions, choose: (value: string) => void): TemplateResult {
  const { label, value, placeholder, isMixed, isDisabled, resolveColor, onTry } = options;
  const written = isMixed ? '' : (value ?? placeholder ?? '');
  const hex = toHex(resolveColor?.(written) ?? written);
  const alpha = hex.slice(7).replace(/00|ff/, '');
  const picked = ({ target }: Event): string => (target as HTMLInputElement).value + alpha;
  const change = (event: Event): void => {
    onTry?.(undefined);
    choose(picked(event));
  };
  return html`<span class="swatch" ${cssVariables({ '--color': hex })}>
    <input
      type="color"
      aria-label="${label} picker"
      .value=${live(hex.slice(0, 7))}
      ?disabled=${isDisabled}
      @input=${(event: Event) => onTry?.(picked(event))}
      @change=${change}
      @blur=${() => onTry?.(undefined)}
    />
  </span>`;
}
