import path from 'node:path';
import { listFiles } from '../../scripts/lib/files.mjs';
import { fromRoot } from '../../scripts/lib/paths.mjs';

/**
 * A file in `peers/` draws the scenes of `lib/scene.js` with one library. It exports:
 *
 * - `kind`: `DOM` or `canvas`, the group that targets compare Hudlit with.
 * - `buttons(specs)`, giving `{setText(index, text), setPose(index, {offset, opacity})}`.
 * - `list(items)`, giving `{scrollTo(y)}`; and `maxRows` if it cannot manage a million.
 * - optionally `paragraph(text)`, which wraps a long text.
 * - optionally `controls(specs)`, giving `{focus(index), hitTest(x, y), press(code)}`.
 * - optionally `scenes(specs, store)`, giving `{show(), remove()}`.
 *
 * A view that is not complete at once also has `settled()`.
 */
export function findPeers(names) {
  const peers = filesOf('peers', names);
  return peers.sort((a, b) => (b.name === SUBJECT) - (a.name === SUBJECT));
}

/** The peer that targets are about. */
export const SUBJECT = 'hudlit';

/**
 * A file in `workloads/` exports `cases`. Each has a `name`, and:
 *
 * - `prepare(peer)`, which runs in a fresh page and returns the function to measure; that may
 *   return figures of its own. Or `measure(peerName)`, which runs in Node and returns the figures.
 *   Either returns nothing to leave a peer out.
 * - `figures`: those to show, `main` and `all` by default. `own` runs the function twice.
 * - `frames`: what to divide CPU time by; and `each`, if those are not frames.
 * - `targets`: a `limit` on a `figure`, or on its ratio to the best of some `peers` or to another
 *   `case`.
 */
export async function findCases(names) {
  const cases = [];
  for (const { file } of filesOf('workloads', names)) {
    const workload = await import(`../workloads/${file}`);
    const defaults = { file, figures: ['main', 'all'], targets: [] };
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
