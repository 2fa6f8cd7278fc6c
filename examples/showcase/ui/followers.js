import { assign } from './stage.js';

/**
 * Keeps an array in a store in step with things in the world. Each item is a store of its own, so
 * a thing that moves wakes only its own row, and the array changes only when things come or go.
 */
export class Followers {
  #rows = new Map();
  #nextId = 0;
  #target;
  #path;

  constructor(target, path) {
    this.#target = target;
    this.#path = path;
    target.set(path, []);
  }

  /** `describe` gives the fields of a thing's row. */
  update(things, describe) {
    const before = this.#rows;
    this.#rows = new Map();
    for (const thing of things) {
      const row = before.get(thing) ?? new Hudlit.DataStore({ id: this.#nextId++ });
      assign(row, describe(thing));
      this.#rows.set(thing, row);
    }
    const isSame = before.size === things.length && things.every((thing) => before.has(thing));
    if (!isSame) this.#target.set(this.#path, [...this.#rows.values()]);
  }
}
