import { html, nothing, type TemplateResult } from 'lit';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import type { FieldOptions } from '../fields/field-options.js';
import { attributeField } from './attribute-field.js';
import type { ClipDraft } from './clip-draft.js';
import { declarationOf, idsFor, targetIdsOf } from './clips.js';
import { switchRelative } from './relative-track.js';

/** Each widget that has the track's property: after the present targets, and in their place. */
function targetsFor({ scene, clip }: ClipDraft, track: SceneNode): string[] {
  const [present, property] = [targetIdsOf(track), attributeOf(track, 'property')];
  const ids = [...idsFor(scene, clip!)].flatMap(([id, { tag }]) =>
    id && declarationOf(tag, property) ? [id] : [],
  );
  const longer = ids.filter((id) => !present.includes(id)).map((id) => [...present, id].join(' '));
  return [...new Set([...longer.sort(), ...ids.sort()])];
}

function settingsOf(draft: ClipDraft, track: SceneNode): TemplateResult {
  const setting = (name: string, caption: string, options: Partial<FieldOptions>): TemplateResult =>
    html`<span class="setting ${name}">
      <span aria-hidden="true">${caption}</span>
      ${attributeField(draft, [track], name, options)}
    </span>`;
  const suggestions = (): string[] => targetsFor(draft, track);
  const hasSeveral = targetIdsOf(track).length > 1;
  return html`
    ${setting('target', 'Target', { placeholder: 'its own widget', suggestions })}
    ${hasSeveral ? setting('stagger', 'Stagger', { step: 10, placeholder: '0' }) : nothing}
    ${setting('relative', 'Relative', { onChange: () => switchRelative(draft, track) })}
  `;
}

/**
 * The settings of the track that holds all the chosen keys. The bar stays while there is none, or
 * choosing a key in the lowest row would cover that key.
 */
export function trackBar(draft: ClipDraft): TemplateResult {
  const [track, other] = new Set(draft.chosenKeys.map(({ parent }) => parent));
  const content =
    track?.tag === 'hud-track' && !other
      ? settingsOf(draft, track)
      : html`<span class="summary">Choose keys of one track to edit its settings.</span>`;
  return html`<div class="bar track-bar" role="group" aria-label="Track">
    <b aria-hidden="true">Track</b>${content}
  </div>`;
}
