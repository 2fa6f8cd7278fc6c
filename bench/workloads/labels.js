import { eachFrame, FRAMES, WARM_UP_FRAMES } from '../lib/frames.js';
import { EVERY_PEER } from '../lib/lineup.js';
import { mounted } from '../lib/mount.js';
import { buttonSpecs } from '../lib/scene.js';

const SCATTERED = Array.from({ length: 10 }, (_, index) => 13 + index * 107);

export const cases = [
  {
    name: 'labels',
    frames: FRAMES,
    peers: EVERY_PEER,
    samePicture: true,
    figures: ['main', 'all', 'update', 'commands'],
    targets: [
      { figure: 'main', limit: 0.5, peers: 'dom' },
      { figure: 'main', limit: 0.5, peers: 'DOM' },
      { figure: 'main', limit: 0.35, peers: 'canvas' },
      { figure: 'update', limit: 1 },
      { figure: 'commands', limit: 0.5 },
    ],
    async prepare(peer) {
      const view = await mounted(peer.buttons(buttonSpecs(1000)));
      let score = 0;
      const step = () => SCATTERED.forEach((index) => view.setText(index, String(score++)));
      await eachFrame(step, WARM_UP_FRAMES);
      return () => eachFrame(step);
    },
  },
];
