import { html, nothing, type TemplateResult } from 'lit';
import { indexAfterKey } from '../shell/focus.js';
import type { SkinModel } from './skin-model.js';

function originOf(model: SkinModel, name: string): 'new' | 'changed' | 'inherited' {
  if (!model.ownVersionOf(name)) return 'inherited';
  return model.baseVersionsOf(name).length > 0 ? 'changed' : 'new';
}

/** The styles whose names hold `filter`, with the open skin's own first. */
export function styleList(
  model: SkinModel,
  filter: string,
  chosen: string,
  choose: (name: string) => void,
): TemplateResult {
  const rankOf = (name: string): number => Number(!model.ownVersionOf(name));
  const names = model.names
    .filter((name) => name.includes(filter.trim().toLowerCase()))
    .sort((a, b) => rankOf(a) - rankOf(b));
  if (names.length === 0) return html`<p class="hint list">No style has such a name.</p>`;
  const index = names.indexOf(chosen);
  const press = (event: KeyboardEvent): void => {
    const next = indexAfterKey(event.key, index, names.length, 'column');
    if (next === undefined) return;
    event.preventDefault();
    choose(names[next]!);
  };
  const option = (name: string, place: number): TemplateResult => {
    const origin = originOf(model, name);
    return html`<div
      id="style-${place}"
      role="option"
      aria-selected=${name === chosen}
      @click=${() => choose(name)}
    >
      <span class=${origin === 'inherited' ? '' : 'set'}>${name}</span> <small>${origin}</small>
    </div>`;
  };
  return html`<div
    class="list"
    role="listbox"
    tabindex="0"
    aria-label="Styles of the skin"
    aria-activedescendant=${index < 0 ? nothing : `style-${index}`}
    @keydown=${press}
  >
    ${names.map(option)}
  </div>`;
}
