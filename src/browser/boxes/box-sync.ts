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
/** After that, boxes are written once in this many milliseconds. */
const INTERVAL_MS = 250;

/**
 * Keeps boxes over their pixels on a budget: moving them costs many times what drawing does. A box
 * that has fallen behind is made unhittable, so that it never catches a press meant for the game.
 */
export class BoxSync {
  #stale = new Set<Box>();
  /** Boxes that moved in this frame, and those that are unhittable because they have. */
  readonly #moved = new Set<Box>();
  readonly #distrusted = new Set<Box>();
  #arrivals: Box[] = [];
  #allowance = BURST;
  #allowanceAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Its text or its shape has changed. */
  changed(box: Box): void {
    if (box.isNew && !this.#stale.has(box)) this.#arrivals.push(box);
    this.#stale.add(box);
  }

  moved(box: Box): void {
    this.changed(box);
    if (!box.isNew) this.#moved.add(box);
  }

  /** New boxes are outside the budget: a widget must be there for a screen reader from the start. */
  writeArrivals(): void {
    for (const box of this.#arrivals) if (this.#stale.delete(box)) box.write();
    this.#arrivals = [];
  }

  frameEnded(): void {
    this.writeArrivals();
    if (this.#stale.size > 0 && this.#spend()) {
      this.#writeStale();
    } else {
      for (const box of this.#moved) {
        if (!this.#distrusted.has(box)) box.setTrusted(false);
        this.#distrusted.add(box);
      }
    }
    this.#moved.clear();
    this.#awaitRest();
  }

  /** Brings every box up to date, whatever it costs. */
  flush(): void {
    this.#arrivals = [];
    this.#moved.clear();
    this.#writeStale();
    this.#awaitRest();
  }

  /** A box that is still moving stays unhittable, which saves switching it twice. */
  #writeStale(): void {
    const stale = this.#stale;
    this.#stale = new Set();
    for (const box of stale) box.write();
    for (const box of this.#distrusted) {
      if (this.#moved.has(box)) continue;
      box.setTrusted(true);
      this.#distrusted.delete(box);
    }
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #spend(): boolean {
    const now = performance.now();
    this.#allowance = Math.min(BURST, this.#allowance + (now - this.#allowanceAt) / INTERVAL_MS);
    this.#allowanceAt = now;
    if (this.#allowance < 1) return false;
    this.#allowance--;
    return true;
  }

  /** While frames go on they write first, and put this off. It catches up after the last of them. */
  #awaitRest(): void {
    if (this.#stale.size + this.#distrusted.size === 0) return;
    this.#timer ??= setTimeout(() => this.flush(), INTERVAL_MS * 1.25);
  }
}
