// The players' characters, and what they can do.
import { BEACON, distance, heading, keepApart, keepAshore, move, nearest } from './island.js';

export const KEEPERS = [
  { id: 'fox', health: 110, power: 14, speed: 210 },
  { id: 'owl', health: 80, power: 20, speed: 180 },
  { id: 'badger', health: 160, power: 12, speed: 150 },
  { id: 'hare', health: 90, power: 10, speed: 260 },
];

export const FLARE_RADIUS = 210;
const BOLT_RANGE = 460;
const DASH_MS = 180;
const MENDING = 30;
const TETHER = 500;

export const ABILITIES = {
  bolt: {
    cooldownMs: 450,
    cast(keeper, world) {
      const foe = nearest(keeper, world.shades);
      const way = foe && distance(keeper, foe) < BOLT_RANGE ? heading(keeper, foe) : keeper.facing;
      world.bolts.push({ x: keeper.x, y: keeper.y, way, power: keeper.power, ageMs: 0 });
    },
  },
  flare: {
    cooldownMs: 5000,
    cast(keeper, world) {
      world.burst('flare', keeper);
      for (const shade of world.shades) {
        if (distance(keeper, shade) > FLARE_RADIUS) continue;
        move(shade, heading(keeper, shade), 70);
        world.strike(shade, keeper.power * 2);
      }
    },
  },
  dash: {
    cooldownMs: 2000,
    cast(keeper, world) {
      world.burst('dash', keeper);
      keeper.dashMs = DASH_MS;
    },
  },
  mend: {
    cooldownMs: 9000,
    // It raises a keeper who has fallen, too.
    cast(_keeper, world) {
      for (const friend of world.keepers) world.heal(friend, MENDING);
    },
  },
};

export class Keeper {
  side = 'keeper';
  facing = { x: 1, y: 0 };
  isWalking = false;
  dashMs = 0;
  flashMs = 0;
  /** By ability, the time until it is ready. */
  waitMs = Object.fromEntries(Object.keys(ABILITIES).map((name) => [name, 0]));
  #way = { x: 0, y: 0 };
  #casts = new Set();
  #base;

  constructor({ id, isCompanion }, place) {
    this.#base = KEEPERS.find((keeper) => keeper.id === id);
    Object.assign(this, place, { kind: id, isCompanion, health: this.#base.health });
    this.wear([]);
  }

  wear(items) {
    const total = (stat) => items.reduce((sum, item) => sum + (item[stat] ?? 0), this.#base[stat]);
    this.maxHealth = total('health');
    this.power = total('power');
    this.speed = total('speed');
    this.health = Math.min(this.health, this.maxHealth);
  }

  /** Takes a `way` to walk, of length 1 at most, and the abilities to cast in its next step. */
  intend({ way, casts }) {
    this.#way = way;
    for (const name of casts) this.#casts.add(name);
  }

  step(deltaMs, world) {
    const way = this.#way;
    const casts = this.#casts;
    this.#casts = new Set();
    for (const name in this.waitMs) this.waitMs[name] = Math.max(0, this.waitMs[name] - deltaMs);
    this.flashMs = Math.max(0, this.flashMs - deltaMs);
    this.dashMs = Math.max(0, this.dashMs - deltaMs);
    this.isWalking = this.health > 0 && (way.x !== 0 || way.y !== 0);
    if (this.health === 0) return;

    if (this.isWalking) this.facing = heading({ x: 0, y: 0 }, way);
    if (this.dashMs > 0) move(this, this.facing, deltaMs);
    else move(this, way, (this.speed * deltaMs) / 1000);
    keepApart(this, BEACON, 70);
    keepAshore(this);
    if (!this.isCompanion) this.#keepInSight(world.keepers);

    for (const name of casts) {
      if (this.waitMs[name] > 0) continue;
      this.waitMs[name] = ABILITIES[name].cooldownMs;
      ABILITIES[name].cast(this, world);
    }
  }

  /** Two players share one camera. */
  #keepInSight(keepers) {
    const friend = keepers.find((keeper) => keeper !== this && !keeper.isCompanion);
    const excess = friend ? distance(this, friend) - TETHER : 0;
    if (excess > 0) move(this, heading(this, friend), excess);
  }
}

/** What a keeper whom nobody plays wants: to stay by the leader, and to shoot what comes close. */
export function companionIntent(keeper, { keepers: [leader], shades }) {
  const casts = [];
  if (shades.some((shade) => distance(keeper, shade) < 170)) casts.push('bolt');
  if (leader.health === 0) casts.push('mend');
  const isBehind = distance(keeper, leader) > (keeper.isWalking ? 100 : 160);
  return { way: isBehind ? heading(keeper, leader) : { x: 0, y: 0 }, casts };
}
