// The ground of art/world/island.svg, what stands on it, and how to get about.
import { Random } from './random.js';

export const ISLAND = { width: 2000, height: 1600 };
export const BEACON = { x: 1000, y: 800 };
const SHORE = { across: 800, down: 580 };

/** A point at an angle from the beacon. A `reach` of 1 is the shore. */
export function pointAt(angle, reach) {
  return {
    x: BEACON.x + Math.cos(angle) * SHORE.across * reach,
    y: BEACON.y + Math.sin(angle) * SHORE.down * reach,
  };
}

export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The way from one point to another, one unit long. */
export function heading(from, to) {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function nearest(from, things) {
  return things.reduce(
    (best, thing) => (distance(from, thing) < distance(from, best) ? thing : best),
    things[0],
  );
}

export function move(thing, way, length) {
  thing.x += way.x * length;
  thing.y += way.y * length;
}

/** Pushes `thing` out of a circle round `obstacle`. */
export function keepApart(thing, obstacle, radius) {
  const overlap = radius - distance(thing, obstacle);
  if (overlap > 0) move(thing, heading(obstacle, thing), overlap);
}

export function keepAshore(thing) {
  const reach = Math.hypot((thing.x - BEACON.x) / SHORE.across, (thing.y - BEACON.y) / SHORE.down);
  if (reach <= 1) return;
  thing.x = BEACON.x + (thing.x - BEACON.x) / reach;
  thing.y = BEACON.y + (thing.y - BEACON.y) / reach;
}

function scatter(random, kind, count, innerReach) {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + random.between(0, 0.8)) / count) * 2 * Math.PI;
    const size = random.between(0.7, 1.1);
    return { kind, size, ...pointAt(angle, random.between(innerReach, 0.97)) };
  });
}

const planter = new Random(11);

export const SCENERY = [
  { kind: 'beacon', size: 1, x: BEACON.x, y: BEACON.y + 20 },
  ...scatter(planter, 'pine', 46, 0.6),
  ...scatter(planter, 'maple', 13, 0.5),
  ...scatter(planter, 'rock', 18, 0.32),
  ...scatter(planter, 'mushrooms', 16, 0.3),
];
