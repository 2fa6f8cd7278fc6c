import type { Animation, Animator } from '../animation/animator.js';
import { ORIGIN, type Point, type Rect, type Size } from '../geometry/rect.js';
import { clamp } from '../support/basics.js';
import type { InputProcessor, PointerInput } from './processor.js';

/** A widget that scrolls, as its scroller sees it. */
export interface Scrollable {
  readonly view: Size;
  readonly position: Point;
  /** The furthest that it can scroll. */
  readonly limit: Point;
  readonly animator: Animator | undefined;
  /** Takes a position within the limits. */
  scrollTo(position: Point): void;
}

/** A fling loses all but 1/e of its speed in this many milliseconds. */
const GLIDE_MS = 325;
/** Units a millisecond. */
const SLOWEST_GLIDE = 0.02;
/** A fling's speed is that of the last moments of the drag, so a drag that paused has none. */
const FLING_WINDOW_MS = 100;
/** Room left round a revealed widget, for its focus ring. */
const REVEAL_MARGIN = 8;

function revealSpan(position: number, view: number, start: number, length: number): number {
  const margin = clamp((view - length) / 2, 0, REVEAL_MARGIN);
  return Math.min(start - margin, Math.max(position, start + length + margin - view));
}

/** Scrolls by wheel, drag, fling and focus. */
export class Scroller implements InputProcessor, Animation {
  #trail: { readonly time: number; readonly travel: Point }[] = [];
  #velocity = ORIGIN;
  #gliding: Animator | undefined;
  #isClaimed = false;

  constructor(private readonly target: Scrollable) {}

  /** Returns whether it moved. */
  scrollBy({ x, y }: Point): boolean {
    const { position, limit } = this.target;
    const next = { x: clamp(position.x + x, 0, limit.x), y: clamp(position.y + y, 0, limit.y) };
    if (next.x === position.x && next.y === position.y) return false;
    this.target.scrollTo(next);
    return true;
  }

  stop(): void {
    this.#gliding?.remove(this);
    this.#gliding = undefined;
  }

  onWheel(delta: Point): boolean {
    this.stop();
    // A plain wheel has one axis, so it serves a view that scrolls only sideways.
    const isSideways = this.target.limit.y === 0 && delta.x === 0;
    return this.scrollBy(isSideways ? { x: delta.y, y: 0 } : delta);
  }

  reveal(rect: Rect): void {
    const { position, view } = this.target;
    this.stop();
    this.scrollBy({
      x: revealSpan(position.x, view.width, rect.x, rect.width) - position.x,
      y: revealSpan(position.y, view.height, rect.y, rect.height) - position.y,
    });
  }

  claimsDrag({ travel }: PointerInput): boolean {
    const { limit } = this.target;
    this.#isClaimed = (Math.abs(travel.x) > Math.abs(travel.y) ? limit.x : limit.y) > 0;
    return this.#isClaimed;
  }

  onPointer({ phase, travel, time }: PointerInput): void {
    if (phase === 'down' || phase === 'dragstart') {
      this.stop();
      this.#trail = [];
      this.#isClaimed &&= phase === 'dragstart';
    } else if (phase === 'drag' && this.#isClaimed) {
      const last = this.#trail.at(-1)?.travel ?? ORIGIN;
      this.scrollBy({ x: last.x - travel.x, y: last.y - travel.y });
      this.#trail = [...this.#recent(time), { time, travel }];
    } else if (phase === 'dragend' && this.#isClaimed) {
      this.#fling(time);
    }
  }

  /** The exact integral of the decay, so a glide ends in one place at any frame rate. */
  advance(deltaMs: number): void {
    if (deltaMs === 0) return;
    const { x, y } = this.#velocity;
    const floor = SLOWEST_GLIDE / Math.hypot(x, y);
    const remaining = Math.max(Math.exp(-deltaMs / GLIDE_MS), floor);
    const reach = GLIDE_MS * (1 - remaining);
    this.#velocity = { x: x * remaining, y: y * remaining };
    if (!this.scrollBy({ x: x * reach, y: y * reach }) || remaining === floor) this.stop();
  }

  #recent(now: number): { readonly time: number; readonly travel: Point }[] {
    return this.#trail.filter(({ time }) => now - time < FLING_WINDOW_MS);
  }

  #fling(now: number): void {
    const recent = this.#recent(now);
    const [first, last] = [recent[0], recent.at(-1)];
    if (!first || !last || first === last || now === first.time) return;
    const elapsed = now - first.time;
    const x = (first.travel.x - last.travel.x) / elapsed;
    const y = (first.travel.y - last.travel.y) / elapsed;
    if (Math.hypot(x, y) <= SLOWEST_GLIDE) return;
    this.#velocity = { x, y };
    this.#gliding = this.target.animator;
    this.#gliding?.add(this);
  }
}
