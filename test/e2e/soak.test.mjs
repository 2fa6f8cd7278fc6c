// A short run of the monkey. `npm run soak` is the long one.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { launchPlaywright } from '../../scripts/lib/index.mjs';
import { RENDERERS, soak } from '../soak/soak.mjs';
import { findGrowth, WARM_STEPS } from '../soak/verdicts.mjs';
import { weigh } from '../soak/weigh.mjs';

describe('a monkey at the showcase', () => {
  for (const [index, renderer] of RENDERERS.entries()) {
    it(`breaks nothing and leaves nothing behind, on ${renderer}`, async () => {
      await soak({ renderer, seed: index + 1, steps: 1200 });
    });
  }
});

it('the soak sees a small leak of each kind, and none where there is none', async (test) => {
  const browser = await launchPlaywright();
  test.after(() => browser.close());
  const page = await browser.newPage();
  const started = page.waitForEvent('worker');
  await page.evaluate(() => {
    window.worker = new Worker(URL.createObjectURL(new Blob([''])));
  });
  const worker = await started;
  const protocol = await page.context().newCDPSession(page);
  const baseline = await weigh(protocol, { hasWorker: true });
  async function findGrown() {
    const problems = findGrowth(baseline, await weigh(protocol, { hasWorker: true }), WARM_STEPS);
    return problems.map((problem) => /(\w+) grew/.exec(problem)[1]);
  }
  assert.deepEqual(await findGrown(), []);

  const leakObjects = () => {
    globalThis.objects = Array.from({ length: 50_000 }, (_, step) => ({ step }));
  };
  await Promise.all([page.evaluate(leakObjects), worker.evaluate(leakObjects)]);
  await page.evaluate(() => {
    window.nodes = Array.from({ length: 20 }, () => new Text());
    for (const node of window.nodes.slice(0, 3)) node.addEventListener('click', () => {});
  });
  assert.deepEqual(await findGrown(), ['dataKb', 'workerDataKb', 'listeners', 'nodes']);
});
