import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { setAttributes } from '../document/attribute-edits.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { field } from '../fields/field.js';
import { changeId } from '../hierarchy/rename.js';
import type { ClipDraft } from './clip-draft.js';
import { clipLabel, clipsIn, declarationOf } from './clips.js';

const LOOPS = { none: 'Once', repeat: 'Repeat', 'ping-pong': 'Ping-pong' };

export function clipChooser(draft: ClipDraft): unknown {
  const clips = clipsIn(draft.scene);
  if (clips.length === 0) return nothing;
  const { clip } = draft;
  const choose = ({ target }: Event): void =>
    draft.chooseClip(clips[(target as HTMLSelectElement).selectedIndex]!.key);
  return html`<select class="clips" aria-label="Clip" @change=${choose}>
    ${clips.map((each) => html`<option .selected=${live(each === clip)}>${clipLabel(each)}</option>`)}
  </select>`;
}

/** A clip's name, its loop and its autoplay. */
export function clipSettings(draft: ClipDraft, clip: SceneNode): TemplateResult {
  const set = (name: string, value: string | undefined): boolean =>
    draft.edit(`Set ${name}`, (file) => file.apply(setAttributes(file, clip, { [name]: value })));
  const rename = (id = ''): void => {
    const isDone = draft.edit('Rename clip', (file) =>
      changeId(file, file.node(clip.key)!, id.trim()),
    );
    if (!isDone) throw new Error(draft.workbench.session.notice);
  };
  const written = attributeOf(clip, 'loop')?.toLowerCase() ?? 'none';
  const loop = written === '' ? 'repeat' : written;
  const chooseLoop = ({ target }: Event): void => {
    const { value } = target as HTMLSelectElement;
    set('loop', value === 'none' ? undefined : value);
  };
  return html`
    <div class="clip-name">
      ${field({ label: 'Clip name', value: attributeOf(clip, 'id'), placeholder: 'name', onChange: rename })}
    </div>
    <select aria-label="Loop" @change=${chooseLoop}>
      ${Object.entries(LOOPS).map(
        ([value, label]) =>
          html`<option value=${value} .selected=${live(value === loop)}>${label}</option>`,
      )}
    </select>
    <div class="flag">
      ${field({
        label: 'Autoplay',
        type: declarationOf('hud-clip', 'autoplay')!.type,
        value: attributeOf(clip, 'autoplay'),
        onChange: (value) => set('autoplay', value),
      })}
      <span aria-hidden="true">Autoplay</span>
    </div>
  `;
}
