import { LIBRARIES } from '../lib/lineup.js';
import { mounted } from '../lib/mount.js';
import { buttonSpecs } from '../lib/scene.js';

function mountOf(count) {
  return {
    name: `mount ${count.toLocaleString('en')}`,
    samePicture: true,
    prepare(peer) {
      const specs = buttonSpecs(count);
      return async () => void (await mounted(peer.buttons(specs)));
    },
  };
}

export const cases = [
  {
    ...mountOf(1000),
    peers: LIBRARIES,
    targets: [
      { figure: 'main', limit: 1.5, peers: 'dom' },
      { figure: 'main', limit: 0.6, peers: 'canvas' },
    ],
  },
  { ...mountOf(10_000), targets: [{ figure: 'main', limit: 12, case: 'mount 1,000' }] },
];
