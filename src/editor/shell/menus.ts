import type { Command, Commands } from '../session/commands.js';

/** Each menu takes the commands whose ids start with these words. Edit takes any others too. */
const PREFIXES = {
  File: ['file'],
  Edit: ['undo', 'redo', 'edit', 'clipboard', 'selection'],
  Arrange: ['arrange', 'order'],
  View: ['view', 'viewport', 'mode', 'background'],
  Style: ['style'],
  Animation: ['timeline'],
  Window: ['window'],
  Help: ['help'],
};

export type MenuName = keyof typeof PREFIXES;

export const MENU_NAMES = Object.keys(PREFIXES) as MenuName[];

function prefixOf({ id }: Command): string {
  return id.replace(/^redo$/, 'undo').split('.')[0]!;
}

/** A menu's commands, in the groups that lines part. */
export function groupsOf({ all }: Commands, menu: MenuName): Command[][] {
  const known = Object.values(PREFIXES).flat();
  const others = menu === 'Edit' ? all.map(prefixOf).filter((word) => !known.includes(word)) : [];
  return [...new Set([...PREFIXES[menu], ...others])]
    .map((prefix) => all.filter((command) => prefixOf(command) === prefix))
    .filter((group) => group.length > 0);
}
