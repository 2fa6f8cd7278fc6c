import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import {
  fromRoot,
  launchPlaywright,
  ROOT,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';

const STRICT = { 'Content-Security-Policy': "default-src 'self'" };
/** Words that only the overlay's code has. */
const MARK = 'no frame yet';
const BOUNDS = '0,200,255,255';
const built = (name) => readFileSync(fromRoot('dist', name), 'utf8');

const MAIN = '<script src="hudlit.min.js"></script>';
const ADD_ON = '<script src="hudlit-debug.min.js"></script>';
const stageWith = (attributes) =>
  `<hud-stage ${attributes}><hud-scene><hud-label x="20" y="20" width="80" height="40"></hud-label></hud-scene></hud-stage>`;

/** The overlay's pixel on the label's left side, if there is an overlay. */
function overlayPixel(page) {
  return page.locator('hud-stage').evaluate(async (stage) => {
    await stage.settled;
    const overlay = stage.shadowRoot.querySelector('[part="debug"]');
    return overlay?.getContext('2d').getImageData(20, 40, 1, 1).data.join();
  });
}

describe('the built debug overlay', { timeout: 300_000 }, () => {
  let browser;
  const opened = [];
  before(async () => (browser = await launchPlaywright()));
  afterEach(() => Promise.all(opened.splice(0).map((each) => each.close())));
  after(() => browser?.close());

  async function open(body, files) {
    const root = scratchFolder({
      'index.html': `<!doctype html>${body}`,
      'hudlit.min.js': built('hudlit.min.js'),
      'hudlit-debug.min.js': built('hudlit-debug.min.js'),
      ...files,
    });
    const [server, page] = [await serve(root, { headers: STRICT }), await browser.newPage()];
    opened.push(page, server);
    const problems = await watchProblems(page);
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url().replace(server.url, '')));
    await page.goto(server.url);
    return { page, problems, fetched };
  }

  it('is in its own classic script, and not in the main one', () => {
    const holders = ['hudlit.min.js', 'hudlit-debug.min.js'].filter((name) =>
      built(name).includes(MARK),
    );
    assert.deepEqual(holders, ['hudlit-debug.min.js']);
  });

  it('shows under a strict policy, with its script below the stage', async () => {
    const { page, problems } = await open(MAIN + stageWith('debug') + ADD_ON);
    assert.deepEqual([await overlayPixel(page), problems], [BOUNDS, []]);
  });

  it('names the script that is missing, and starts once that has come', async () => {
    const { page, problems } = await open(MAIN + stageWith('debug'));
    assert.equal(await overlayPixel(page), undefined);
    await page.addScriptTag({ url: 'hudlit-debug.min.js' });
    assert.equal(await overlayPixel(page), BOUNDS);
    const errors = problems.filter((problem) => problem.startsWith('hud-error'));
    assert.equal(errors.length, 1);
    assert.match(errors[0], /Load hudlit-debug\.min\.js after hudlit\.min\.js/);
  });

  it('is a chunk that a bundled menu fetches only when it is asked for', async () => {
    const { outputFiles } = await build({
      stdin: { contents: "import 'hudlit/stage'; import 'hudlit/label';", resolveDir: ROOT },
      bundle: true,
      splitting: true,
      format: 'esm',
      outdir: 'menu',
      write: false,
    });
    const files = Object.fromEntries(
      outputFiles.map(({ path, text }) => [path.split(/[\\/]/).at(-1), text]),
    );
    const script = '<script type="module" src="stdin.js"></script>';
    const { page, problems, fetched } = await open(script + stageWith(''), files);
    const hasFetchedIt = () => fetched.some((name) => files[name]?.includes(MARK));
    assert.deepEqual([await overlayPixel(page), hasFetchedIt()], [undefined, false]);
    await page.locator('hud-stage').evaluate((stage) => stage.setAttribute('debug', ''));
    assert.deepEqual([await overlayPixel(page), hasFetchedIt(), problems], [BOUNDS, true, []]);
  });
});
