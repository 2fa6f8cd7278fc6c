// The character select. Two players share one scene, in which each has a focus of their own.
import { KEEPERS } from '../game/keepers.js';
import { assign, onCommands, onPress, scene, stage, store } from './stage.js';

export class Lobby {
  #picks = ['fox', 'owl'];
  /** The second player's pad. Without one, the first player chooses a companion too. */
  #secondPad;
  #nextSeat = 0;

  constructor() {
    onCommands({ '--pick': ({ value, player }) => this.#pick(value, player) });
    onPress(({ action, device }) => {
      const isOpen = !scene('select').hidden;
      if (isOpen && action === 'pause' && device.startsWith('gamepad')) this.#joinOrLeave(device);
    });
    this.#publish();
  }

  get party() {
    return this.#picks.map((id, seat) => ({ id, isCompanion: seat === 1 && !this.#secondPad }));
  }

  open() {
    this.#nextSeat = 0;
    this.#publish();
    scene('select').push();
  }

  #joinOrLeave(pad) {
    if (this.#secondPad) stage.input.assign(this.#secondPad, 0);
    this.#secondPad = pad === this.#secondPad ? undefined : pad;
    if (this.#secondPad) stage.input.assign(pad, 1);
    this.#publish();
  }

  #pick(id, player) {
    const seat = this.#secondPad ? player : this.#nextSeat;
    const otherSeat = 1 - seat;
    // Taking the other seat's keeper swaps the two.
    if (this.#picks[otherSeat] === id) this.#picks[otherSeat] = this.#picks[seat];
    this.#picks[seat] = id;
    this.#nextSeat = otherSeat;
    this.#publish();
  }

  #publish() {
    assign(store('Lobby'), {
      turn: this.#secondPad ? 'both' : ['first', 'companion'][this.#nextSeat],
      secondSeat: this.#secondPad ? 'second' : 'companion',
      keepers: KEEPERS.map((keeper) => ({
        ...keeper,
        portrait: `portraits#${keeper.id}`,
        firstSeat: this.#picks[0] === keeper.id,
        secondSeat: this.#picks[1] === keeper.id,
      })),
    });
  }
}
