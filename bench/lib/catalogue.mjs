import path from 'node:path';
import { listFiles } from '../../scripts/lib/files.mjs';
import { fromRoot } from '../../scripts/lib/paths.mjs';
import { SUBJECT, EVERY_PEER } from './lineup.js';

/**
 * A file in `peers/` draws the scenes of `lib/scene.js` with one library. It exports:
 *
 * - `kind`: `DOM` or `canvas`, the group that targets compare Hudlit with.
 * - `buttons(specs)`, giving `{setText(index, text), setPose(index, {offset, opacity})}`.
 * - `list(items)`, giving `{scrollTo(y)}`; and `maxRows` if it cannot manage a million.
 * - `hud(layers, art)`, giving `{setText(id, text), setPose(id, {x, y, opacity})}`.
 * - optionally `verify()`, which throws if the run that has just ended must not count.
 * - optionally `Bus`, the class.
 * - optionally `paragraph(text)`, which wraps a long text.
 * - optionally `controls(specs)`, giving `{focus(index), hitTest(x, y)}`.
 * - optionally `scenes(specs, store)`, giving `{show(), remove()}`.
 *
 * A view may come as a promise, and one that is not complete at once also has `settled()`.
 */
export function findPeers(names) {
  const peers = filesOf('peers', names);
  return peers.sort((a, b) => EVERY_PEER.indexOf(a.name) - EVERY_PEER.indexOf(b.name));
}

/** These have one round unless they are asked for by name, to keep a whole run short. */
export const RUN_ONCE = ['docks', 'idle', 'memory', 'size', 'text', 'updates'];

/**
 * A file in `workloads/` exports `cases`. Each has a `name`, and:
 *
 * - `prepare(peer)`, which runs in a fresh page and returns the function to measure; that may
 *   return figures of its own. Or `measure(peerName)`, which runs in Node and returns the figures.
 *   Either returns nothing to leave a peer out.
 * - `peers`: those to run, Hudlit and the DOM by default.
 * - `samePicture`: whether their last frames must match Hudlit's.
 * - `figures`: those to show, `main` and `all` by default. `own`, `update` and `commands` run the
 *   function again, under the profiler.
 * - `frames`: what to divide CPU time by; and `each`, if those are not frames.
 * - `targets`: a `limit` on a `figure`, or on its ratio to the best of some `peers` (a kind or
 *   a name) or to another `case`. With several figures, all must hold. `of` lists the peers of
 *   which one must meet it, by default Hudlit on Canvas 2D.
 */
export async function findCases(names = []) {
  const cases = [];
  for (const { file, name } of filesOf('workloads', names)) {
    const workload = await import(`../workloads/${file}`);
    const once = names.length === 0 && RUN_ONCE.includes(name);
    const defaults = { file, once, peers: [SUBJECT, 'dom'], figures: ['main', 'all'], targets: [] };
    cases.push(...workload.cases.map((benchCase) => ({ ...defaults, ...benchCase })));
  }
  return cases;
}

function filesOf(folder, names = []) {
  const files = listFiles(fromRoot('bench', folder));
  const all = files.map((file) => ({ file, name: path.parse(file).name }));
  if (names.length === 0) return all;

  return [...new Set(names)].map((name) => {
    const found = all.find((candidate) => candidate.name === name);
    if (found) return found;
    const known = all.map((candidate) => candidate.name).join(', ');
    throw new Error(`"${name}" is not among the ${folder}: ${known}.`);
  });
}
