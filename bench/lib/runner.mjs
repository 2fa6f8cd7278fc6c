import { fromRoot, launchPlaywright, serve, watchProblems } from '../../scripts/lib/index.mjs';
import { saveScreenshot } from '../../test/support/screenshot.mjs';
import { bundlePeers } from './bundle.mjs';
import { SUBJECT } from './lineup.js';
import { meterOf } from './meter.mjs';
import { pictureFault } from './picture.js';
import { PROFILED_FIGURES, sharesOf } from './profile.mjs';
import { SCREEN } from './scene.js';

/**
 * Starts a browser and a server. `run(case, peer, isFirst)` gives `{kind, figures}`, or nothing. A
 * first run also has its picture checked against Hudlit's, which must therefore come first.
 */
export async function startRunner(peers, { screenshots, screenReader }) {
  const server = await serve(fromRoot('bench'), { files: await bundlePeers(peers) });
  const args = screenReader ? ['--force-renderer-accessibility'] : [];
  const browser = await launchPlaywright({ args });
  const browserSession = await browser.newBrowserCDPSession();
  const references = new Map();

  async function checkPicture(page, { name }, peer, before) {
    const after = await page.screenshot();
    const squares = JSON.parse(await call(page, 'readScreenshot', after.toString('base64')));
    const picture = { squares, hasChanged: !after.equals(before) };
    const fault = pictureFault(picture, references.get(name));
    if (peer.name === SUBJECT) references.set(name, picture);
    if (fault) throw new Error(`${fault}. See ${await save(page, name, peer)}`);
  }

  async function runInPage(page, benchCase, peer, isFirst) {
    const { file, name } = benchCase;
    const problems = await watchProblems(page);
    await page.goto(server.url);
    const kind = await call(page, 'prepare', { file, name, peerFile: peer.file });
    if (!kind) return undefined;

    const meter = await meterOf(page, browserSession);
    const before = isFirst && benchCase.samePicture && (await page.screenshot());
    const figures = await measure(page, meter, benchCase);
    if (problems.length > 0) throw new Error(problems[0]);
    if (isFirst && screenshots) await save(page, name, peer);
    if (before) await checkPicture(page, benchCase, peer, before);

    if (peer.name === SUBJECT && benchCase.figures.some((one) => PROFILED_FIGURES.includes(one))) {
      // The profiler slows the page, so it has a run to itself.
      if (!benchCase.each) await call(page, 'getGoing');
      const shares = sharesOf(await meter.profile(() => call(page, 'measure')), `/${peer.file}`);
      for (const figure of PROFILED_FIGURES) figures[figure] = figures.main * shares[figure];
    }
    return { kind, figures };
  }

  return {
    browserVersion: browser.version(),
    async run(benchCase, peer, isFirst) {
      if (benchCase.measure) {
        const figures = await benchCase.measure(peer.name);
        return figures && { figures };
      }
      const page = await browser.newPage({ viewport: SCREEN, deviceScaleFactor: 1 });
      try {
        return await runInPage(page, benchCase, peer, isFirst);
      } catch (cause) {
        throw new Error(`${benchCase.name} on ${peer.name}: ${cause.message}`, { cause });
      } finally {
        await page.close();
      }
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

/** Calls an export of `in-page.js`. */
function call(page, name, argument) {
  const inPage = async ([name, argument]) => (await import('/lib/in-page.js'))[name](argument);
  return page.evaluate(inPage, [name, argument]);
}

function save(page, caseName, peer) {
  return saveScreenshot(page, `bench ${caseName} ${peer.name}`.replace(/\W/g, '-'));
}

async function measure(page, meter, { frames, each, figures }) {
  // Collecting first also keeps the garbage of the preparation out of the timing.
  const before = await meter.memory();
  const isSteady = Boolean(frames) && !each;
  if (isSteady) await call(page, 'getGoing');
  const { result, main, all } = await meter.time(() => call(page, 'measure'), { isSteady });
  const measuredFrames = (frames ?? 1) * (await call(page, 'finish'));
  const after = figures.some((figure) => figure in before) && (await meter.memory());

  return {
    main: main / measuredFrames,
    all: all / measuredFrames,
    ...(after && { heap: after.heap - before.heap, listeners: after.listeners - before.listeners }),
    ...result,
  };
}
