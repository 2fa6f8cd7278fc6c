import type { Point } from '../../index.js';
import type { Placed } from '../geometry/placed.js';
import {
  distance,
  type Face,
  FACE_MIDDLES,
  FACES,
  minus,
  plus,
  pointOf,
  stepThrough,
  through,
} from '../geometry/plane.js';
import type { Board } from './board.js';

/** Something to drag on the leading widget. `at` is in the viewport's pixels. */
export type Handle = { readonly at: Point; readonly cursor: string } & (
  | { readonly kind: 'resize'; readonly fractions: Point }
  | { readonly kind: 'rotate'; readonly from: Point }
  | { readonly kind: 'dock'; readonly face: Face; readonly isDocked: boolean }
);

const CORNERS = [0, 1].flatMap((y) => [0, 1].map((x) => ({ x, y })));
const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];
/** In pixels: how near a press must be, and how far out the docks and the knob stand. */
const [REACH, DOCK_GAP, KNOB_GAP] = [6, 15, 18];
/** The handles of a thinner widget stand outside it, or there would be nowhere to take hold of it. */
const SHORTEST_SIDE = 16;

function outward(matrix: DOMMatrix, fractions: Point): Point {
  const unit = (step: Point): Point => {
    const turned = stepThrough(matrix, step);
    const length = Math.hypot(turned.x, turned.y);
    return { x: turned.x / length, y: turned.y / length };
  };
  const { x, y } = minus(fractions, { x: 0.5, y: 0.5 });
  return plus(plus({ x: 0, y: 0 }, unit({ x: 1, y: 0 }), 2 * x), unit({ x: 0, y: 1 }), 2 * y);
}

function resizeCursor({ x, y }: Point): string {
  return RESIZE_CURSORS[(Math.round(Math.atan2(y, x) / (Math.PI / 4)) + 8) % 4]!;
}

export function handlesOf(board: Board, placed: Placed | undefined, toView: DOMMatrix): Handle[] {
  if (!placed) return [];
  const matrix = toView.multiply(placed.matrix);
  const at = (fractions: Point, gap = 0): Point =>
    plus(through(matrix, pointOf(placed.bounds, fractions)), outward(matrix, fractions), gap);
  const isRoomy = ({ x, y }: Point): boolean =>
    distance(at({ x, y }), at({ x: 1 - x, y: 1 - y })) >= SHORTEST_SIDE;
  const sizers = [...CORNERS, ...Object.values(FACE_MIDDLES)].map((fractions): Handle => {
    const cursor = resizeCursor(outward(matrix, fractions));
    return { kind: 'resize', fractions, cursor, at: at(fractions, isRoomy(fractions) ? 0 : 4) };
  });
  const corner = { x: 1, y: 0 };
  const knob: Handle = {
    kind: 'rotate',
    from: at(corner),
    at: at(corner, KNOB_GAP),
    cursor: 'grab',
  };
  const canDock = board.session.mode === 'edit' && !placed.holder?.placesChildren;
  const docks = (canDock ? FACES : []).map((face): Handle => {
    const isDocked = placed.node.attributes.has(`dock-${face}`);
    return {
      kind: 'dock',
      face,
      isDocked,
      at: at(FACE_MIDDLES[face], DOCK_GAP),
      cursor: 'crosshair',
    };
  });
  return [...sizers, knob, ...docks];
}

export function handleAt(handles: readonly Handle[], point: Point): Handle | undefined {
  const near = handles.filter(({ at }) => distance(at, point) <= REACH);
  return near.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
}
