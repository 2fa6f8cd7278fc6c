// The foes, which rise from the lake in waves.
import { BEACON, distance, heading, keepApart, move, nearest, pointAt } from './island.js';

const KINDS = {
  shade: { health: 40, power: 6, speed: 85 },
  brute: { health: 130, power: 15, speed: 58 },
};
const STRENGTH = { gentle: 0.5, normal: 1, grim: 1.8 };
const LARGEST_WAVE = 16;
const REACH = 56;
const BITE_MS = 1100;

export class Shade {
  side = 'foe';
  flashMs = 0;
  #biteMs = 0;

  constructor(kind, place, strength) {
    const { health, power, speed } = KINDS[kind];
    Object.assign(this, place, { kind, speed, health, maxHealth: health });
    this.power = Math.round(power * strength);
  }

  step(deltaMs, world) {
    this.flashMs = Math.max(0, this.flashMs - deltaMs);
    this.#biteMs -= deltaMs;
    const prey = nearest(this, world.standingKeepers);
    if (!prey) return;

    if (distance(this, prey) > REACH) {
      move(this, heading(this, prey), (this.speed * deltaMs) / 1000);
    } else if (this.#biteMs <= 0) {
      this.#biteMs = BITE_MS;
      world.hurt(prey, this.power);
    }
    keepApart(this, BEACON, 70);
    for (const other of world.shades) if (other !== this) keepApart(this, other, 52);
  }
}

export function raiseWave(wave, difficulty, random) {
  const strength = STRENGTH[difficulty] * (1 + (wave - 1) / 10);
  return Array.from({ length: Math.min(4 + 2 * wave, LARGEST_WAVE) }, (_, index) => {
    const place = pointAt(random.between(0, 2 * Math.PI), random.between(0.85, 1.05));
    return new Shade(index % 6 === 5 ? 'brute' : 'shade', place, strength);
  });
}
