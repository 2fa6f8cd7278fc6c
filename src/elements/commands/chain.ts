import { HudError } from '../../core/errors.js';

/** Chromium stops calling listeners about 40 events deep, so a longer chain might never be seen. */
const MAX_LENGTH = 16;
/** A loop that forks could do endless work without ever growing that long. */
const MAX_COMMANDS = 100_000;

/** Commands that set each other off with no time between them, followed so that a loop is stopped. */
class CommandChain {
  /** How many commands led to the one that is running, itself included. */
  length = 0;
  /** How many chains have been stopped so far. */
  breaks = 0;
  #commands = 0;
  /** Nothing more runs until it has unwound. */
  #isBroken = false;

  /** `inherited` is the length of a chain that a `wait` interrupted. */
  extend<Result>(inherited: number, work: () => Result): Result | undefined {
    if (this.#isBroken) return undefined;
    const outer = this.length;
    this.length = Math.max(outer, inherited) + 1;
    try {
      if (this.length <= MAX_LENGTH && ++this.#commands <= MAX_COMMANDS) return work();
      this.#isBroken = true;
      this.breaks++;
      const cause = 'it keeps triggering itself with no time passing, and was stopped';
      throw new HudError('endless-sequence', `${cause}. End the loop with "if", or add a "delay".`);
    } finally {
      this.length = outer;
      if (outer === 0) [this.#isBroken, this.#commands] = [false, 0];
    }
  }
}

export const commandChain = new CommandChain();
