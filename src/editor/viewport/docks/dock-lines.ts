import type { Point } from '../../../index.js';
import { measure, type Measured, outlineOf } from '../../geometry/placed.js';
import {
  axisOf,
  clamp,
  type Face,
  FACE_MIDDLES,
  FACES,
  pointOf,
  through,
} from '../../geometry/plane.js';
import type { Line } from '../gestures/gesture.js';

/** A dock as it is drawn, in the scene's units. */
export interface DockLine {
  /** From the docked face to the line that holds it. */
  readonly span: Line;
  /** Along that line, from there to the target. */
  readonly lead: Line;
  readonly padding: number;
}

export function middleOf({ matrix, bounds }: Measured, face: Face): Point {
  return through(matrix, pointOf(bounds, FACE_MIDDLES[face]));
}

export function sideOf(measured: Measured, face: Face): Line {
  const corners = outlineOf(measured);
  const index = FACES.indexOf(face);
  return [corners[(index + 3) % 4]!, corners[index]!];
}

export function dockLinesOf(measured: Measured): DockLine[] {
  return FACES.flatMap((own) => {
    const dock = measured.docks[own];
    const target = measure(dock?.target);
    if (!dock || !target) return [];
    const from = middleOf(measured, own);
    const { position } = axisOf(own);
    const level = through(target.matrix.inverse(), from);
    const middle = pointOf(target.bounds, FACE_MIDDLES[dock.face]);
    const knee = { x: level.x, y: level.y, [position]: middle[position] };
    const onFace = {
      x: clamp(knee.x, 0, target.bounds.width),
      y: clamp(knee.y, 0, target.bounds.height),
    };
    const isParallel = axisOf(dock.face) === axisOf(own);
    const [bend, end] = [
      through(target.matrix, knee),
      through(target.matrix, isParallel ? onFace : middle),
    ];
    return Number.isFinite(bend.x)
      ? [{ span: [from, bend], lead: [bend, end], padding: dock.padding } as const]
      : [];
  });
}
