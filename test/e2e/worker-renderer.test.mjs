import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build as bundle } from 'esbuild';
import { build, createServer } from 'vite';
import { freePort } from '../../scripts/lib/free-port.mjs';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';
import { installPackage } from '../support/install-package.mjs';
import { fontFile } from '../text/block-font.js';

const STRICT = { 'Content-Security-Policy': "default-src 'self'" };
const built = (name) => readFileSync(fromRoot('dist', name), 'utf8');

// The letter is a red square only in the page's own web font.
const pageWith = (head) => `<!doctype html><link rel="icon" href="/icon.svg">${head}
  <link rel="stylesheet" href="/styles/fonts.css">
  <hud-stage renderer="worker"><hud-scene>
    <hud-label y="40" font="40px Blocks, serif" color="red">A</hud-label>
    <hud-panel x="100" width="20" height="20" background="blue"></hud-panel>
  </hud-scene></hud-stage>`;

const classicScripts = (from = '') =>
  `<script src="hudlit.min.js"></script><script src="${from}hudlit-worker.min.js"></script>`;
const MODULE = '<script type="module" src="/main.js"></script>';

function project(head, files) {
  return scratchFolder({
    'package.json': '{ "private": true, "type": "module" }',
    'index.html': pageWith(head),
    'icon.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'styles/fonts.css': '@font-face { font-family: Blocks; src: url(blocks.ttf) }',
    'styles/blocks.ttf': fontFile(),
    'main.js': "import 'hudlit'; import 'hudlit/worker';",
    'hudlit.min.js': built('hudlit.min.js'),
    'hudlit-worker.min.js': built('hudlit-worker.min.js'),
    ...files,
  });
}

describe('the built worker renderer', { timeout: 300_000 }, () => {
  let browser;
  const open = [];
  before(async () => (browser = await launchPlaywright()));
  afterEach(() => Promise.all(open.splice(0).map((each) => each.close())));
  after(() => browser?.close());

  async function serveFolder(root, headers = STRICT) {
    const server = await serve(root, { headers });
    open.push(server);
    return server.url;
  }

  /** What draws the page, what goes wrong in it, and a pixel of its letter and of its panel. */
  async function visit(url) {
    const page = await browser.newPage();
    open.push(page);
    const problems = await watchProblems(page);
    await page.goto(url);
    const seen = await page.locator('hud-stage').evaluate(async (stage) => {
      await stage.settled;
      const { data, width } = await stage.snapshot();
      const at = (x, y) => data.slice((y * width + x) * 4, (y * width + x + 1) * 4).join();
      return { renderer: stage.activeRenderer, letter: at(36, 45), panel: at(110, 10) };
    });
    return { ...seen, problems };
  }

  async function expectWorker(url) {
    const expected = { renderer: 'worker', letter: '255,0,0,255', panel: '0,0,255,255' };
    assert.deepEqual(await visit(url), { ...expected, problems: [] });
  }

  async function expectFallback(url, why) {
    const { renderer, panel, problems } = await visit(url);
    assert.deepEqual([renderer, panel], ['canvas', '0,0,255,255']);
    const errors = problems.filter((problem) => problem.startsWith('hud-error'));
    assert.equal(errors.length, 1);
    assert.match(errors[0], why);
  }

  it('runs from the classic script, under a strict policy', async () => {
    await expectWorker(await serveFolder(project(classicScripts())));
  });

  it('says to use a server when the page is a file', async () => {
    const { href } = pathToFileURL(path.join(project(classicScripts()), 'index.html'));
    await expectFallback(href, /Use a server/);
  });

  it('says what to do when its script is from another origin', async () => {
    const other = await serveFolder(project(''), {});
    const url = await serveFolder(project(classicScripts(other)), {});
    await expectFallback(url, /own origin.*setWorkerUrl/);
  });

  it("runs from Vite's build, under a strict policy", async () => {
    const root = project(MODULE);
    installPackage(root);
    await build({ root, logLevel: 'error', build: { assetsInlineLimit: 0 } });
    await expectWorker(await serveFolder(path.join(root, 'dist')));
  });

  it("runs under Vite's server", async () => {
    const root = project(MODULE);
    installPackage(root);
    const options = { host: '127.0.0.1', port: await freePort() };
    const server = await createServer({ root, logLevel: 'error', server: options });
    open.push(await server.listen());
    await expectWorker(server.resolvedUrls.local[0]);
  });

  it('runs with its modules unbundled, though no import map reaches a worker', async () => {
    const packages = ['lit', '@lit/context', 'bidi-js', 'bezier-easing'];
    const imports = Object.fromEntries(packages.map((name) => [name, `/vendor/${name}.js`]));
    const entries = ['stage', 'scene', 'label', 'panel'].map((tag) => `elements/${tag}/define`);
    const root = project(
      `<script type="importmap">${JSON.stringify({ imports })}</script>${MODULE}`,
      {
        'main.js': [...entries, 'addons/worker/index']
          .map((entry) => `import '/node_modules/hudlit/dist/${entry}.js';`)
          .join('\n'),
      },
    );
    installPackage(root);
    await bundle({
      absWorkingDir: root,
      entryPoints: Object.fromEntries(packages.map((name) => [name, name])),
      outdir: 'vendor',
      bundle: true,
      splitting: true,
      format: 'esm',
    });
    await expectWorker(await serveFolder(root, {}));
  });

  it('runs through a bundler that does not follow workers, given the URL of its script', async () => {
    const root = project('<script type="module" src="/bundle.js"></script>', {
      'main.js': `import 'hudlit'; import { setWorkerUrl } from 'hudlit/worker';
        setWorkerUrl('/hudlit-worker.min.js');`,
    });
    installPackage(root);
    const options = { entryPoints: ['main.js'], outfile: 'bundle.js', bundle: true, format: 'esm' };
    await bundle({ absWorkingDir: root, ...options });
    await expectWorker(await serveFolder(root));
  });
});
