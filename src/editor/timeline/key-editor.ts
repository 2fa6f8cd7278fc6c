import { html, nothing, type TemplateResult } from 'lit';
import type { PropertyType } from '../../index.js';
import { setAttributes } from '../document/attribute-edits.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import type { FieldOptions } from '../fields/field-options.js';
import { field } from '../fields/field.js';
import { moveChosenKeys } from './clip-actions.js';
import type { ClipDraft } from './clip-draft.js';
import { channelsOf, declarationOf, givesValue, isRelative, timeOf } from './clips.js';
import { easingPicture } from './easing-picture.js';
import { switchRelative } from './relative-track.js';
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

function write(draft: ClipDraft, nodes: SceneNode[], name: string) {
  return (value: string | undefined, gesture?: object): void => {
    const changes = { [name]: value };
    draft.edit(
      `Set ${name}`,
      (file) =>
        file.apply(nodes.flatMap(({ key }) => setAttributes(file, file.node(key)!, changes))),
      { gesture },
    );
  };
}

function attributeField(
  draft: ClipDraft,
  nodes: SceneNode[],
  name: string,
  options: Partial<FieldOptions> = {},
): TemplateResult {
  const values = new Set(nodes.map((node) => attributeOf(node, name)));
  return field({
    label: `${nodes[0]!.tag === 'hud-key' ? 'Key' : 'Track'} ${name}`,
    type: declarationOf(nodes[0]!.tag, name)?.type,
    value: [...values][0],
    isMixed: values.size > 1,
    onChange: write(draft, nodes, name),
    ...options,
  });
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

/** The settings of the track that holds all the chosen keys, if one does. */
function trackRows(draft: ClipDraft, keys: SceneNode[]): unknown {
  const track = keys[0]!.parent!;
  if (track.tag !== 'hud-track' || keys.some(({ parent }) => parent !== track)) return nothing;
  const setting = (name: string, options: Partial<FieldOptions>): TemplateResult =>
    attributeField(draft, [track], name, options);
  const hasSeveral = /\S\s+\S/.test(attributeOf(track, 'target') ?? '');
  return [
    html`<span class="heading">Track</span>`,
    row('Target', setting('target', { placeholder: 'its own widget' })),
    hasSeveral ? row('Stagger', setting('stagger', { step: 10, placeholder: '0' })) : nothing,
    row('Relative', setting('relative', { onChange: () => switchRelative(draft, track) })),
  ];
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
    ${trackRows(draft, keys)}
  </div>`;
}
