import path from 'node:path';
import { build } from 'esbuild';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';
import { saveScreenshot } from '../../test/support/screenshot.mjs';
import { cpuBetween, meterOf } from './meter.mjs';
import { SCREEN } from './scene.js';

/** Starts a browser and a server. `run(case, peer)` gives `{kind, figures}`, or nothing. */
export async function startRunner(peers, { screenshots, screenReader }) {
  const server = await serve(fromRoot('bench'), { files: await bundlePeers(peers) });
  const args = screenReader ? ['--force-renderer-accessibility'] : [];
  const browser = await launchPlaywright({ args });
  const browserSession = await browser.newBrowserCDPSession();

  async function runInPage(benchCase, peer) {
    const page = await browser.newPage({ viewport: SCREEN, deviceScaleFactor: 1 });
    try {
      const problems = await watchProblems(page);
      await page.goto(server.url);
      const { file, name } = benchCase;
      const kind = await page.evaluate(prepareInPage, { file, name, peerFile: peer.file });
      if (!kind) return undefined;

      const meter = await meterOf(page, browserSession);
      const figures = await measure(page, meter, benchCase);
      if (benchCase.figures.includes('own')) {
        // The profiler slows the page, so it has a run to itself.
        const again = () => page.evaluate(() => window.measured());
        figures.own = figures.main * (await meter.ownShare(`/peers/${peer.file}`, again));
      }
      if (problems.length > 0) throw new Error(`${name} on ${peer.name}: ${problems[0]}`);
      if (screenshots) await saveScreenshot(page, `bench ${name} ${peer.name}`.replace(/\W/g, '-'));
      return { kind, figures };
    } finally {
      await page.close();
    }
  }

  return {
    async run(benchCase, peer) {
      if (!benchCase.measure) return runInPage(benchCase, peer);
      const figures = await benchCase.measure(peer.name);
      return figures && { figures };
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

/** Each peer as a user would ship it, by the URL path to serve it at. */
async function bundlePeers(peers) {
  const outdir = scratchFolder();
  const entryPoints = peers.map(({ file }) => fromRoot('bench/peers', file));
  await build({ entryPoints, outdir, bundle: true, minify: true, format: 'esm', target: 'es2022' });
  return Object.fromEntries(peers.map(({ file }) => [`/peers/${file}`, path.join(outdir, file)]));
}

async function prepareInPage({ file, name, peerFile }) {
  const { cases } = await import(`/workloads/${file}`);
  const peer = await import(`/peers/${peerFile}`);
  window.measured = await cases.find((benchCase) => benchCase.name === name).prepare(peer);
  return window.measured && peer.kind;
}

async function measure(page, meter, { frames = 1 }) {
  // Collecting first also keeps the garbage of the preparation out of the timing.
  const memoryBefore = await meter.memory();
  const cpuBefore = await meter.cpu();
  const ownFigures = await page.evaluate(() => window.measured());
  const { main, all } = cpuBetween(cpuBefore, await meter.cpu());
  const memory = await meter.memory();

  return {
    main: main / frames,
    all: all / frames,
    heap: memory.heap - memoryBefore.heap,
    listeners: memory.listeners - memoryBefore.listeners,
    ...ownFigures,
  };
}
