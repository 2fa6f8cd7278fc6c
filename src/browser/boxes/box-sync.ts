/** An element that stands in for a widget's pixels, for screen readers, focus and test tools. */
export interface Box {
  /** It has never been written, so it has no place at all. */
  readonly isNew: boolean;
  /** Brings its place and its text up to date. */
  write(): void;
  /** Whether pointers may land on it and on those inside it. */
  setTrusted(isTrusted: boolean): void;
}

/** So many frames in a row may write at once, as when a menu opens and settles. */
const BURST = 4;
/** After that, a box waits until it has been still for this many milliseconds. */
const REST_MS = 200;
/** A box that never comes to rest is still written this often. */
const RESTLESS_MS = 1000;

/**
 * Keeps boxes over their pixels on a budget: any write has the browser lay out and paint the page,
 * which costs many times what a frame does. A box that has fallen behind is made unhittable, so that
 * it never catches a press meant for the game.
 */
export class BoxSync {
  /** The boxes that are out of date, and when each last changed. */
  readonly #stale = new Map<Box, number>();
  readonly #changed = new Set<Box>();
  readonly #moved = new Set<Box>();
  readonly #distrusted = new Set<Box>();
  readonly #arrivals = new Set<Box>();
  #burst = BURST;
  #lastChangeAt = -Infinity;
  #checkedAt = 0;
  #writtenAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Its text or its shape has changed. */
  changed(box: Box): void {
    (box.isNew ? this.#arrivals : this.#changed).add(box);
  }

  moved(box: Box): void {
    this.changed(box);
    if (!box.isNew) this.#moved.add(box);
  }

  /** New boxes are outside the budget: a widget must be there for a screen reader from the start. */
  writeArrivals(): void {
    for (const box of this.#arrivals) box.write();
    this.#arrivals.clear();
  }

  frameEnded(): void {
    this.writeArrivals();
    if (this.#changed.size === 0) return;
    const now = performance.now();
    if (now - this.#lastChangeAt > REST_MS) this.#burst = BURST;
    this.#lastChangeAt = now;
    if (this.#burst-- > 0) {
      this.flush();
      return;
    }
    for (const box of this.#changed) this.#stale.set(box, now);
    for (const box of this.#moved) {
      if (!this.#distrusted.has(box)) box.setTrusted(false);
      this.#distrusted.add(box);
    }
    this.#changed.clear();
    this.#moved.clear();
    // Writing here shares the frame's layout and paint. The timer is for when frames have ended.
    if (now - this.#checkedAt >= REST_MS) this.#writeDue();
    this.#timer ??= setTimeout(() => this.#writeDue(), 2 * REST_MS);
  }

  /** Brings every box up to date, whatever it costs. */
  flush(): void {
    this.writeArrivals();
    for (const box of this.#changed) this.#stale.set(box, 0);
    for (const box of this.#stale.keys()) this.#settle(box);
    this.#changed.clear();
    this.#moved.clear();
    this.#checkedAt = this.#writtenAt = performance.now();
    this.#stopTimer();
  }

  #writeDue(): void {
    const now = (this.#checkedAt = performance.now());
    const isOverdue = now - this.#writtenAt >= RESTLESS_MS;
    if (isOverdue) this.#writtenAt = now;
    for (const [box, changedAt] of this.#stale) {
      const hasRested = now - changedAt >= REST_MS && !this.#changed.has(box);
      if (hasRested) this.#settle(box);
      else if (isOverdue) box.write();
    }
    this.#stopTimer();
    if (this.#stale.size > 0) this.#timer = setTimeout(() => this.#writeDue(), 2 * REST_MS);
  }

  #settle(box: Box): void {
    this.#stale.delete(box);
    box.write();
    if (this.#distrusted.delete(box)) box.setTrusted(true);
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
