// Name plates and damage numbers: places in the world, turned into places on the stage.
import { Followers } from './followers.js';
import { stage, store } from './stage.js';

/** As long as the clip `float` in scenes/world.html. */
const NUMBER_LIFE_MS = 900;
const HEIGHTS = { shade: 98, brute: 148 };
const KEEPER_HEIGHT = 114;
const PLATE_HEIGHT = 36;

const aboveHead = ({ kind, x, y }) => ({ x, y: y - (HEIGHTS[kind] ?? KEEPER_HEIGHT) });

export class WorldLabels {
  #plateRows = new Followers(store('World'), 'plates');
  #numberRows = new Followers(store('World'), 'numbers');
  #numbers = [];
  #numbersShown = 0;
  #view;
  #world;

  constructor(view) {
    this.#view = view;
  }

  attach(world) {
    this.#world = world;
    this.#numbers = [];
    world.on('number', ({ target, amount, kind }) => {
      if (!store('Settings').get('showsNumbers')) return;
      const { x, y } = aboveHead(target);
      // Numbers that come together stand side by side.
      const aside = ((this.#numbersShown++ % 3) - 1) * 26;
      this.#numbers.push({ x: x + aside, y: y - PLATE_HEIGHT, amount, kind, ageMs: 0 });
    });
  }

  update(deltaMs) {
    const { keepers, shades, elder } = this.#world;
    const named = store('Settings').get('showsPlates') ? [...keepers, elder, ...shades] : [];
    this.#plateRows.update(named, (thing) => ({
      ...this.#onStage(aboveHead(thing)),
      kind: thing.kind,
      side: thing.side,
      health: thing.side === 'foe' ? thing.health / thing.maxHealth : 1,
    }));

    for (const number of this.#numbers) number.ageMs += deltaMs;
    this.#numbers = this.#numbers.filter(({ ageMs }) => ageMs < NUMBER_LIFE_MS);
    this.#numberRows.update(this.#numbers, (number) => ({
      ...this.#onStage(number),
      amount: number.amount,
      kind: number.kind,
    }));
  }

  #onStage(point) {
    const { x, y } = this.#view.toClient(point);
    return stage.toStage(x, y);
  }
}
