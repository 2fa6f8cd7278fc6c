import type { Point } from '../../../index.js';
import { spell } from '../../geometry/lengths.js';
import { moveBy, type Steps, translateBy } from '../../geometry/moving.js';
import { outlineOf, type Placed, spaceAround } from '../../geometry/placed.js';
import {
  AXES,
  type Axis,
  boxAround,
  minus,
  plus,
  stepThrough,
  X,
  Y,
} from '../../geometry/plane.js';
import type { Writes } from '../../session/session.js';
import type { Board } from '../board.js';
import { EDGES_AND_MIDDLE, Snapping } from '../snapping.js';
import { type Gesture, type Pointing, Trial } from './gesture.js';

/** Whether a move changes its place among its siblings. A pose cannot, and translates it instead. */
export function isReordered({ session }: Board, { holder }: Placed): boolean {
  return !!holder?.placesChildren && session.mode !== 'timeline';
}

export function writesForSteps(steps: Steps): Writes {
  const isFree = ([{ holder }]: [Placed, Point]): boolean => !holder?.placesChildren;
  const writes = new Map(moveBy(new Map([...steps].filter(isFree))));
  for (const [placed, step] of [...steps].filter((entry) => !isFree(entry)))
    writes.set(placed.node.key, translateBy(placed, step));
  return writes;
}

/** Shift keeps to one axis, and Ctrl or Command switches snapping off. */
export function moveGesture(board: Board, subjects: readonly Placed[], start: Pointing): Gesture {
  const leader = subjects.at(-1)!;
  const snapping = new Snapping(
    board,
    leader,
    subjects.map(({ widget }) => widget),
  );
  const { fromScene, toScene } = snapping;
  const box = boxAround(subjects.flatMap((placed) => outlineOf(placed, fromScene)));
  const spaces = subjects.map((placed) => [placed, spaceAround(placed).inverse()] as const);
  const trial = new Trial(board, 'Move');

  return trial.follow(({ point, shiftKey, modKey }) => {
    const pulled = stepThrough(fromScene, minus(point, start.point));
    const axes: readonly Axis[] = shiftKey
      ? [Math.abs(pulled.x) >= Math.abs(pulled.y) ? X : Y]
      : AXES;
    const step = { x: 0, y: 0 };
    for (const axis of axes) {
      const wanted = pulled[axis.position];
      const pull = modKey
        ? undefined
        : snapping.pull({ ...box, ...plus(box, pulled) }, axis, EDGES_AND_MIDDLE);
      step[axis.position] = pull === undefined ? Math.round(wanted) : wanted + pull;
    }
    const inScene = stepThrough(toScene, step);
    const steps = spaces.map(([placed, space]) => [placed, stepThrough(space, inScene)] as const);
    trial.show(writesForSteps(new Map(steps)));
    const moved = { ...box, ...plus(box, step) };
    const corner = minus(moved, leader.holder?.bounds ?? { x: 0, y: 0 });
    return {
      guides: modKey ? [] : snapping.guides(moved, () => EDGES_AND_MIDDLE),
      readout: `${spell(corner.x, 1)}, ${spell(corner.y, 1)}`,
    };
  });
}
