import { html, type TemplateResult } from 'lit';
import { HudWidget, propertiesOf } from '../../index.js';
import { field } from '../fields/field.js';
import type { Preview } from '../preview/preview.js';

/** The size of the instance that shows a prefab's file. In a game, whoever places it decides that. */
export function prefabBar(preview: Preview): TemplateResult {
  const side = (name: 'width' | 'height', caption: string): TemplateResult => {
    const size = preview.instanceSize;
    const show = (value: string | undefined): void => {
      preview.instanceSize = { ...preview.instanceSize, [name]: value };
    };
    const control = field({
      label: `Instance ${name}`,
      type: propertiesOf(HudWidget).find((each) => each.name === name)!.type,
      value: size[name],
      placeholder: '100%',
      suggestions: () => ['auto'],
      onChange: show,
      onTry: (value) => show(value ?? size[name]),
    });
    return html`<span class="setting side">${caption} ${control}</span>`;
  };
  return html`
    <div class="bar" role="group" aria-label="Size of the prefab's instance">
      ${side('width', 'Instance width')} ${side('height', 'Height')}
    </div>
  `;
}
