import { eachFrame, FRAMES, sleep } from '../lib/frames.js';
import { LIBRARIES } from '../lib/lineup.js';
import { mounted } from '../lib/mount.js';
import { buttonSpecs } from '../lib/scene.js';

/** Makes each call of the named methods add one to `counts[figure]`. */
function countCalls(counts, figure, owner, names) {
  for (const name of names) {
    const original = owner[name];
    owner[name] = function (...args) {
      counts[figure]++;
      return original.apply(this, args);
    };
  }
}

/** Counts callbacks as they run, which also catches an interval that was started long before. */
function countCallbacks(counts, figure, names) {
  for (const name of names) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => {
      const counted = { callback };
      countCalls(counts, figure, counted, ['callback']);
      return schedule(counted.callback, ...rest);
    };
  }
}

const DRAWING = ['clearRect', 'drawImage', 'fill', 'fillRect', 'fillText', 'stroke', 'strokeText'];
const GL_DRAWING = ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced'];
const NOTHING = { frames: 0, timers: 0, draws: 0 };

export const cases = [
  {
    name: 'idle',
    frames: FRAMES,
    peers: LIBRARIES,
    samePicture: true,
    figures: ['main', 'all', ...Object.keys(NOTHING)],
    targets: Object.keys(NOTHING).map((figure) => ({ figure, limit: 0 })),
    async prepare(peer) {
      const counts = { ...NOTHING };
      countCallbacks(counts, 'frames', ['requestAnimationFrame']);
      countCallbacks(counts, 'timers', ['setTimeout', 'setInterval', 'requestIdleCallback']);
      countCalls(counts, 'draws', CanvasRenderingContext2D.prototype, DRAWING);
      countCalls(counts, 'draws', WebGL2RenderingContext.prototype, GL_DRAWING);
      countCalls(counts, 'draws', Worker.prototype, ['postMessage']);

      await mounted(peer.buttons(buttonSpecs(1000)));
      await sleep(500);
      return async () => {
        Object.assign(counts, NOTHING);
        await eachFrame(() => {});
        return counts;
      };
    },
  },
];
