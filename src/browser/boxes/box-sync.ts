/** An element that stands in for a widget's pixels, for screen readers, focus and test tools. */
export interface Box {
  /** It has never been written, so it has no place at all. */
  readonly isNew: boolean;
  /** Brings its place and its text up to date. */
  write(): void;
  /** Whether pointers may land on it and on those inside it. */
  setTrusted?(isTrusted: boolean): void;
}

/** A box that is out of date. */
interface Debt {
  readonly box: Box;
  /** When the last frame that changed it ended; `Infinity` until that frame has. */
  changedAt: number;
  hasMoved: boolean;
  isTrusted: boolean;
}

/** So many frames in a row may write at once, as when a menu opens and settles. */
const BURST = 2;
/** After that, a box waits until it has been still for this many milliseconds. */
const REST_MS = 200;
/** A box that never comes to rest is still written this often. */
const RESTLESS_MS = 1000;
/** Writing this many boxes costs the browser about as much again as writing one. */
const BOXES_AS_DEAR = 100;
/** However many boxes there are, the waits grow no further than by this factor. */
const HEAVIEST = 8;

/**
 * Keeps boxes over their pixels on a budget: any write has the browser lay out and paint the page,
 * which costs many times what a frame does. The more there is to write, the longer it waits, or
 * slow frames would pass for rests and grow slower still. A box that has fallen behind is made
 * unhittable, so that it never catches a press meant for the game.
 */
export class BoxSync {
  readonly #debts = new Map<Box, Debt>();
  /** Those that have changed in this frame. */
  #fresh: Debt[] = [];
  readonly #arrivals = new Set<Box>();
  #burst = BURST;
  #lastChangeAt = -Infinity;
  #checkedAt = 0;
  #writtenAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Whether changes keep coming, so that writes are being put off. */
  get isBehind(): boolean {
    return this.#timer !== undefined;
  }

  get #weight(): number {
    return Math.min(1 + Math.floor(this.#debts.size / BOXES_AS_DEAR), HEAVIEST);
  }

  /** Its text or its shape has changed. */
  changed(box: Box): void {
    this.#owe(box);
  }

  moved(box: Box): void {
    const debt = this.#owe(box);
    if (debt) debt.hasMoved = true;
  }

  /** New boxes are outside the budget: a widget must be there for a screen reader from the start. */
  writeArrivals(): void {
    for (const box of this.#arrivals) box.write();
    this.#arrivals.clear();
  }

  frameEnded(): void {
    this.writeArrivals();
    if (this.#fresh.length === 0) return;
    const now = performance.now();
    const weight = this.#weight;
    if (now - this.#lastChangeAt > REST_MS * weight) this.#burst = BURST;
    this.#lastChangeAt = now;
    if (this.#burst > 0) {
      this.#burst -= weight;
      this.flush();
      return;
    }
    for (const debt of this.#fresh) {
      debt.changedAt = now;
      if (!debt.hasMoved || !debt.isTrusted) continue;
      debt.isTrusted = false;
      debt.box.setTrusted?.(false);
    }
    this.#fresh = [];
    // Writing here shares the frame's layout and paint. The timer is for when frames have ended.
    if (now - this.#checkedAt >= REST_MS) this.#writeDue();
    this.#timer ??= setTimeout(() => this.#writeDue(), 2 * REST_MS);
  }

  /** Brings every box up to date, whatever it costs. */
  flush(): void {
    this.writeArrivals();
    this.#fresh = [];
    for (const debt of this.#debts.values()) this.#settle(debt);
    this.#checkedAt = this.#writtenAt = performance.now();
    this.#stopTimer();
  }

  #owe(box: Box): Debt | undefined {
    if (box.isNew) {
      this.#arrivals.add(box);
      return undefined;
    }
    let debt = this.#debts.get(box);
    if (debt?.changedAt === Infinity) return debt;
    if (debt) debt.changedAt = Infinity;
    else
      this.#debts.set(box, (debt = { box, changedAt: Infinity, hasMoved: false, isTrusted: true }));
    this.#fresh.push(debt);
    return debt;
  }

  #writeDue(): void {
    const now = (this.#checkedAt = performance.now());
    const weight = this.#weight;
    const isOverdue = now - this.#writtenAt >= RESTLESS_MS * weight;
    if (isOverdue) this.#writtenAt = now;
    for (const debt of this.#debts.values()) {
      if (now - debt.changedAt >= REST_MS * weight) this.#settle(debt);
      else if (isOverdue) debt.box.write();
    }
    this.#stopTimer();
    if (this.#debts.size > 0) this.#timer = setTimeout(() => this.#writeDue(), 2 * REST_MS);
  }

  #settle({ box, isTrusted }: Debt): void {
    this.#debts.delete(box);
    box.write();
    if (!isTrusted) box.setTrusted?.(true);
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
