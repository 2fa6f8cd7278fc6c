import { EMPTY_RECT, fromSides, type Point, type Rect } from '../geometry/rect.js';
import { clamp } from '../support/basics.js';

/** Traces an outline for `Painter.path`. Each method returns the builder. */
export class PathBuilder {
  readonly #steps: string[] = [];
  #left = Infinity;
  #top = Infinity;
  #right = -Infinity;
  #bottom = -Infinity;

  moveTo(x: number, y: number): this {
    return this.#step('M', [{ x, y }]);
  }

  lineTo(x: number, y: number): this {
    return this.#step(this.#steps.length > 0 ? 'L' : 'M', [{ x, y }]);
  }

  /** A Bézier curve to `end`, bent by one control point or two. */
  curveTo(end: Point, first: Point, second?: Point): this {
    if (this.#steps.length === 0) this.moveTo(first.x, first.y);
    return second ? this.#step('C', [first, second, end]) : this.#step('Q', [first, end]);
  }

  /** Part of a circle, joined to the outline so far. Angles are degrees clockwise from the top. */
  arc(center: Point, radius: number, from = 0, to = 360): this {
    const pointAt = (degrees: number): Point => ({
      x: center.x + radius * Math.sin((degrees * Math.PI) / 180),
      y: center.y - radius * Math.cos((degrees * Math.PI) / 180),
    });
    const start = pointAt(from);
    this.lineTo(start.x, start.y);
    const sweep = clamp(to - from, -360, 360);
    // One SVG arc cannot be a whole circle, so each is drawn in halves.
    const half = `A${radius} ${radius} 0 0 ${sweep > 0 ? 1 : 0} `;
    this.#step(half, [pointAt(from + sweep / 2)]).#step(half, [pointAt(from + sweep)]);
    this.#cover({ x: center.x - radius, y: center.y - radius });
    this.#cover({ x: center.x + radius, y: center.y + radius });
    return this;
  }

  close(): this {
    return this.#step('Z', []);
  }

  /** @internal */
  get data(): string {
    return this.#steps.join('');
  }

  /** @internal */
  get bounds(): Rect {
    const bounds = fromSides(this.#left, this.#top, this.#right, this.#bottom);
    return Number.isFinite(bounds.width + bounds.height) ? bounds : EMPTY_RECT;
  }

  #step(letter: string, points: readonly Point[]): this {
    for (const point of points) this.#cover(point);
    this.#steps.push(letter + points.map(({ x, y }) => `${x} ${y}`).join(' '));
    return this;
  }

  #cover({ x, y }: Point): void {
    this.#left = Math.min(this.#left, x);
    this.#top = Math.min(this.#top, y);
    this.#right = Math.max(this.#right, x);
    this.#bottom = Math.max(this.#bottom, y);
  }
}
