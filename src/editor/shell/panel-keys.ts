import type { Command } from '../session/commands.js';

export type Shortcut = Pick<Command, 'label' | 'keys'>;

const ARROWS = ['Arrows'];

/** The keys that are no commands, since they work only while their panel has focus. */
export const PANEL_KEYS: Readonly<Record<string, readonly Shortcut[]>> = {
  'In the viewport': [
    { label: 'Select the next, the previous', keys: ['N', 'Shift+N'] },
    { label: 'Select inside, outside', keys: ['Enter', 'Shift+Enter'] },
    { label: 'Select all, nothing', keys: ['Mod+A', 'Escape'] },
    { label: 'Move, or pan with no selection', keys: ARROWS },
    { label: 'Move by longer steps', keys: ['Shift+Arrows'] },
    { label: 'Resize', keys: ['Mod+Arrows'] },
    { label: 'Pan with a drag', keys: [' '] },
  ],
  'In a 3D background': [
    { label: 'Orbit', keys: ARROWS },
    { label: 'Pan', keys: ['Shift+Arrows'] },
    { label: 'Dolly in, out', keys: ['W', 'S'] },
  ],
  'In the hierarchy': [
    { label: 'Go through the rows, fold, unfold', keys: ARROWS },
    { label: 'Select a range', keys: ['Shift+Arrows'] },
    { label: 'Select one more, all', keys: [' ', 'Mod+A'] },
    { label: 'Rename the row', keys: ['Enter'] },
  ],
  'In the timeline': [
    { label: 'Move a key or the playhead', keys: ['ArrowLeft', 'ArrowRight'] },
    { label: 'Choose the previous key, the next', keys: ['ArrowUp', 'ArrowDown'] },
    { label: 'Playhead to the start, the end', keys: ['Home', 'End'] },
    { label: 'Delete the chosen keys', keys: ['Delete'] },
  ],
};
