import type { Point } from '../../../index.js';
import { move } from '../../document/element-edits.js';
import type { SceneNode } from '../../document/scene-tree.js';
import { outlineOf, type Placed } from '../../geometry/placed.js';
import { minus, plus } from '../../geometry/plane.js';
import type { Board } from '../board.js';
import { Flow, type Gap, nodeAfter } from '../flow.js';
import type { Gesture, Pointing } from './gesture.js';

const HAS_CELL = 'Its column and row place it. Change or clear them in the inspector.';

/** The leading widget, and those of the others that are its siblings. */
class Reordering {
  readonly flow: Flow;
  readonly moving: readonly Placed[];
  readonly hasCell: boolean;

  constructor(
    private readonly board: Board,
    subjects: readonly Placed[],
  ) {
    const { node, holder } = subjects.at(-1)!;
    this.flow = new Flow(board.session, holder!, node.parent);
    this.moving = subjects.filter((placed) => placed.node.parent === node.parent);
    this.hasCell = ['column', 'row'].some((name) =>
      /^\s*-?\d/.test(node.attributes.get(name)?.value ?? ''),
    );
  }

  putBefore(before: SceneNode | undefined, gesture?: unknown): void {
    const { session } = this.board;
    const nodes = this.moving.map(({ node }) => node);
    const place = { parent: nodes[0]!.parent, before };
    if (this.hasCell) session.say(HAS_CELL);
    else session.edit('Reorder', () => move(session.file, nodes, place), { gesture });
  }
}

export function reorderGesture(
  board: Board,
  subjects: readonly Placed[],
  start: Pointing,
): Gesture {
  const reordering = new Reordering(board, subjects);
  let gap: Gap | undefined;
  return {
    move({ point }) {
      gap = reordering.flow.gapAt(point);
      if (reordering.hasCell) return { readout: HAS_CELL, isRefused: true };
      const step = minus(point, start.point);
      const outlines = reordering.moving.map((placed) =>
        outlineOf(placed).map((corner) => plus(corner, step)),
      );
      return { goal: gap?.line, outlines };
    },
    finish: () => gap && reordering.putBefore(gap.before),
  };
}

/** Moves widgets past one neighbour, if a direction is along their flow. */
export function reorderByKey(
  board: Board,
  subjects: readonly Placed[],
  direction: Point,
  gesture: unknown,
): void {
  const reordering = new Reordering(board, subjects);
  const { members, axis, sense, siblings } = reordering.flow;
  const isMoving = members.map(({ node }) =>
    reordering.moving.some((placed) => placed.node === node),
  );
  const way = direction[axis.position] * sense;
  const neighbour = members[(way > 0 ? isMoving.lastIndexOf(true) : isMoving.indexOf(true)) + way];
  if (way === 0 || !neighbour) return;
  reordering.putBefore(way > 0 ? nodeAfter(neighbour.node, siblings) : neighbour.node, gesture);
}
