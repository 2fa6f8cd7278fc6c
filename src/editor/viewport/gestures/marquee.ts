import { outermost, type SceneNode } from '../../document/scene-tree.js';
import { outlineOf } from '../../geometry/placed.js';
import { boxAround } from '../../geometry/plane.js';
import type { Board } from '../board.js';
import { isWhollyIn, shownWidgets } from '../picking.js';
import type { Gesture, Pointing } from './gesture.js';

/** Selects the outermost widgets that lie wholly in a rectangle. With Shift, it adds them. */
export function marqueeGesture(board: Board, start: Pointing): Gesture {
  const { session } = board;
  const shown = shownWidgets(board);
  const kept = start.shiftKey ? session.selection : [];
  let caught: SceneNode[] = [];
  return {
    move({ point }) {
      const from = start.point;
      const area = boxAround([from, point]);
      const inside = shown.filter(({ measured }) => isWhollyIn(measured, area));
      caught = outermost(inside.map(({ node }) => node));
      const chosen = new Set(caught);
      return {
        marquee: [from, { x: point.x, y: from.y }, point, { x: from.x, y: point.y }],
        outlines: inside
          .filter(({ node }) => chosen.has(node))
          .map(({ measured }) => outlineOf(measured)),
      };
    },
    finish: () => session.select([...kept, ...caught].map(({ key }) => key)),
  };
}
