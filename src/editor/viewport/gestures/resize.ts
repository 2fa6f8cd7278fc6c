import type { Point, Rect } from '../../../index.js';
import { pairOf, spell } from '../../geometry/lengths.js';
import { outlineOf, type Placed } from '../../geometry/placed.js';
import { AXES, type Axis, boxAround, minus, stepThrough } from '../../geometry/plane.js';
import { growBy } from '../../geometry/resizing.js';
import type { Board } from '../board.js';
import { Snapping } from '../snapping.js';
import { type Gesture, type Pointing, Trial } from './gesture.js';

function isUpright({ values }: Placed): boolean {
  const { x, y } = pairOf(values.scale);
  return values.rotation === 0 && x === 1 && y === 1;
}

/** The growth on both axes that keeps a shape, from the one that was pulled further. */
function inProportion({ width, height }: Rect, { x, y }: Point, handle: Point): Point {
  const [across, down] = [x / (width || 1), y / (height || 1)];
  const share = handle.y === 0.5 || (handle.x !== 0.5 && across > down) ? across : down;
  return { x: share * width, y: share * height };
}

/**
 * Drags the handle at two fractions of the leading widget, and the others grow by as much. Shift
 * keeps the shape, and Alt the middle.
 */
export function resizeGesture(
  board: Board,
  subjects: readonly Placed[],
  start: Pointing,
  handle: Point,
): Gesture {
  const leader = subjects.at(-1)!;
  const { bounds, widget } = leader;
  const snapping = new Snapping(
    board,
    leader,
    subjects.map((placed) => placed.widget),
  );
  const box = boxAround(outlineOf(leader, snapping.fromScene));
  const toOwn = leader.matrix.inverse();
  const edgesOf = ({ position }: Axis): number[] =>
    handle[position] === 0.5 ? [] : [handle[position]];
  const trial = new Trial(board, 'Resize');

  return trial.follow(({ point, shiftKey, altKey, modKey }) => {
    const pulled = stepThrough(toOwn, minus(point, start.point));
    const snaps = !modKey && !shiftKey && isUpright(leader);
    let growth = { x: 0, y: 0 };
    for (const axis of AXES.filter((each) => edgesOf(each).length > 0)) {
      const { position, size } = axis;
      const moved = { ...box, [position]: box[position] + pulled[position] };
      const pull = snaps ? snapping.pull(moved, axis, edgesOf(axis)) : undefined;
      const more = (pulled[position] + (pull ?? 0)) * (2 * handle[position] - 1) * (altKey ? 2 : 1);
      growth[position] = pull === undefined ? Math.round(bounds[size] + more) - bounds[size] : more;
    }
    if (shiftKey) growth = inProportion(bounds, growth, handle);
    const held = altKey ? { x: 0.5, y: 0.5 } : minus({ x: 1, y: 1 }, handle);
    trial.show(new Map(subjects.map((placed) => [placed.node.key, growBy(placed, growth, held)])));

    const now = widget.bounds;
    const shown = { ...now, x: box.x + now.x - bounds.x, y: box.y + now.y - bounds.y };
    return {
      guides: snaps ? snapping.guides(shown, edgesOf) : [],
      readout: `${spell(now.width, 1)} × ${spell(now.height, 1)}`,
    };
  });
}
