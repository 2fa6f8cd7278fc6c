import { firstWhere } from '../support/search.js';

/** Beyond this many, the heights furthest from the latest are forgotten, which bounds every cost. */
const MOST_KEPT = 4096;
/** The estimate is the mean of this many heights. After them it rests, and so does the scrollbar. */
const SAMPLES = 64;

/** The heights of the lines that have been measured, and an estimate for all the others. */
export class LineHeights {
  /** In rising order. */
  #lines: number[] = [];
  #heights: number[] = [];
  /** The sum of the heights before each, and then of all. */
  #sums: number[] | undefined;
  #samples = 0;

  constructor(public estimate: number) {}

  heightOf(line: number): number {
    const at = this.#placeOf(line);
    return this.#lines[at] === line ? this.#heights[at]! : this.estimate;
  }

  /** The height of all the lines before one. */
  sumBefore(line: number): number {
    const measured = this.#placeOf(line);
    if (!this.#sums) {
      let sum = 0;
      this.#sums = [0, ...this.#heights.map((height) => (sum += height))];
    }
    return this.#sums[measured]! + (line - measured) * this.estimate;
  }

  /** Returns whether that is news. */
  set(line: number, height: number): boolean {
    const at = this.#placeOf(line);
    if (this.#lines[at] === line) {
      if (this.#heights[at] === height) return false;
      this.#heights[at] = height;
    } else {
      this.#lines.splice(at, 0, line);
      this.#heights.splice(at, 0, height);
      if (this.#samples < SAMPLES) this.estimate += (height - this.estimate) / ++this.#samples;
      if (this.#lines.length > MOST_KEPT) this.#keep(at - MOST_KEPT / 4, at + MOST_KEPT / 4);
    }
    this.#sums = undefined;
    return true;
  }

  /** Moves every height on by some lines, as when lines are put before them. */
  shift(by: number): void {
    if (by === 0) return;
    this.#lines = this.#lines.map((line) => line + by);
    this.#keep(this.#placeOf(0), Infinity);
  }

  /** Forgets the heights, but not the estimate. */
  clear(): void {
    this.#keep(0, 0);
  }

  #keep(from: number, to: number): void {
    this.#lines = this.#lines.slice(Math.max(0, from), to);
    this.#heights = this.#heights.slice(Math.max(0, from), to);
    this.#sums = undefined;
  }

  #placeOf(line: number): number {
    return firstWhere(this.#lines.length, (at) => this.#lines[at]! >= line);
  }
}
