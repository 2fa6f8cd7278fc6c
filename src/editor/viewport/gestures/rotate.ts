import type { Point } from '../../../index.js';
import { spell } from '../../geometry/lengths.js';
import { pivotOf, type Placed, spaceAround } from '../../geometry/placed.js';
import { minus, pointOf, stepThrough, through } from '../../geometry/plane.js';
import { turnBy } from '../../geometry/resizing.js';
import type { Board } from '../board.js';
import { type Gesture, type Pointing, Trial } from './gesture.js';

export const TURN_STEP = 15;

/** Turns each widget about its own pivot, by whole degrees, or by larger steps with Shift. */
export function rotateGesture(board: Board, subjects: readonly Placed[], start: Pointing): Gesture {
  const leader = subjects.at(-1)!;
  const pivot = through(leader.matrix, pointOf(leader.bounds, pivotOf(leader)));
  // Measured in the parent's space, which may be mirrored or stretched.
  const toParent = spaceAround(leader).inverse();
  const angleOf = (point: Point): number => {
    const { x, y } = stepThrough(toParent, minus(point, pivot));
    return (Math.atan2(y, x) * 180) / Math.PI;
  };
  const first = Number(leader.values.rotation);
  let [last, turned] = [angleOf(start.point), 0];
  const trial = new Trial(board, 'Rotate');

  return trial.follow(({ point, shiftKey }) => {
    const angle = angleOf(point);
    // It counts on past a whole turn, which an animation needs.
    turned += ((angle - last + 540) % 360) - 180;
    last = angle;
    const step = shiftKey ? TURN_STEP : 1;
    const rotation = Math.round((first + turned) / step) * step;
    trial.show(
      new Map(subjects.map((placed) => [placed.node.key, turnBy(placed, rotation - first)])),
    );
    return { wire: [pivot, point], readout: `${spell(rotation)}°` };
  });
}
