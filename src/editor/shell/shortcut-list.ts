import { html, nothing, type TemplateResult } from 'lit';
import type { Command, Commands } from '../session/commands.js';
import type { Dialogs } from './dialogs.js';
import { groupsOf, MENU_NAMES } from './menus.js';
import { shortcutText } from './shortcuts.js';

function row({ id, label, keys = [] }: Command): TemplateResult {
  // Their labels name the step that is next.
  const name = { undo: 'Undo', redo: 'Redo' }[id] ?? label;
  return html`<div>
    <dt>${name}</dt>
    <dd>${keys.map((key) => html`<kbd>${shortcutText(key)}</kbd> `)}</dd>
  </div>`;
}

export function shortcutListCommand(commands: Commands, dialogs: Dialogs): Command {
  const label = 'Keyboard shortcuts';
  const run = (): unknown => {
    const sections = MENU_NAMES.map((name) => {
      const rows = groupsOf(commands, name)
        .flat()
        .filter(({ keys }) => keys?.length);
      return rows.length > 0
        ? html`<h3>${name}</h3>
            <dl>${rows.map(row)}</dl>`
        : nothing;
    });
    const body = html`<div class="shortcuts" tabindex="0" role="group" aria-label="Shortcuts">
      <div>${sections}</div>
    </div>`;
    return dialogs.ask({ title: label, body });
  };
  return { id: 'help.shortcuts', label, keys: ['?', 'F1'], run };
}
