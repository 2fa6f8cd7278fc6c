import { html, nothing, type TemplateResult } from 'lit';
import type { Command, Commands } from '../session/commands.js';
import type { Dialogs } from './dialogs.js';
import { groupsOf, MENU_NAMES } from './menus.js';
import { PANEL_KEYS, type Shortcut } from './panel-keys.js';
import { shortcutText } from './shortcuts.js';

function row({ label, keys = [] }: Shortcut): TemplateResult {
  return html`<div>
    <dt>${label}</dt>
    <dd>${keys.map((key) => html`<kbd>${shortcutText(key)}</kbd> `)}</dd>
  </div>`;
}

function section(name: string, shortcuts: readonly Shortcut[]): unknown {
  if (shortcuts.length === 0) return nothing;
  return html`<h3>${name}</h3>
    <dl>${shortcuts.map(row)}</dl>`;
}

function shortcutsOf(commands: readonly Command[]): Shortcut[] {
  // The labels of these two name the step that is next.
  const plain: Record<string, string> = { undo: 'Undo', redo: 'Redo' };
  return commands.flatMap(({ id, label, keys }) =>
    keys?.length ? [{ label: plain[id] ?? label, keys }] : [],
  );
}

export function shortcutListCommand(commands: Commands, dialogs: Dialogs): Command {
  const label = 'Keyboard shortcuts';
  const run = (): unknown => {
    const sections = [
      ...MENU_NAMES.map((name) => section(name, shortcutsOf(groupsOf(commands, name).flat()))),
      ...Object.entries(PANEL_KEYS).map(([name, shortcuts]) => section(name, shortcuts)),
    ];
    const body = html`<div class="shortcuts" tabindex="0" role="group" aria-label="Shortcuts">
      <div>${sections}</div>
    </div>`;
    return dialogs.ask({ title: label, body });
  };
  return { id: 'help.shortcuts', label, keys: ['?', 'F1'], run };
}
