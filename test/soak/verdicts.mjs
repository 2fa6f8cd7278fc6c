/**
 * How far each figure may end above its baseline. Code goes on being compiled, a widget gains a
 * listener when it first has focus, and each list keeps some spare rows.
 */
const ALLOWED_GROWTH = { heapKb: 5120, listeners: 100, nodes: 1000 };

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

export function findGrowth(baseline, end) {
  return Object.entries(ALLOWED_GROWTH)
    .filter(([name, allowed]) => end[name] > baseline[name] + allowed)
    .map(([name]) => `At rest, ${name} grew from ${baseline[name]} to ${end[name]}.`);
}

/** A monkey that the UI ignores, or that is stuck on one screen, finds nothing wrong. */
export function findIdleness(tally, steps) {
  return Object.entries(LEAST_PER_THOUSAND)
    .filter(([name, least]) => (tally[name] ?? 0) < Math.floor((least * steps) / 1000))
    .map(([name]) => `The monkey got nowhere: it counted "${name}" ${tally[name] ?? 0} times.`);
}
