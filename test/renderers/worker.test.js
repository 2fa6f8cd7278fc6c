import { expect } from 'chai';
import * as fc from 'fast-check';
import {
  countStalePixels,
  pixelAt,
  pixelOf,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { setWorkerUrl } from '../../src/addons/worker/index.js';
import { addition, apply, change, SKIN } from '../drawing/random-scenes.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { mountOnWorker, mountTwins, watchWorkers } from './worker-support.js';

const RED = [255, 0, 0, 255];
const CLEAR = [0, 0, 0, 0];
const square = (id, more = '') =>
  `<hud-panel id="${id}" width="10" height="10" radius="0" background="red" ${more}></hud-panel>`;
const scriptOf = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));

describe('the worker renderer', () => {
  cleanUpAfterEach();
  const workers = watchWorkers();

  describe('draws', () => {
    it('on the canvas that the page shows, which the page cannot draw on', async () => {
      const { stage, errors } = await mountOnWorker(square('a'));
      expect(await pixelAt(stage, 5, 5)).to.eql(RED);
      expect(() => stage.canvas.getContext('2d'))
        .to.throw()
        .with.property('name', 'InvalidStateError');
      expect([errors, workers.length]).to.eql([[], 1]);
    });

    it('what Canvas 2D does, for random changes to random scenes, with frames skipped', async () => {
      const frames = fc.array(fc.array(change, { minLength: 1, maxLength: 3 }), { minLength: 8 });
      const options = { attributes: { resolution: '290x230' } };
      const { twins, both, expectAlike } = await mountTwins(
        `<hud-skin data='${SKIN}'></hud-skin><hud-panel id="root" width="100%" height="100%"></hud-panel>`,
        options,
      );
      const matches = async (additions, changes) => {
        both(({ get }) => get('root').replaceChildren());
        for (const [index, steps] of [additions, ...changes].entries()) {
          both(({ stage, get }) => {
            for (const step of steps) if (step.kind !== 'focus') apply(get('root'), step);
            stage.tick(16);
          });
          // The two smooth the edges of masks in different ways.
          if (index % 4 === 3) await expectAlike({ slack: 48, allowed: 60, mayBeBlank: true });
        }
        expect(await countStalePixels(twins[1].stage)).to.equal(0);
      };
      const scenes = fc.array(addition, { minLength: 6, maxLength: 14 });
      await fc.assert(fc.asyncProperty(scenes, frames, matches), {
        seed: 1,
        numRuns: 12,
        unbiased: true,
        endOnFailure: true,
      });
    }).timeout(60_000);

    for (const [name, markup] of Object.entries({
      'a round mask': `<hud-mask-area x="9" y="9" width="90" height="90" radius="50%">
        <hud-panel width="90" height="90" background="red"></hud-panel></hud-mask-area>`,
      'a slanted mask': `<hud-mask-area x="40" y="40" width="90" height="50" rotation="20" opacity="0.8">
        <hud-panel x="-9" y="-9" width="120" height="90" background="red"></hud-panel></hud-mask-area>`,
      'a radial bar': `<hud-progress-bar width="90" height="90" direction="clockwise" value="62"></hud-progress-bar>`,
    })) {
      it(`${name} with smooth edges`, async () => {
        await (await mountTwins(markup)).expectAlike({ slack: 64 });
      });
    }

    it('at a new size', async () => {
      const { both, expectAlike } = await mountTwins('<hud-button anchor="center">Go</hud-button>');
      both(({ stage }) => (stage.style.width = '251px'));
      await expectAlike();
    });

    it('after being hidden, and after returning to the page', async () => {
      const { stage, errors } = await mountOnWorker(square('a'));
      stage.hidden = true;
      await stage.settled;
      stage.hidden = false;
      expect(await pixelAt(stage, 5, 5)).to.eql(RED);
      stage.remove();
      await Promise.resolve();
      expect(workers[0].isTerminated).to.equal(true);
      document.body.append(stage);
      expect(await pixelAt(stage, 5, 5)).to.eql(RED);
      expect([errors, workers.length]).to.eql([[], 2]);
    });
  });

  describe('is sent', () => {
    const twenty = Array.from(
      { length: 20 },
      (_, index) => `<hud-label id="l${index}" y="${index * 14}">Row</hud-label>`,
    ).join('');

    async function updatesFor(act) {
      const mounted = await mountOnWorker(twenty);
      const before = workers[0].updates.length;
      act(mounted);
      mounted.stage.tick(16);
      await mounted.stage.settled;
      return workers[0].updates.slice(before);
    }

    it('nothing for a frame in which nothing changed', async () => {
      expect(await updatesFor(() => undefined)).to.eql([]);
    });

    it('five numbers for a widget that moved and faded', async () => {
      const [update, ...more] = await updatesFor(({ get }) =>
        Object.assign(get('l3'), { translateX: 7, opacity: 0.5 }),
      );
      const { commands, poses, clips, order, assets } = update;
      expect([commands.size, poses.length, clips, order, assets.size, more]).to.eql([
        ...[0, 5, [], undefined, 0, []],
      ]);
    });

    it('the commands of three widgets, when three of twenty changed', async () => {
      const updates = await updatesFor(({ get }) => {
        for (const id of ['l1', 'l5', 'l9']) get(id).text = 'New';
      });
      expect(updates.map(({ commands }) => commands.size)).to.eql([3]);
    });
  });

  describe('when slow', () => {
    it('is sent one update for all the frames that it missed', async () => {
      const { stage, get } = await mountOnWorker(square('a'));
      const [worker] = workers;
      const before = worker.updates.length;
      worker.hold();
      for (let frame = 1; frame <= 100; frame++) {
        get('a').translateX = frame;
        get('scene').querySelector('hud-label')?.remove();
        get('scene').insertAdjacentHTML('beforeend', `<hud-label y="50">${frame}</hud-label>`);
        stage.tick(16);
      }
      expect(worker.updates.length).to.equal(before + 1);
      worker.release();
      await stage.settled;
      const sent = worker.updates.slice(before);
      expect(sent.map(({ commands }) => commands.size)).to.eql([1, 1]);
      expect([await pixelAt(stage, 105, 5), await pixelAt(stage, 5, 5)]).to.eql([RED, CLEAR]);
    });

    it('keeps `settled` and `snapshot()` waiting for the last frame', async () => {
      const { stage, get } = await mountOnWorker(square('a'));
      workers[0].hold();
      for (const x of [20, 40]) {
        get('a').x = x;
        stage.tick(16);
      }
      const [settled, snapshot] = [stage.settled, stage.snapshot()];
      const pause = new Promise((resolve) => setTimeout(resolve, 20, 'waiting'));
      expect(await Promise.race([settled, snapshot, pause])).to.equal('waiting');
      workers[0].release();
      await settled;
      expect(pixelOf(await snapshot, 45, 5)).to.eql(RED);
    });
  });

  describe('is replaced by Canvas 2D, with one error,', () => {
    async function expectReplaced({ stage, errors }, why) {
      expect(await pixelAt(stage, 5, 5)).to.eql(RED);
      expect(stage.canvas.getContext('2d')).not.to.equal(null);
      expect(errors.map(({ code }) => code)).to.eql(['renderer-failed']);
      expect(errors[0].message).to.match(why);
      expect(workers.every(({ isTerminated }) => isTerminated)).to.equal(true);
    }

    it('if its file is missing', async () => {
      setWorkerUrl('/test/renderers/absent.js');
      await expectReplaced(await mountOnWorker(square('a')), /could not be loaded.*setWorkerUrl/);
    });

    it('if it throws', async () => {
      setWorkerUrl(scriptOf('onmessage = () => { throw new Error("No ink"); }'));
      await expectReplaced(await mountOnWorker(square('a')), /failed with .*No ink/);
    });

    it('if drawing goes wrong in it', async () => {
      const mounted = await mountOnWorker(square('a'));
      Worker.prototype.postMessage.call(workers[0], { poses: [] });
      await new Promise((resolve) => mounted.stage.addEventListener('hud-error', resolve));
      await expectReplaced(mounted, /failed with/);
    });

    it('if it is stopped without a word', async () => {
      const mounted = await mountOnWorker(square('a', 'x="50"'));
      workers[0].terminate();
      const { setInterval } = window;
      window.setInterval = (tick) => setInterval(tick, 1);
      try {
        mounted.get('a').x = 0;
        mounted.stage.tick(16);
      } finally {
        window.setInterval = setInterval;
      }
      const snapshot = mounted.stage.snapshot();
      await expectReplaced(mounted, /not answered for 10 seconds/);
      expect((await snapshot).width).to.equal(400);
    });
  });

  it('ends its worker when the stage goes', async () => {
    await mountOnWorker(square('a'));
    unmountStages();
    await Promise.resolve();
    expect(workers.map(({ isTerminated }) => isTerminated)).to.eql([true]);
  });
});
