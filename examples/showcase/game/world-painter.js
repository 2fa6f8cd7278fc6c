// Draws the island from back to front: ground, shadows, what stands, light and fireflies.
import { BEACON, distance, SCENERY } from './island.js';
import { FLARE_RADIUS } from './keepers.js';
import { BURST_MS } from './world.js';

const LAKE = '#0c1f38';
const TREES = ['pine', 'maple'];
const FIREFLIES = 90;
const BURSTS = {
  flare: { radius: FLARE_RADIUS, light: 'warm', ring: '#ffd98a' },
  dash: { radius: 60, light: 'cold', ring: '#bff4ff' },
  mend: { radius: 80, light: 'green', ring: '#b8ffcc' },
  fade: { radius: 70, light: 'gloom', ring: '#c8b0ff' },
};

export class WorldPainter {
  #context;
  #sprites;
  #timeMs = 0;

  constructor(context, sprites) {
    this.#context = context;
    this.#sprites = sprites;
  }

  paint(world, camera, scale) {
    const context = this.#context;
    const { width, height } = context.canvas;
    const isInView = ({ x, y }) =>
      Math.abs(x - camera.x) < width / 2 / scale + 120 &&
      Math.abs(y - 100 - camera.y) < height / 2 / scale + 160;
    const things = [...SCENERY, ...world.keepers, ...world.shades, world.elder].filter(isInView);
    things.sort((first, second) => first.y - second.y);
    this.#timeMs = world.timeMs;

    context.fillStyle = LAKE;
    context.fillRect(0, 0, width, height);
    context.save();
    // Whole pixels keep the ground sharp.
    context.translate(
      Math.round(width / 2 - camera.x * scale),
      Math.round(height / 2 - camera.y * scale),
    );
    context.scale(scale, scale);

    context.drawImage(this.#sprites.island.canvas, 0, 0);
    this.#lightGround(world.standingKeepers);
    for (const thing of things) this.#shadow(thing);
    for (const thing of things) this.#stand(thing, world.keepers);
    for (const { x, y } of world.drops) {
      context.drawImage(this.#sprites.ember.canvas, x - 13, y - 40, 26, 26);
    }

    context.globalCompositeOperation = 'lighter';
    for (const thing of things) this.#shine(thing);
    for (const bolt of world.bolts) this.#bolt(bolt);
    for (const burst of world.bursts) this.#burst(burst);
    this.#fireflies(camera);
    context.restore();
  }

  /** From -1 to 1 and back, out of step for things in different places. */
  #wave(periodMs, phase = 0) {
    return Math.sin((this.#timeMs / periodMs) * 2 * Math.PI + phase);
  }

  #shadow({ kind, x, y, size = 1 }) {
    const radius = this.#sprites[kind].width * size * 0.36;
    this.#context.fillStyle = '#06122450';
    this.#context.beginPath();
    this.#context.ellipse(x, y - 3, radius, radius * 0.36, 0, 0, 2 * Math.PI);
    this.#context.fill();
  }

  #stand(thing, keepers) {
    const context = this.#context;
    const { kind, side, x, y, size = 1 } = thing;
    const { canvas, width, height } = this.#sprites[kind];
    context.save();
    context.translate(x, y);
    context.scale(thing.facing?.x < 0 ? -size : size, size);

    if (TREES.includes(kind)) {
      context.transform(1, 0, 0.025 * this.#wave(3800, x), 1, 0, 0);
      const crown = { x, y: y - 90 };
      const hidesKeeper = keepers.some((keeper) => distance(keeper, crown) < 85);
      if (hidesKeeper) context.globalAlpha = 0.45;
    } else if (side === 'foe') {
      context.translate(0, 5 * this.#wave(1400, x / 90) - 6);
    } else if (thing.health === 0) {
      context.rotate(-Math.PI / 2);
      context.globalAlpha = 0.6;
    } else if (thing.isWalking) {
      context.translate(0, -7 * Math.abs(this.#wave(420)));
      context.rotate(0.07 * this.#wave(420));
    } else if (side) {
      context.scale(1, 1 + 0.018 * this.#wave(1800, x));
    }

    context.drawImage(canvas, -width / 2, -height, width, height);
    if (thing.flashMs > 0) {
      context.globalCompositeOperation = 'lighter';
      context.drawImage(canvas, -width / 2, -height, width, height);
    }
    context.restore();
  }

  #glow(light, x, y, radius, strength) {
    this.#context.globalAlpha = strength;
    const { canvas } = this.#sprites[light];
    this.#context.drawImage(canvas, x - radius, y - radius, 2 * radius, 2 * radius);
  }

  #lightGround(keepers) {
    this.#context.save();
    this.#context.globalCompositeOperation = 'lighter';
    this.#glow('warm', BEACON.x, BEACON.y, 320, 0.4);
    for (const { x, y } of keepers) this.#glow('warm', x, y, 120, 0.3);
    this.#context.restore();
  }

  #shine({ kind, side, x, y, facing }) {
    const flicker = 0.04 * this.#wave(310, x) + 0.04 * this.#wave(770);
    if (kind === 'beacon') {
      this.#glow('warm', x, y - 205, 130, 0.6 + flicker);
    } else if (kind === 'mushrooms') {
      this.#glow('cold', x, y - 20, 64, 0.4 + 0.15 * this.#wave(2600, x));
    } else if (side === 'foe') {
      this.#glow('gloom', x, y - 50, 76, 0.35);
    } else if (side) {
      this.#glow('warm', x + (facing?.x < 0 ? -31 : 31), y - 26, 36, 0.5 + flicker);
    }
  }

  #bolt({ x, y, way }) {
    for (let spark = 0; spark < 6; spark++) {
      const behind = spark * 9;
      this.#glow('warm', x - way.x * behind, y - 44 - way.y * behind, 30 - spark * 4, 1);
    }
  }

  #burst({ kind, x, y, startMs }) {
    const context = this.#context;
    const { radius, light, ring } = BURSTS[kind];
    const left = 1 - (this.#timeMs - startMs) / BURST_MS;
    const reach = radius * (1 - left ** 3);
    this.#glow(light, x, y - 30, reach * 1.2, 0.6 * left);
    context.strokeStyle = ring;
    context.lineWidth = 10 * left;
    context.beginPath();
    context.ellipse(x, y - 10, reach, reach * 0.7, 0, 0, 2 * Math.PI);
    context.stroke();
  }

  /** They fly above the ground, so they pass by faster than it does. */
  #fireflies(camera) {
    for (let fly = 0; fly < FIREFLIES; fly++) {
      const lift = 0.15 + (fly % 4) * 0.1;
      const x = ((fly * 761) % 2000) + 40 * this.#wave(9000, fly) - (camera.x - BEACON.x) * lift;
      const y = ((fly * 463) % 1600) + 30 * this.#wave(7000, fly) - (camera.y - BEACON.y) * lift;
      this.#glow(
        fly % 3 ? 'warm' : 'green',
        x,
        y,
        4 + lift * 16,
        0.6 + 0.4 * this.#wave(2000, fly),
      );
    }
  }
}
