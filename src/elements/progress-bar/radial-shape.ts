import { EMPTY_RECT, inflate, type Point, type Rect } from '../../core/geometry/rect.js';
import { clamp } from '../../core/support/basics.js';
import type { BarShape, FillMask } from './bar-shape.js';

const TURN = 2 * Math.PI;
/** The handle's side, as a percentage of the box's. Its middle runs on the track's rim. */
const HANDLE_SHARE = 25;
/** How far outside its box a fill may draw, as a share of its size. */
const GLOW = 1 / 8;

function withGlow({ x, y, width, height }: Rect): Rect {
  const [across, down] = [width * GLOW, height * GLOW];
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** A bar that fills round its middle from the top, as a clock's hand goes. It never mirrors. */
export class RadialShape implements BarShape {
  readonly isRadial = true;
  readonly axis = 'x';
  readonly handleSize: number;
  readonly slimShare = { width: 100 - HANDLE_SHARE, height: 100 - HANDLE_SHARE };

  constructor(
    private readonly box: Rect,
    readonly isReversed: boolean,
  ) {
    this.handleSize = (Math.min(box.width, box.height) * HANDLE_SHARE) / 100;
  }

  get slimTrack(): Rect {
    return inflate(this.box, -this.handleSize / 2);
  }

  handleAnchor(fraction: number): Point {
    const { x, y } = this.#heading(fraction);
    return { x: (1 + x) / 2, y: (1 + y) / 2 };
  }

  /** Turns are measured as if the box were square, so a corner is always an eighth of the way. */
  filled(fill: Rect, fraction: number): FillMask {
    const rect = fraction > 0 ? withGlow(fill) : EMPTY_RECT;
    if (fraction <= 0 || fraction >= 1) return { rect, radius: 0 };
    const [across, down] = [rect.width / 2, rect.height / 2];
    const middle = { x: rect.x + across, y: rect.y + down };
    const corners = [1 / 8, 3 / 8, 5 / 8, 7 / 8].filter((corner) => corner < fraction);
    const rim = [0, ...corners, fraction].map((turn) => {
      const { x, y } = this.#heading(turn);
      const reach = Math.max(Math.abs(x), Math.abs(y));
      return { x: middle.x + (across * x) / reach, y: middle.y + (down * y) / reach };
    });
    return { rect, radius: 0, shape: { kind: 'fan', points: [middle, ...rim] } };
  }

  fractionAt({ x, y }: Point, near: number): number {
    const angle = Math.atan2(x / this.box.width - 0.5, 0.5 - y / this.box.height);
    const turn = (this.isReversed ? -angle : angle) / TURN;
    return clamp(turn + Math.round(near - turn), 0, 1);
  }

  #heading(turn: number): Point {
    const angle = turn * (this.isReversed ? -TURN : TURN);
    return { x: Math.sin(angle), y: -Math.cos(angle) };
  }
}
