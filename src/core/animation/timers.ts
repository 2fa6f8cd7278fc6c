import type { Animation, Animator } from './animator.js';
import { removeFrom } from '../support/basics.js';

interface Timer {
  readonly due: number;
  readonly work: () => void;
}

export interface TimerClock {
  /** Milliseconds that the stage has run. */
  readonly time: number;
  /** It advances after every scene's, so a clip that a timer starts begins at its start. */
  readonly animator: Animator;
  untilDue: (() => number) | undefined;
}

/** A short timer that sets itself again leaves the rest of a long step to the next frame. */
const MAX_PER_FRAME = 1000;
/** Sums of fractional steps must not make a timer a frame late. */
const TOLERANCE = 1e-6;

/**
 * Timers on a stage's clock. A frame is cut at each, so they run at their very times and in order,
 * however large the step. A stage has one set of them.
 */
export class Timers implements Animation {
  /** The earliest first. */
  readonly #waiting: Timer[] = [];
  /** While one runs, the time at which it was due. What it sets counts from then. */
  #now: number | undefined;
  /** Each gives the milliseconds until an end that somebody waits for. */
  readonly #ends = new Set<() => number>();

  constructor(private readonly clock: TimerClock) {
    clock.untilDue = () => this.#untilDue();
  }

  /** Has what follows an end start at its very moment. Returns a way to call that off. */
  expect(timeLeft: () => number): () => void {
    this.#ends.add(timeLeft);
    return () => this.#ends.delete(timeLeft);
  }

  /** Returns a way to call it off. */
  after(delayMs: number, work: () => void): () => void {
    const timer = { due: (this.#now ?? this.clock.time) + delayMs, work };
    const place = this.#waiting.findLastIndex(({ due }) => due <= timer.due) + 1;
    this.#waiting.splice(place, 0, timer);
    this.clock.animator.add(this);
    return () => {
      removeFrom(this.#waiting, timer);
      this.#restIfEmpty();
    };
  }

  advance(): void {
    for (let count = 0; count < MAX_PER_FRAME; count++) {
      const [next] = this.#waiting;
      if (!next || next.due > this.clock.time + TOLERANCE) break;
      this.#waiting.shift();
      this.#now = next.due;
      next.work();
    }
    this.#now = undefined;
    this.#restIfEmpty();
  }

  #untilDue(): number {
    let soonest = (this.#waiting[0]?.due ?? Infinity) - this.clock.time;
    for (const timeLeft of this.#ends) soonest = Math.min(soonest, timeLeft());
    return Math.max(0, soonest);
  }

  #restIfEmpty(): void {
    if (this.#waiting.length === 0) this.clock.animator.remove(this);
  }
}
