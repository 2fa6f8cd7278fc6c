import { stage } from '/examples/showcase/ui/stage.js';
import { pickWeighted } from './odds.js';

const MAKES = ['Xbox Wireless Controller', 'DualSense Wireless Controller (Vendor: 054c)'];
/** By the standard gamepad's index: mostly accept and the D-pad. */
const BUTTON_ODDS = {
  0: 12,
  1: 1,
  2: 3,
  3: 3,
  4: 1,
  5: 3,
  7: 1,
  8: 1,
  9: 1,
  12: 6,
  13: 8,
  14: 6,
  15: 6,
};

/** Two players' gamepads. The stage sees what they do in its next frame. */
export class Pads {
  #pads = [null, null];

  constructor(random) {
    this.random = random;
    navigator.getGamepads = () => this.#pads.map((pad) => pad && { ...pad });
  }

  /** Lets go of what was held, so that presses outnumber holds. */
  press() {
    const pad = this.#pick();
    const button = Number(pickWeighted(this.random, BUTTON_ODDS));
    pad.buttons = buttonsWith(button);
    pad.axes = [0, 0, 0, 0];
    return `pad ${pad.index}, button ${button}`;
  }

  release() {
    const pad = this.#pick();
    pad.buttons = buttonsWith();
    return `pad ${pad.index}`;
  }

  tilt() {
    const pad = this.#pick();
    pad.axes = pad.axes.map(() => this.random.pick([-1, -0.4, 0, 0, 0.4, 1]));
    return `pad ${pad.index}, to ${pad.axes}`;
  }

  handOver() {
    const { index } = this.#pick();
    const player = this.random.pick([0, index, 1]);
    stage.input.assign(`gamepad-${index}`, player);
    return `pad ${index}, to player ${player}`;
  }

  unplug() {
    const { index } = this.#pick();
    this.#plug(index, null);
    return `pad ${index}`;
  }

  letGo() {
    for (const index of this.#pads.keys()) this.#plug(index, null);
  }

  #pick() {
    const index = this.random.pick([0, 1]);
    if (!this.#pads[index]) {
      const state = { axes: [0, 0, 0, 0], buttons: buttonsWith() };
      this.#plug(index, {
        id: MAKES[index],
        index,
        connected: true,
        mapping: 'standard',
        ...state,
      });
    }
    return this.#pads[index];
  }

  #plug(index, pad) {
    this.#pads[index] = pad;
    dispatchEvent(new Event(pad ? 'gamepadconnected' : 'gamepaddisconnected'));
  }
}

function buttonsWith(held) {
  return Array.from({ length: 17 }, (_, index) => ({
    pressed: index === held,
    value: Number(index === held),
  }));
}
