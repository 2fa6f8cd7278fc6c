import { mounted } from '../lib/mount.js';

const [short, long] = [1000, 10_000].map((length) => ({
  name: `dock chain ${length.toLocaleString('en')}`,
  prepare: (peer) => peer.dockChain && (async () => void (await mounted(peer.dockChain(length)))),
}));

export const cases = [
  short,
  { ...long, targets: [{ figure: 'main', limit: 15, case: short.name }] },
];
