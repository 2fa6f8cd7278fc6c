/** Outside the viewport, where the mouse hovers over nothing. */
const PARKED = { x: -1, y: -1 };

/** Puppeteer's mouse, which can be parked. */
export class Mouse {
  #page;
  #held = new Set();
  #used = false;

  constructor(page) {
    this.#page = page;
  }

  async move({ x, y }, steps = 1) {
    this.#used = true;
    await this.#page.mouse.move(x, y, { steps });
  }

  async down(button = 'left', clickCount = 1) {
    await this.#page.mouse.down({ button, clickCount });
    this.#held.add(button);
  }

  async up(button = 'left') {
    this.#held.delete(button);
    await this.#page.mouse.up({ button });
  }

  async wheel({ deltaX = 0, deltaY = 0 }) {
    // Chromium divides the deltas by an emulated pixel ratio.
    const ratio = this.#page.viewport().deviceScaleFactor;
    await this.#page.mouse.wheel({ deltaX: deltaX * ratio, deltaY: deltaY * ratio });
  }

  /** Parks before it releases, so that a held button clicks nothing. */
  async reset() {
    if (this.#used) await this.move(PARKED);
    for (const button of [...this.#held]) await this.up(button);
    this.#used = false;
  }
}
