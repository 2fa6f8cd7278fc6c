import { clamp } from '../geometry/plane.js';

/** Pixels to a millisecond. */
const [LEAST, MOST] = [0.005, 5];
const INTERVALS = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];
const LABEL_WIDTH = 48;
const MAGNET_REACH = 5;
/** The ruler is at least this wide, and has at most this many labels. */
const LEAST_WIDTH = 2000;
const MAX_LABELS = 2000;

/** How time lies along the ruler. */
export class TimeScale {
  #pixels = 0.25;

  get pixels(): number {
    return this.#pixels;
  }

  /** The milliseconds between labels. */
  get interval(): number {
    return INTERVALS.find((interval) => interval * this.#pixels >= LABEL_WIDTH)!;
  }

  zoom(factor: number): void {
    this.#pixels = clamp(this.#pixels * factor, LEAST, MOST);
  }

  /** Shows all of a clip, and some room after it. */
  fit(duration: number, width: number): void {
    if (width > 0) this.zoom(width / (Math.max(duration, 1000) * 1.15) / this.#pixels);
  }

  /** The length of the ruler: whole intervals, to well past a time. */
  spanFor(time: number): number {
    const labels = Math.ceil((time + LEAST_WIDTH / this.#pixels) / this.interval);
    return Math.min(labels, MAX_LABELS) * this.interval;
  }

  /** The nearest of `magnets` if it is near, or else a round number. */
  snap(time: number, magnets: readonly number[]): number {
    const [nearest] = magnets.toSorted((a, b) => Math.abs(a - time) - Math.abs(b - time));
    if (nearest !== undefined && Math.abs(nearest - time) * this.#pixels <= MAGNET_REACH)
      return nearest;
    const step = this.interval / 10;
    return Math.round(time / step) * step;
  }
}
