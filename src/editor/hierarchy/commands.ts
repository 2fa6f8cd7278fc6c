import type { Command } from '../session/commands.js';
import type { Workbench } from '../shell/workbench.js';
import { duplicate, removeNodes } from './add-and-remove.js';
import type { SceneClipboard } from './clipboard.js';
import { canBePrefab, makePrefab } from './make-prefab.js';
import { movableSelection } from './places.js';
import { type Direction, moveNodes, stepFrom } from './rearrange.js';

const STEPS: readonly (readonly [Direction, label: string, keys: string[]])[] = [
  ['up', 'Move up', ['Mod+[', 'Alt+ArrowUp']],
  ['down', 'Move down', ['Mod+]', 'Alt+ArrowDown']],
  ['in', 'Move into the one above', ['Alt+ArrowRight']],
  ['out', 'Move out of its parent', ['Alt+ArrowLeft']],
];

/** What can be done to the selection's place in the file. */
export function structureCommands(workbench: Workbench, clipboard: SceneClipboard): Command[] {
  const { session } = workbench;
  const nodes = () => movableSelection(session);
  const canEdit = (): boolean => !session.isLocked && nodes().length > 0;
  const steps = STEPS.map(([direction, label, keys]): Command => {
    const run = (): void => {
      const place = stepFrom(session.file, nodes(), direction);
      if (place) moveNodes(workbench, nodes(), place);
      else session.say('It can go no further that way.');
    };
    return { id: `order.${direction}`, label, keys, isEnabled: canEdit, run };
  });
  return [
    {
      id: 'clipboard.cut',
      label: 'Cut',
      keys: ['Mod+X'],
      leavesKeys: true,
      isEnabled: canEdit,
      run: () => clipboard.copy(true),
    },
    {
      id: 'clipboard.copy',
      label: 'Copy',
      keys: ['Mod+C'],
      leavesKeys: true,
      isEnabled: () => nodes().length > 0,
      run: () => clipboard.copy(false),
    },
    {
      id: 'clipboard.paste',
      label: 'Paste',
      keys: ['Mod+V'],
      leavesKeys: true,
      isEnabled: () => !session.isLocked,
      run: () => clipboard.paste(),
    },
    {
      id: 'selection.duplicate',
      label: 'Duplicate',
      keys: ['Mod+D'],
      isEnabled: canEdit,
      run: () => duplicate(session, nodes()),
    },
    {
      id: 'selection.delete',
      label: 'Delete',
      keys: ['Delete', 'Backspace'],
      isEnabled: canEdit,
      run: () => removeNodes(session, nodes()),
    },
    {
      id: 'selection.prefab',
      label: 'Make prefab',
      keys: ['Mod+Alt+K'],
      isEnabled: () => canEdit() && nodes().length === 1 && canBePrefab(nodes()[0]!),
      run: () => makePrefab(session, nodes()[0]!),
    },
    ...steps,
  ];
}
