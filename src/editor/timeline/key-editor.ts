import { html, nothing, type TemplateResult } from 'lit';
import type { PropertyType } from '../../index.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { field } from '../fields/field.js';
import { attributeField, write } from './attribute-field.js';
import { moveChosenKeys } from './clip-actions.js';
import type { ClipDraft } from './clip-draft.js';
import { channelsOf, declarationOf, givesValue, isRelative, timeOf } from './clips.js';
import { easingPicture } from './easing-picture.js';
import { offsetTypeOf } from './values.js';

const EASINGS = {
  linear: 'linear',
  ease: 'ease',
  'ease-in': 'ease-in',
  'ease-out': 'ease-out',
  'ease-in-out': 'ease-in-out',
  overshoot: 'cubic-bezier(0.3, 1.6, 0.6, 1)',
  spring: 'spring',
  hold: 'step-end',
};

/** A flag's key spells its value out, since a key without one stands for the rest pose. */
const FLAG: PropertyType = { keywords: ['true', 'false'], parse: String };

function row(caption: string, control: TemplateResult): TemplateResult {
  return html`<span class="caption">${caption}</span>${control}`;
}

function timeRow(draft: ClipDraft, keys: SceneNode[]): TemplateResult {
  const first = Math.min(...keys.map(timeOf));
  const control = field({
    label: 'Key time',
    type: declarationOf('hud-key', 'at')!.type,
    value: String(first),
    step: 10,
    onChange: (value, gesture) => moveChosenKeys(draft, Number(value ?? 0) - first, gesture),
  });
  return row('Time', control);
}

function valueRow(draft: ClipDraft, keys: SceneNode[]): unknown {
  const track = keys[0]!.parent!;
  if (keys.some(({ parent }) => parent !== track)) return nothing;
  const channel = channelsOf(draft.scene, draft.clip!).find((each) => each.track === track);
  let type = channel?.declaration.type;
  if (type?.kind === 'boolean') type = FLAG;
  else if (channel && isRelative(track)) type = offsetTypeOf(channel.declaration);
  const step = /^(opacity|scale)$/.test(channel?.declaration.name ?? '') ? 0.01 : undefined;
  return row('Value', attributeField(draft, keys, 'value', { type, step, placeholder: 'rest' }));
}

function easingRows(draft: ClipDraft, keys: SceneNode[]): TemplateResult {
  const used = new Set(keys.map((key) => attributeOf(key, 'easing') ?? 'linear'));
  const [easing = ''] = used.size === 1 ? used : [];
  const choose = write(draft, keys, 'easing');
  return html`
    ${row('Easing', attributeField(draft, keys, 'easing', { placeholder: 'linear' }))}
    <div class="easings" role="group" aria-label="Easing to the next key">
      <div class="picture">${easingPicture(easing)}</div>
      ${Object.entries(EASINGS).map(
        ([name, value]) =>
          html`<button
            aria-label=${name}
            title=${name}
            aria-pressed=${value === easing}
            @click=${() => choose(value === 'linear' ? undefined : value)}
          >
            ${easingPicture(value)}
          </button>`,
      )}
    </div>
  `;
}

function eventRows(draft: ClipDraft, keys: SceneNode[]): TemplateResult[] {
  const onChange = (name: string | undefined): void => {
    if (name === undefined) throw new Error('An event needs a name. To remove it, delete its key.');
    write(draft, keys, 'event')(name);
  };
  return [row('Event', attributeField(draft, keys, 'event', { onChange }))];
}

/** The fields of the chosen keys. */
export function keyEditor(draft: ClipDraft): TemplateResult {
  const keys = draft.chosenKeys;
  if (keys.length === 0)
    return html`<p class="hint">Choose a key to edit its time, its value and its easing.</p>`;
  const areValues = keys.every(givesValue);
  const areCues = keys.every(({ parent }) => parent?.tag === 'hud-clip');
  return html`<div class="fields">
    ${timeRow(draft, keys)}
    ${areValues ? [valueRow(draft, keys), easingRows(draft, keys)] : nothing}
    ${keys.every(({ attributes }) => attributes.has('event')) ? eventRows(draft, keys) : nothing}
    ${areCues ? row('Detail', attributeField(draft, keys, 'value', { label: 'Key detail' })) : nothing}
  </div>`;
}
