import { expect } from 'chai';
import { mountScene } from '../../src/addons/testing/index.js';
import { setWorkerUrl } from '../../src/addons/worker/index.js';
import { countUnlike } from './likeness.js';

const RealWorker = Worker;

/**
 * For each test: gives a log of the workers that start, each with the `updates` posted to it. While
 * a worker is held, its answers are kept from the page, as if it were slow.
 */
export function watchWorkers() {
  const workers = [];
  beforeEach(() => {
    workers.length = 0;
    window.Worker = class extends RealWorker {
      updates = [];
      isTerminated = false;
      #held;

      constructor(...args) {
        super(...args);
        workers.push(this);
        this.addEventListener('message', (event) => {
          if (!this.#held) return;
          event.stopImmediatePropagation();
          this.#held.push(event.data);
        });
      }

      postMessage(update, transfer) {
        this.updates.push({ ...update, poses: [...update.poses], order: update.order?.slice() });
        super.postMessage(update, transfer);
      }

      terminate() {
        this.isTerminated = true;
        super.terminate();
      }

      hold() {
        this.#held = [];
      }

      release() {
        const held = this.#held;
        this.#held = undefined;
        for (const data of held) this.dispatchEvent(new MessageEvent('message', { data }));
      }

      /** The kinds of the assets that it has been sent. */
      get sentKinds() {
        return this.updates.flatMap(({ assets }) => [...assets.values()].map(({ kind }) => kind));
      }

      /** The kinds of the assets that it has been sent, and not told to drop. */
      get heldKinds() {
        const held = new Map();
        for (const { assets, droppedAssets } of this.updates) {
          for (const id of droppedAssets) held.delete(id);
          for (const [id, { kind }] of assets) held.set(id, kind);
        }
        return [...held.values()];
      }
    };
  });
  afterEach(() => {
    window.Worker = RealWorker;
    setWorkerUrl(undefined);
  });
  return workers;
}

export function mountOnWorker(content, options) {
  const attributes = { ...options?.attributes, renderer: 'worker' };
  return mountScene(content, { ...options, attributes });
}

/** The same scene on Canvas 2D and on a worker. `both` changes each in the same way. */
export async function mountTwins(content, options) {
  const twins = [await mountScene(content, options), await mountOnWorker(content, options)];
  const pictures = () =>
    Promise.all(twins.map(({ stage }) => stage.settled.then(() => stage.snapshot())));
  return {
    twins,
    both: (change) => twins.forEach(change),
    async expectAlike({ slack = 2, allowed = 0, mayBeBlank = false } = {}) {
      const [expected, drawn] = await pictures();
      expect(twins[1].errors).to.eql(twins[0].errors);
      if (!mayBeBlank) expect(expected.data.some(Boolean), 'something is drawn').to.equal(true);
      expect([drawn.width, drawn.height]).to.eql([expected.width, expected.height]);
      expect(countUnlike(expected, drawn, slack), 'unlike pixels').to.be.at.most(allowed);
    },
  };
}
