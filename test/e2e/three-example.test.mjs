import assert from 'node:assert/strict';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';

const EXAMPLE = fromRoot('examples/three');
// The game's own GLTFLoader fetches the file's buffer from a `data:` URL.
const POLICY = { 'Content-Security-Policy': "default-src 'self' data:" };
const STRICT = { 'Content-Security-Policy': "default-src 'self'" };
/** Where "Send a pulse" shows. A small page keeps software rendering quick. */
const [VIEWPORT, PULSE] = [
  { width: 480, height: 270 },
  { x: 120, y: 184 },
];

const bundle = (options) => build({ bundle: true, format: 'esm', ...options });
const isDriverNote = (problem) => problem.includes('GL Driver Message');

describe('the built three.js add-on', { timeout: 300_000 }, () => {
  let browser;
  before(async () => (browser = await launchPlaywright()));
  after(() => browser?.close());

  async function open(context, root, options) {
    const [server, page] = [
      await serve(root, options),
      await browser.newPage({ viewport: VIEWPORT }),
    ];
    context.after(() => Promise.all([page.close(), server.close()]));
    const heard = await watchProblems(page);
    page.setDefaultTimeout(120_000);
    await page.goto(server.url);
    return { page, problems: () => heard.filter((problem) => !isDriverNote(problem)) };
  }

  it('draws a backdrop under a strict policy', async (context) => {
    const root = scratchFolder({
      'index.html': `<!doctype html><script type="module" src="page.js"></script>
        <hud-stage clock="manual"><hud-scene><hud-backdrop src="island.gltf"></hud-backdrop></hud-scene></hud-stage>`,
    });
    await bundle({
      stdin: { contents: "import 'hudlit/three';", resolveDir: EXAMPLE },
      outfile: path.join(root, 'page.js'),
    });
    const files = { '/island.gltf': path.join(EXAMPLE, 'backdrop.gltf') };
    const { page, problems } = await open(context, root, { headers: STRICT, files });
    const seen = await page.locator('hud-stage').evaluate(async (stage) => {
      await stage.settled;
      const colors = new Set(new Uint32Array((await stage.snapshot()).data.buffer));
      return {
        cameras: stage.firstElementChild.firstElementChild.cameras,
        isRich: colors.size > 200,
      };
    });
    assert.deepEqual(
      [seen, problems()],
      [{ cameras: ['Wide', 'Crystal', 'Above'], isRich: true }, []],
    );
  });

  it('runs the example: a title, a console in the world, and name plates', async (context) => {
    const outfile = path.join(scratchFolder(), 'game.js');
    await bundle({ entryPoints: [path.join(EXAMPLE, 'game.js')], outfile });
    const { page, problems } = await open(context, EXAMPLE, {
      headers: POLICY,
      files: { '/game.js': outfile },
    });
    await page.waitForFunction(() => document.getElementById('backdrop').pose);
    await page.getByRole('button', { name: 'Play' }).click();
    await page.locator('#title').waitFor({ state: 'hidden' });
    await page.getByRole('progressbar', { name: "Lookout's health" }).waitFor();
    await page.mouse.click(PULSE.x, PULSE.y);
    await page.keyboard.press('Enter');
    await page.getByText('Pulses sent: 2').waitFor({ state: 'attached' });
    assert.deepEqual(problems(), []);
  });
});
