import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { MessageChannel, Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import { Bus, mirrorStore } from 'hudlit/bus';
import { launchPlaywright, ROOT, serve, watchProblems } from '../../scripts/lib/index.mjs';
import { saveScreenshot } from '../support/screenshot.mjs';

describe('the built bus', { timeout: 120_000 }, () => {
  it('imports only itself and core, which is compiled without the DOM', async () => {
    const { metafile } = await build({
      absWorkingDir: ROOT,
      entryPoints: ['dist/addons/bus/index.js'],
      bundle: true,
      write: false,
      metafile: true,
    });
    const others = Object.keys(metafile.inputs).filter(
      (file) => !/^dist\/(core|addons\/bus)\//.test(file),
    );
    assert.deepEqual(others, []);
  });

  it('joins two threads in Node', async (test) => {
    const { port1, port2 } = new MessageChannel();
    const game = `
      const { workerData: { port, url } } = require('node:worker_threads');
      import(url).then(({ Bus, DataStore, shareStore }) => {
        const bus = new Bus();
        const store = new DataStore({ score: 0 });
        shareStore(bus, 'Game', store);
        bus.inbox({ auto: true }).subscribe('ui:action', ({ id }) => store.set('score', id.length));
        bus.link(port);
      });`;
    const workerData = { port: port2, url: import.meta.resolve('hudlit/bus') };
    const worker = new Worker(game, { eval: true, workerData, transferList: [port2] });
    const bus = new Bus();
    const unlink = bus.link(port1);
    test.after(() => (unlink(), worker.terminate()));

    const mirror = mirrorStore(bus, 'Game');
    bus.publish('ui:action', { id: 'play' });
    const scored = new Promise((resolve) =>
      mirror.subscribe('score', (now) => now && resolve(now)),
    );
    assert.equal(await Promise.race([scored, once(worker, 'error')]), 4);
  });

  it('runs the example, whose game is in a worker', async (test) => {
    const server = await serve(ROOT, { folders: ['dist', 'examples'] });
    const browser = await launchPlaywright();
    test.after(() => Promise.all([browser.close(), server.close()]));
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const problems = await watchProblems(page);
    const shown = (text) => page.getByText(text).waitFor();
    await page.goto(`${server.url}examples/worker-game/`);
    await shown('Turn up the power');

    await page.getByRole('button', { name: 'Buy a head for 20' }).click();
    await shown('Drill heads: 2');
    await page.getByRole('slider', { name: 'Drill power' }).press('End');
    await shown('The drill has seized');
    await shown('Drill power 0%');
    await page.getByRole('button', { name: 'Vent steam' }).click();
    await shown('Steam vented');
    await page.getByText('Overheating!').waitFor({ state: 'hidden' });
    await page.getByText('Governor', { exact: true }).click();
    await shown('The governor will ease off');

    await page.getByRole('slider', { name: 'Drill power' }).press('End');
    await shown('Drill power 30%');
    await saveScreenshot(page, 'worker-game');
    const renderer = await page.locator('hud-stage').evaluate((stage) => stage.activeRenderer);
    assert.deepEqual([renderer, page.workers().length, problems], ['worker', 2, []]);
  });
});
