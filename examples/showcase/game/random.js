/** The same numbers for the same seed, by Park and Miller's generator. */
export class Random {
  static #MODULUS = 2 ** 31 - 1;
  #state;

  constructor(seed) {
    this.#state = (Math.abs(Math.trunc(seed) || 0) % (Random.#MODULUS - 1)) + 1;
    // Small seeds start with small numbers.
    for (let turn = 0; turn < 3; turn++) this.between(0, 1);
  }

  /** From `low` up to, but not including, `high`. */
  between(low, high) {
    this.#state = (this.#state * 48271) % Random.#MODULUS;
    return low + ((high - low) * this.#state) / Random.#MODULUS;
  }

  chance(probability) {
    return this.between(0, 1) < probability;
  }

  pick(choices) {
    return choices[Math.floor(this.between(0, choices.length))];
  }
}
