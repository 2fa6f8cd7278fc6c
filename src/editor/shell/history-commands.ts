import type { Command } from '../session/commands.js';
import type { Session } from '../session/session.js';

/** Undo and redo, each named after the step that it would take. */
export function historyCommands(session: Session): Command[] {
  return [
    {
      id: 'undo',
      get label() {
        return `Undo ${session.history.nextUndo?.label ?? ''}`.trim();
      },
      keys: ['Mod+Z'],
      isEnabled: () => session.mode !== 'play' && !!session.history.nextUndo,
      run: () => session.undo(),
    },
    {
      id: 'redo',
      get label() {
        return `Redo ${session.history.nextRedo?.label ?? ''}`.trim();
      },
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      isEnabled: () => session.mode !== 'play' && !!session.history.nextRedo,
      run: () => session.redo(),
    },
  ];
}
