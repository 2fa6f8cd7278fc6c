/* global stage */
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import {
  fromRoot,
  launchPlaywright,
  ROOT,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';

const pageWith = (script, content) =>
  `<!doctype html>${script}<hud-stage id="stage">${content}</hud-stage>`;
const CLASSIC = '<script src="hudlit.min.js"></script>';
const MODULE = '<script type="module" src="bundle/stdin.js"></script>';

const FILES = {
  'classic.html': pageWith(
    CLASSIC,
    `<hud-scene src="ui/menu.html"></hud-scene>
    <hud-scene passive><hud-instance y="200" template="late"></hud-instance></hud-scene>
    <template id="late"><hud-label>Further down</hud-label></template>`,
  ),
  'module.html': pageWith(MODULE, '<hud-scene><hud-button>Inline</hud-button></hud-scene>'),
  'ui/menu.html': `<hud-store name="Menu" src="menu.json"></hud-store><hud-instance src="parts/button.html"></hud-instance>`,
  'ui/menu.json': '{ "caption": "Play" }',
  'ui/parts/button.html': '<hud-button bind-text="Menu:caption" command="close"></hud-button>',
  'ui/plain.html': '<hud-button y="100">From a file</hud-button>',
};

describe("scenes from files, under default-src 'self'", { timeout: 120_000 }, () => {
  let browser;
  let server;

  before(async () => {
    const root = scratchFolder(FILES);
    const stdin = { contents: "import 'hudlit/scene'; import 'hudlit/button';", resolveDir: ROOT };
    await build({ stdin, bundle: true, splitting: true, format: 'esm', outdir: `${root}/bundle` });
    server = await serve(root, {
      headers: { 'Content-Security-Policy': "default-src 'self'" },
      files: { '/hudlit.min.js': fromRoot('dist/hudlit.min.js') },
    });
    browser = await launchPlaywright();
  });

  after(() => Promise.all([browser?.close(), server?.close()]));

  async function open(name) {
    const page = await browser.newPage();
    const problems = await watchProblems(page);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(server.url + name);
    await page.evaluate(() => stage.settled);
    return { page, problems, requests };
  }

  it('work from the classic script, as does a template further down the page', async () => {
    const { page, problems } = await open('classic.html');
    await page.getByText('Further down').waitFor();
    await page.getByRole('button', { name: 'Play' }).click();
    await page.getByRole('button', { name: 'Play' }).waitFor({ state: 'hidden' });
    assert.deepEqual(problems, []);
  });

  it('cost a bundled menu nothing until one is used, and neither does saving', async () => {
    const { page, problems, requests } = await open('module.html');
    const hasLoader = () => requests.some((url) => url.includes('file-content'));
    assert.equal(hasLoader(), false);
    await assert.rejects(
      page.evaluate(() => stage.saveState()),
      /import 'hudlit\/state'/,
    );
    await page.evaluate(() => (stage.firstElementChild.src = 'ui/plain.html'));
    await page.getByRole('button', { name: 'From a file' }).waitFor();
    assert.deepEqual([hasLoader(), problems], [true, []]);
  });
});
