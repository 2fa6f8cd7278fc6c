import type { Animation, Animator } from '../animation/animator.js';
import { ORIGIN, type Point, type Rect } from '../geometry/rect.js';
import { clamp } from '../support/basics.js';
import type { InputProcessor, PointerInput } from './processor.js';

/** A widget that scrolls, as its scroller sees it. */
export interface Scrollable {
  /** The part of its box through which the content shows. */
  readonly view: Rect;
  /** The part of its box along whose sides the scrollbars lie. */
  readonly barArea: Rect;
  /** From the content's top left corner, whichever way lines run. */
  readonly position: Point;
  /** The furthest that it can scroll. */
  readonly limit: Point;
  readonly animator: Animator | undefined;
  readonly rtl: boolean;
  /** Whether a view round this one can move that way. */
  canOuterMove(delta: Point): boolean;
  /** Takes a position within the limits. */
  scrollTo(position: Point): void;
}

/** A fling loses all but 1/e of its speed in this many milliseconds. */
const GLIDE_MS = 325;
/** Units a millisecond. */
const SLOWEST_GLIDE = 0.02;
/** What glides slower than this can be aimed at. */
const SLOWEST_CAUGHT = 0.1;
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
  #hasGlided = false;
  #isClaimed = false;

  constructor(private readonly target: Scrollable) {}

  /** Whether its content is larger than its view. */
  get hasRoom(): boolean {
    const { x, y } = this.target.limit;
    return x + y > 0;
  }

  /** Where a move would end; nowhere, if it cannot move that way at all. */
  destination({ x, y }: Point): Point | undefined {
    const { position, limit } = this.target;
    const next = { x: clamp(position.x + x, 0, limit.x), y: clamp(position.y + y, 0, limit.y) };
    return next.x === position.x && next.y === position.y ? undefined : next;
  }

  /** Returns whether it moved. */
  scrollBy(delta: Point): boolean {
    const next = this.destination(delta);
    if (next) this.target.scrollTo(next);
    return !!next;
  }

  /** A move toward the end of the content: down, or along the lines of a view that only goes sideways. */
  onward(distance: number): Point {
    const { limit, rtl } = this.target;
    return limit.y > 0 ? { x: 0, y: distance } : { x: rtl ? -distance : distance, y: 0 };
  }

  stop(): void {
    this.#gliding?.remove(this);
    this.#gliding = undefined;
    this.#hasGlided = false;
  }

  /** A press on content that is seen to glide is meant to stop it. */
  catchesPress(): boolean {
    return this.#hasGlided && Math.hypot(this.#velocity.x, this.#velocity.y) > SLOWEST_CAUGHT;
  }

  onWheel(delta: Point, hasTwoAxes = false): boolean {
    this.stop();
    // A plain wheel has one axis, so it serves a view that scrolls only sideways.
    return this.scrollBy(delta.x === 0 && !hasTwoAxes ? this.onward(delta.y) : delta);
  }

  /** Scrolls just far enough to show a part of the content. */
  show(rect: Rect): void {
    const { position, view } = this.target;
    this.stop();
    this.scrollBy({
      x: revealSpan(position.x, view.width, rect.x, rect.width) - position.x,
      y: revealSpan(position.y, view.height, rect.y, rect.height) - position.y,
    });
  }

  /** A drag that starts at its end goes to a view round it that can follow, as a wheel does. */
  claimsDrag({ travel }: PointerInput): boolean {
    const { target } = this;
    const axis = Math.abs(travel.x) > Math.abs(travel.y) ? 'x' : 'y';
    const delta = { ...ORIGIN, [axis]: -travel[axis] };
    this.#isClaimed =
      target.limit[axis] > 0 && (!!this.destination(delta) || !target.canOuterMove(delta));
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
    this.#hasGlided = true;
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
