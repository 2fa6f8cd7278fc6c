// Turns the stage's actions, and presses that miss the UI, into what each keeper wants to do.
import { distance, heading } from '../game/island.js';
import { ABILITIES } from '../game/keepers.js';
import { onPress, stage } from './stage.js';

const ARRIVAL_DISTANCE = 24;

export class Controls {
  #world;
  /** Where a pointer has sent the first keeper. */
  #destination;
  /** By player, actions that may have been let go again before the frame that reads them. */
  #taps = [new Set(), new Set()];

  constructor(view) {
    const walkToPointer = ({ buttons, clientX, clientY }) => {
      if (this.#world && buttons === 1) this.#destination = view.toWorld(clientX, clientY);
    };
    view.canvas.addEventListener('pointerdown', walkToPointer);
    view.canvas.addEventListener('pointermove', walkToPointer);
    onPress(({ action, player, handledBy }) => {
      if (!handledBy && !stage.input.captured(0)) this.#taps[player].add(action);
    });
  }

  attach(world) {
    this.#world = world;
    this.#destination = undefined;
  }

  /** One intent for each keeper. */
  read() {
    return this.#taps.map((taps, player) => {
      const isWanted = (action) => taps.has(action) || stage.input.value(action, player) > 0;
      const casts = Object.keys(ABILITIES).filter(isWanted);
      taps.clear();
      return { way: this.#wayOf(player), casts };
    });
  }

  #wayOf(player) {
    const held = (direction) => stage.input.value(`move-${direction}`, player);
    const x = held('right') - held('left');
    const y = held('down') - held('up');
    const length = Math.hypot(x, y);

    if (player === 0 && this.#destination) {
      const [keeper] = this.#world.keepers;
      const isOnTheWay = length === 0 && distance(keeper, this.#destination) > ARRIVAL_DISTANCE;
      if (isOnTheWay) return heading(keeper, this.#destination);
      this.#destination = undefined;
    }
    return length > 1 ? { x: x / length, y: y / length } : { x, y };
  }
}
