// Turns the stage's actions, and presses that miss the UI, into what each keeper wants to do.
import { distance, heading } from '../game/island.js';
import { ABILITIES } from '../game/keepers.js';
import { onPress, stage } from './stage.js';

const ARRIVAL_DISTANCE = 24;

export class Controls {
  #world;
  /** Where a pointer has sent the first keeper. */
  #destination;
  /** By player, the presses that the UI left to the game. So closing a menu casts nothing. */
  #presses = [new Set(), new Set()];

  constructor(view) {
    const walkToPointer = ({ buttons, clientX, clientY }) => {
      if (this.#world && buttons === 1) this.#destination = view.toWorld(clientX, clientY);
    };
    view.canvas.addEventListener('pointerdown', walkToPointer);
    view.canvas.addEventListener('pointermove', walkToPointer);
    onPress(({ action, player, handledBy }) => {
      if (!handledBy && !stage.input.captured(0)) this.#presses[player].add(action);
    });
  }

  attach(world) {
    this.#world = world;
    this.#destination = undefined;
  }

  /** One intent for each keeper. */
  read() {
    return this.#presses.map((presses, player) => {
      const casts = Object.keys(ABILITIES).filter((action) => presses.has(action));
      // A press counts once even if it ended between two frames, and again for as long as it lasts.
      for (const action of presses)
        if (stage.input.value(action, player) === 0) presses.delete(action);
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
