import type { Command } from '../session/commands.js';
import type { Session } from '../session/session.js';

/** Undo and redo, each named after the step that it would take. */
export function historyCommands(session: Session): Command[] {
  // Or the status line would go on telling of what has just been taken back.
  const take = (step: { label: string } | undefined, verb: string, go: () => void): void => {
    go();
    if (step) session.say(`${verb}: ${step.label}.`);
  };
  return [
    {
      id: 'undo',
      get label() {
        return `Undo ${session.history.nextUndo?.label ?? ''}`.trim();
      },
      keys: ['Mod+Z'],
      isEnabled: () => session.mode !== 'play' && !!session.history.nextUndo,
      run: () => take(session.history.nextUndo, 'Undone', () => session.undo()),
    },
    {
      id: 'redo',
      get label() {
        return `Redo ${session.history.nextRedo?.label ?? ''}`.trim();
      },
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      isEnabled: () => session.mode !== 'play' && !!session.history.nextRedo,
      run: () => take(session.history.nextRedo, 'Redone', () => session.redo()),
    },
  ];
}
