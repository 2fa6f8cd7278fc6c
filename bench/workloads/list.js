import { eachFrame, FRAMES } from '../lib/frames.js';
import { LIBRARIES } from '../lib/lineup.js';
import { mounted } from '../lib/mount.js';
import { listItems } from '../lib/scene.js';

const PIXELS_A_FRAME = 12;

function mountOf(count) {
  return {
    name: `list mount ${count.toLocaleString('en')}`,
    samePicture: true,
    prepare(peer) {
      if (count > peer.maxRows) return undefined;
      const items = listItems(count);
      return async () => void (await mounted(peer.list(items)));
    },
  };
}

function scrollOf(count) {
  return {
    name: `list scroll ${count.toLocaleString('en')}`,
    frames: FRAMES,
    samePicture: true,
    async prepare(peer) {
      if (count > peer.maxRows) return undefined;
      const view = await mounted(peer.list(listItems(count)));
      return () => eachFrame((frame) => view.scrollTo((frame + 1) * PIXELS_A_FRAME));
    },
  };
}

export const cases = [
  mountOf(1000),
  { ...mountOf(10_000), peers: LIBRARIES },
  { ...mountOf(1_000_000), targets: [{ figure: 'main', limit: 1.3, case: 'list mount 1,000' }] },
  scrollOf(1000),
  {
    ...scrollOf(10_000),
    peers: LIBRARIES,
    targets: [{ figure: 'main', limit: 0.3, peers: 'canvas' }],
  },
  { ...scrollOf(1_000_000), targets: [{ figure: 'main', limit: 1.3, case: 'list scroll 1,000' }] },
];
