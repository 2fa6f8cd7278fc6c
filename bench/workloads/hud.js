import { eachFrame, FRAMES, WARM_UP_FRAMES } from '../lib/frames.js';
import { drawArt } from '../lib/hud-art.js';
import { hudLayers, stepHud } from '../lib/hud-scene.js';
import { LIBRARIES } from '../lib/lineup.js';
import { mounted } from '../lib/mount.js';

export const cases = [
  {
    name: 'hud',
    frames: FRAMES,
    peers: LIBRARIES,
    samePicture: true,
    async prepare(peer) {
      const view = await mounted(peer.hud(hudLayers(), await drawArt()));
      let frame = 0;
      const step = () => stepHud(view, frame++);
      await eachFrame(step, WARM_UP_FRAMES);
      return () => eachFrame(step);
    },
  },
];
