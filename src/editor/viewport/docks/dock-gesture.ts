import type { Point } from '../../../index.js';
import { covers, type Placed } from '../../geometry/placed.js';
import { axisOf, distance, distanceToSide, type Face, FACES } from '../../geometry/plane.js';
import type { Board } from '../board.js';
import type { Gesture } from '../gestures/gesture.js';
import { middleOf, sideOf } from './dock-lines.js';
import { dock, type DockRequest, refusalOf, type Target, targetsFor, titleOf } from './docking.js';

/** How near a face takes the pointer, in the viewport's pixels. */
const REACH = 10;

interface Aim {
  readonly target: Target;
  readonly face: Face;
}

/** A face that runs across the docked one stands for its middle, so only that takes the pointer. */
function reachOf({ target, face }: Aim, own: Face, point: Point): number {
  const { measured } = target;
  return axisOf(face) === axisOf(own)
    ? distanceToSide(point, ...sideOf(measured, face))
    : distance(point, middleOf(measured, face));
}

/** The face at a point, or else the nearer one of the widget there. The front one wins a tie. */
function aimAt(aims: readonly Aim[], own: Face, point: Point, reach: number): Aim | undefined {
  const nearest = (among: readonly Aim[], limit: number): Aim | undefined => {
    let best: Aim | undefined;
    for (const aim of among) {
      const away = reachOf(aim, own, point);
      if (away <= limit + 1e-6) [best, limit] = [aim, away];
    }
    return best;
  };
  const near = nearest(aims, reach);
  if (near) return near;
  const under = aims.findLast(
    ({ target }) => target.measured.parent && covers(target.measured, point),
  );
  return nearest(
    aims.filter(({ target, face }) => target === under?.target && axisOf(face) === axisOf(own)),
    Infinity,
  );
}

/** Draws a wire from a face to another widget's. The widget stays where it is, unless Shift is held. */
export function dockGesture(board: Board, placed: Placed, own: Face): Gesture {
  const aims = targetsFor(board, placed).flatMap((target) =>
    FACES.map((face) => ({ target, face })),
  );
  const from = middleOf(placed, own);
  const refusals = new Map<Aim, string | undefined>();
  let request: DockRequest | undefined;
  return {
    move({ point, shiftKey }) {
      const aim = aimAt(aims, own, point, REACH / board.toView.a);
      request = aim && { placed, own, ...aim, isFlush: shiftKey };
      if (!aim || !request) return { wire: [from, point] };
      if (!refusals.has(aim)) refusals.set(aim, refusalOf(board, request));
      const refusal = refusals.get(aim);
      return {
        wire: [from, point],
        goal: sideOf(aim.target.measured, aim.face),
        readout: refusal ?? `${titleOf(aim.target)}.${aim.face}`,
        isRefused: !!refusal,
      };
    },
    finish: () => request && dock(board, request),
  };
}
