import { frameDrawn } from '../lib/frames.js';
import { LIBRARIES } from '../lib/lineup.js';
import { mounted } from '../lib/mount.js';
import { buttonSpecs } from '../lib/scene.js';

const CYCLES = 200;

/** Compiled code is on the heap too, and keeps growing a little after any warm-up. */
const HEAP_TOLERANCE_MB = 0.25;

/** A store that knows how many subscriptions it has. */
function countingStore() {
  const store = {
    subscriptions: 0,
    get: () => 'Bound',
    subscribe() {
      store.subscriptions++;
      return () => store.subscriptions--;
    },
  };
  return store;
}

export const cases = [
  {
    name: 'memory 1,000',
    peers: LIBRARIES,
    figures: ['heap'],
    targets: [{ figure: 'heap', limit: 2.5 }],
    prepare(peer) {
      const specs = buttonSpecs(1000);
      return async () => {
        // Held, as a game would hold it.
        window.view = await mounted(peer.buttons(specs));
      };
    },
  },
  {
    // The first thousand also pay for compiling the library's code, which is on the heap too.
    name: 'memory, a second 1,000',
    peers: ['hudlit'],
    figures: ['heap'],
    async prepare(peer) {
      const specs = buttonSpecs(1000);
      window.first = await mounted(peer.buttons(specs));
      return async () => {
        window.view = await mounted(peer.buttons(specs));
      };
    },
  },
  {
    name: `memory after ${CYCLES} scenes`,
    figures: ['heap', 'listeners', 'subscriptions'],
    targets: [
      { figure: 'heap', limit: HEAP_TOLERANCE_MB },
      { figure: 'listeners', limit: 0 },
      { figure: 'subscriptions', limit: 0 },
    ],
    async prepare(peer) {
      if (!peer.scenes) return undefined;
      const store = countingStore();
      const view = peer.scenes(buttonSpecs(20), store);

      async function cycle(times) {
        for (let done = 0; done < times; done++) {
          view.show();
          await mounted(view);
          if (store.subscriptions === 0) throw new Error('The scene did not bind to the store.');
          view.remove();
        }
        await frameDrawn();
      }

      await cycle(50);
      const baseline = store.subscriptions;
      return async () => {
        await cycle(CYCLES);
        return { subscriptions: store.subscriptions - baseline };
      };
    },
  },
];
