/** Fingers by id. Puppeteer's own touchscreen rounds its points and cannot cancel. */
export class Touchscreen {
  #session;
  #fingers = new Map();

  constructor(session) {
    this.#session = session;
  }

  async start({ x, y }, id) {
    if (this.#fingers.has(id)) throw new Error(`Finger ${id} is already down.`);
    this.#fingers.set(id, { x, y, id });
    await this.#dispatch('touchStart', [...this.#fingers.values()]);
  }

  async move({ x, y }, id) {
    Object.assign(this.#finger(id), { x, y });
    await this.#dispatch('touchMove', [...this.#fingers.values()]);
  }

  async end(id) {
    const finger = this.#finger(id);
    this.#fingers.delete(id);
    // Unlike the other types, this one lists the fingers that leave.
    await this.#dispatch('touchEnd', [finger]);
  }

  async cancel() {
    if (this.#fingers.size === 0) return;
    this.#fingers.clear();
    await this.#dispatch('touchCancel', []);
  }

  /** Taps with a finger that is not in use. */
  async tap(point) {
    let id = 0;
    while (this.#fingers.has(id)) id++;
    await this.start(point, id);
    await this.end(id);
  }

  #finger(id) {
    const finger = this.#fingers.get(id);
    if (!finger) throw new Error(`Finger ${id} is not down. Call touch.start first.`);
    return finger;
  }

  async #dispatch(type, touchPoints) {
    await this.#session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
