import { html, type TemplateResult } from 'lit';
import { attributeOf } from '../document/scene-tree.js';
import type { OpenSkin } from './open-skin.js';
import { assignInSkin, entryFor, selectedWidgets, unassignInSkin } from './style-edits.js';

/** Two switches that give a style to the selected widgets: by `look`, or in this skin alone. */
export function assignment(skin: OpenSkin, name: string): TemplateResult {
  const { session, model } = skin;
  const widgets = selectedWidgets(session);
  const entries = model.merged('widgets');
  const isThis = (style = ''): boolean => model.versionsOf(style) === model.versionsOf(name);
  const assigned = widgets.map((node) => entries.get(entryFor(model, node) ?? ''));
  const hasLook = widgets.length > 0 && widgets.every((node) => isThis(attributeOf(node, 'look')));
  const hasEntry = widgets.length > 0 && assigned.every(isThis);

  const switchLook = (): void => {
    const changes = { look: hasLook ? undefined : name };
    session.write('Set look', new Map(widgets.map(({ key }) => [key, changes])));
    const stronger = assigned.find((style) => style !== undefined && !isThis(style));
    if (stronger && !hasLook)
      session.say(`The skin assigns "${stronger}" too, which outranks a look.`);
  };
  const switchEntry = (): boolean =>
    session.edit('Assign style', () => {
      const before = session.skin?.text;
      if (!hasEntry) {
        assignInSkin(skin, name);
        return;
      }
      unassignInSkin(skin);
      if (session.skin?.text === before)
        throw new Error('A base skin assigns this style. Assign another in its place.');
    });
  const isDisabled = widgets.length === 0 || session.isLocked;
  return html`<div class="assign" role="group" aria-label="Assign to the selection">
    <button
      aria-pressed=${hasLook}
      title="Writes look on the selected widgets, for every skin"
      ?disabled=${isDisabled}
      @click=${switchLook}
    >
      Assign as look
    </button>
    <button
      aria-pressed=${hasEntry}
      title="Gives the selected widgets this style in this skin and those derived from it"
      ?disabled=${isDisabled}
      @click=${switchEntry}
    >
      Assign in skin
    </button>
  </div>`;
}
