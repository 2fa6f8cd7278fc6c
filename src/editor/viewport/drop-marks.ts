import type { Place } from '../document/element-edits.js';
import { holderOf, outlineOf } from '../geometry/placed.js';
import type { Board } from './board.js';
import { Flow } from './flow.js';
import type { Marks } from './gestures/gesture.js';

/** Where something that is dragged in from outside would go: its container, and its turn in a stack. */
export function dropMarks({ session, preview }: Board, { parent, before }: Place): Marks {
  const holder = holderOf(preview, parent);
  if (!holder) return {};
  const flow = holder.placesChildren ? new Flow(session, holder, parent) : undefined;
  return { outlines: [outlineOf(holder)], goal: flow?.lineBefore(before) };
}
