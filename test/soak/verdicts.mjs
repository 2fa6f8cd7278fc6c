/** By this step everything has been used once, and the caches are full. */
export const WARM_STEPS = 10_000;

/**
 * How far each figure may end above its baseline. A warm one only wavers: a cache holds between one
 * and two generations. The whole heap has more room, since the engine goes on compiling code.
 */
const ALLOWED_GROWTH = {
  warm: { dataKb: 512, workerDataKb: 256, listeners: 2, nodes: 16, heapKb: 5120 },
  cold: { dataKb: 1536, workerDataKb: 256, listeners: 40, nodes: 400, heapKb: 5120 },
};

const SCENES = 'title select servers options world hud bag dialogue chat pause defeat'.split(' ');

/** The least of each that 1,000 steps must bring about: a quarter or less of what is usual. */
const LEAST_PER_THOUSAND = {
  'mouse press': 6,
  'touch press': 1,
  'key action': 20,
  'player 0 pad action': 10,
  'player 1 pad action': 0.8,
  click: 8,
  input: 3,
  change: 2,
  'hud-focus': 25,
  'hud-show': 6,
  'hud-close': 4,
  'hud-dragstart': 0.1,
  'hud-drop': 0.02,
  picture: 0.5,
  ...Object.fromEntries(SCENES.map((id) => [`scene ${id}`, 0.1])),
};

/** `baseline` was weighed after `warmUpSteps`. */
export function findGrowth(baseline, end, warmUpSteps) {
  return Object.entries(ALLOWED_GROWTH[warmUpSteps < WARM_STEPS ? 'cold' : 'warm'])
    .filter(([name, allowed]) => end[name] > baseline[name] + allowed)
    .map(([name]) => `At rest, ${name} grew from ${baseline[name]} to ${end[name]}.`);
}

/** A monkey that the UI ignores, or that is stuck on one screen, finds nothing wrong. */
export function findIdleness(tally, steps) {
  return Object.entries(LEAST_PER_THOUSAND)
    .filter(([name, least]) => (tally[name] ?? 0) < Math.floor((least * steps) / 1000))
    .map(([name]) => `The monkey got nowhere: it counted "${name}" ${tally[name] ?? 0} times.`);
}
