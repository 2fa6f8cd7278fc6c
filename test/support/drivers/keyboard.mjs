/** A keyboard in the shape of Puppeteer's, given chords and a memory of what is held. */
export class Keyboard {
  #keyboard;
  #held = new Set();

  constructor(keyboard) {
    this.#keyboard = keyboard;
  }

  async down(key) {
    await this.#keyboard.down(key);
    this.#held.add(key);
  }

  async up(key) {
    this.#held.delete(key);
    await this.#keyboard.up(key);
  }

  async press(chord) {
    // A plus sign at the end is the key itself, as in `Control++`.
    const keys = chord.split(/\+(?!$)/);
    const pressed = [];
    try {
      for (const key of keys) {
        await this.down(key);
        pressed.unshift(key);
      }
    } finally {
      for (const key of pressed) await this.up(key);
    }
  }

  async type(text) {
    await this.#keyboard.type(text);
  }

  async reset() {
    for (const key of [...this.#held].reverse()) await this.up(key);
  }
}
