import { MAX_PLAYERS } from '../../core/input/held-input.js';
import { contains, findIn } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';

/** The rows of a body that hold a player's focus, or will again when their scene has it back. */
export function rowsWithFocus(body: WidgetNode): WidgetNode[] {
  const rows: WidgetNode[] = [];
  for (let player = 0; player < MAX_PLAYERS; player++) {
    const link = body.scene?.focus.of(player).find(({ node }) => node.parent === body);
    if (link) rows.push(link.node);
  }
  return rows;
}

/** Whether a row, or anything in it, is being pressed or carried, or has opened a popup. */
export function isInHand(row: WidgetNode): boolean {
  if (row.scene?.pipeline.popups.some(({ lift }) => contains(row, lift?.invoker))) return true;
  return !!findIn(row, ({ states }) => states.includes('pressed') || states.includes('dragging'));
}
