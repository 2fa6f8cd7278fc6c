import type { Animation, Animator } from '../../core/animation/animator.js';
import type { Point } from '../../core/geometry/rect.js';
import { Scroller } from '../../core/input/scroller.js';
import { chainInLayer } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { toLocal } from './units.js';

/** How far into a view its edges reach, in units. In a small one, a quarter of the way. */
const EDGE = 48;
/** Units a millisecond, at the very edge. */
const TOP_SPEED = 0.9;
/** A drag that only crosses an edge scrolls nothing. */
const DWELL_MS = 150;

export function scrollerOf({ processors }: WidgetNode): Scroller | undefined {
  return processors.find((processor) => processor instanceof Scroller);
}

function speedAt(place: number, length: number): number {
  const edge = Math.min(EDGE, length / 4);
  const depth = (distance: number): number => Math.max(0, 1 - distance / edge) ** 2;
  return (depth(length - place) - depth(place)) * TOP_SPEED;
}

/** Scrolls the innermost view under a drag that is near an edge with more beyond it. */
export class EdgeScroll implements Animation {
  #scroller: Scroller | undefined;
  #velocity: Point = { x: 0, y: 0 };
  #elapsedMs = 0;

  constructor(private readonly animator: Animator) {}

  /** Takes the widget under the drag, and where that is in the scenes' units. */
  follow(under: WidgetNode | undefined, point: Point): void {
    for (const view of chainInLayer(under)) {
      const scroller = scrollerOf(view);
      if (!scroller) continue;
      const { x, y } = toLocal(view, view.scene!.pipeline, point);
      const velocity = { x: speedAt(x, view.layout.width), y: speedAt(y, view.layout.height) };
      if (!scroller.destination(velocity)) continue;
      this.#velocity = velocity;
      if (scroller === this.#scroller) return;
      this.#scroller = scroller;
      this.#elapsedMs = 0;
      this.animator.add(this);
      return;
    }
    this.stop();
  }

  stop(): void {
    this.#scroller = undefined;
    this.animator.remove(this);
  }

  advance(deltaMs: number): void {
    this.#elapsedMs += deltaMs;
    const movingMs = Math.min(deltaMs, this.#elapsedMs - DWELL_MS);
    const { x, y } = this.#velocity;
    if (movingMs > 0) this.#scroller?.scrollBy({ x: x * movingMs, y: y * movingMs });
  }
}
