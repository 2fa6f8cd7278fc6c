/** The fingers of a `Touchscreen` in Chromium. Puppeteer's own round their points and cannot cancel. */
export function devtoolsFingers(session) {
  const dispatch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    start: (_finger, all) => dispatch('touchStart', all),
    move: (_finger, all) => dispatch('touchMove', all),
    // Unlike the other types, this one lists the fingers that leave.
    end: (finger) => dispatch('touchEnd', [finger]),
    cancel: () => dispatch('touchCancel', []),
  };
}

/** Fingers by id. */
export class Touchscreen {
  #device;
  #fingers = new Map();

  constructor(device) {
    this.#device = device;
  }

  async start({ x, y }, id) {
    if (this.#fingers.has(id)) throw new Error(`Finger ${id} is already down.`);
    const finger = { x, y, id };
    this.#fingers.set(id, finger);
    await this.#device.start(finger, [...this.#fingers.values()]);
  }

  async move({ x, y }, id) {
    const finger = Object.assign(this.#finger(id), { x, y });
    await this.#device.move(finger, [...this.#fingers.values()]);
  }

  async end(id) {
    const finger = this.#finger(id);
    this.#fingers.delete(id);
    await this.#device.end(finger);
  }

  async cancel() {
    const fingers = [...this.#fingers.values()];
    this.#fingers.clear();
    if (fingers.length > 0) await this.#device.cancel(fingers);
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
}
