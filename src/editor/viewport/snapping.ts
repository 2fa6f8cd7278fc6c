import type { HudWidget, Point, Rect } from '../../index.js';
import { measure, outlineOf, type Placed, spaceAround } from '../geometry/placed.js';
import { AXES, type Axis, boxAround, through, X, Y } from '../geometry/plane.js';
import type { Board } from './board.js';
import type { Line } from './gestures/gesture.js';

/** How near a line draws a widget to it, in the viewport's pixels. */
const PULL = 6;
/** The near edge, the middle and the far edge. */
export const EDGES_AND_MIDDLE = [0, 0.5, 1];

function linesOf(box: Rect, { position, size }: Axis, fractions = EDGES_AND_MIDDLE): number[] {
  return fractions.map((fraction) => box[position] + fraction * box[size]);
}

/** What a dragged widget can line up with: its siblings, its parent and the grid, in its parent's space. */
export class Snapping {
  /** From that space to the scene's units, and back. */
  readonly toScene: DOMMatrix;
  readonly fromScene: DOMMatrix;
  readonly #toView: DOMMatrix;
  readonly #boxes: Rect[] = [];

  constructor(
    private readonly board: Board,
    leader: Placed,
    moving: readonly HudWidget[],
  ) {
    this.toScene = spaceAround(leader);
    this.fromScene = this.toScene.inverse();
    this.#toView = board.toView.multiply(this.toScene);
    const { holder } = leader;
    if (!holder || !board.settings.snapsToWidgets) return;
    this.#boxes.push(holder.bounds);
    for (const sibling of holder.children.map(measure)) {
      if (!sibling?.shown || moving.includes(sibling.widget)) continue;
      // One that is docked to the dragged widget runs away from it.
      if (Object.values(sibling.docks).some(({ target }) => moving.includes(target))) continue;
      this.#boxes.push(boxAround(outlineOf(sibling, this.fromScene)));
    }
  }

  /** What to add on an axis for one of some lines of a box to snap, if anything is near. */
  pull(box: Rect, axis: Axis, fractions: number[]): number | undefined {
    const { a, b, c, d } = this.#toView;
    let reach = PULL / (axis === X ? Math.hypot(a, b) : Math.hypot(c, d));
    let best: number | undefined;
    const owns = linesOf(box, axis, fractions);
    for (const line of this.#boxes.flatMap((other) => linesOf(other, axis))) {
      for (const own of owns) {
        if (Math.abs(line - own) >= reach) continue;
        best = line - own;
        reach = Math.abs(best);
      }
    }
    const { snapsToGrid, gridSize } = this.board.settings;
    if (best !== undefined || !snapsToGrid) return best;
    return Math.round(owns[0]! / gridSize) * gridSize - owns[0]!;
  }

  /** A line through each edge or middle that a box shares with others, in the scene's units. */
  guides(box: Rect, fractionsOf: (axis: Axis) => number[]): Line[] {
    return AXES.flatMap((axis) =>
      linesOf(box, axis, fractionsOf(axis)).flatMap((own) => {
        const isOn = (line: number): boolean => Math.abs(line - own) < 0.01;
        const others = this.#boxes.filter((other) => linesOf(other, axis).some(isOn));
        return others.length > 0 ? [this.#guide(axis, own, [box, ...others])] : [];
      }),
    );
  }

  #guide(axis: Axis, place: number, boxes: readonly Rect[]): Line {
    const ends = boxes.flatMap((box) => linesOf(box, axis === X ? Y : X));
    const at = (end: number): Point =>
      through(this.toScene, axis === X ? { x: place, y: end } : { x: end, y: place });
    return [at(Math.min(...ends)), at(Math.max(...ends))];
  }
}
