import { eachFrame, FRAMES, WARM_UP_FRAMES } from '../lib/frames.js';
import { EVERY_PEER } from '../lib/lineup.js';
import { mounted } from '../lib/mount.js';
import { buttonSpecs } from '../lib/scene.js';

const COUNT = 1000;

export const cases = [
  {
    name: 'animate',
    frames: FRAMES,
    peers: EVERY_PEER,
    samePicture: true,
    targets: [
      { figure: 'main', limit: 0.75, peers: 'DOM' },
      { figure: ['main', 'all'], of: ['hudlit-webgl', 'hudlit-worker'], limit: 1, peers: 'pixi' },
    ],
    async prepare(peer) {
      const view = await mounted(peer.buttons(buttonSpecs(COUNT)));
      function step(frame) {
        for (let index = 0; index < COUNT; index += 2) {
          const wave = Math.sin((frame + index) / 10);
          view.setPose(index, { offset: 8 * wave, opacity: 0.6 + 0.35 * wave });
        }
      }
      await eachFrame(step, WARM_UP_FRAMES);
      return () => eachFrame(step);
    },
  },
];
