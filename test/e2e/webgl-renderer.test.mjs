import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';

const STRICT = { 'Content-Security-Policy': "default-src 'self'" };
const built = (name) => readFileSync(fromRoot('dist', name), 'utf8');
const square = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><path d="M0 0H20V20H0z" fill="${color}"/></svg>`;

const MAIN = '<script src="hudlit.min.js"></script>';
const ADD_ON = '<script src="hudlit-webgl.min.js"></script>';
// The red picture is blue only where its shader runs.
const STAGE = `<hud-stage renderer="webgl"><hud-scene>
  <hud-image src="red.svg" shader="vec4 shade(vec2 uv) { return picture(uv).bgra; }"></hud-image>
</hud-scene></hud-stage>`;
const [RED, BLUE] = ['255,0,0,255', '0,0,255,255'];

/** What draws a stage, and a pixel of its picture. */
function look(stage) {
  return stage.evaluate(async (element) => {
    await element.settled;
    const { data, width } = await element.snapshot();
    const at = (10 * width + 10) * 4;
    return [element.activeRenderer, data.slice(at, at + 4).join()];
  });
}

describe('the built WebGL renderer', { timeout: 300_000 }, () => {
  let browser;
  const open = [];
  before(async () => (browser = await launchPlaywright()));
  afterEach(() => Promise.all(open.splice(0).map((each) => each.close())));
  after(() => browser?.close());

  async function prepare(body, headers = STRICT) {
    const root = scratchFolder({
      'index.html': `<!doctype html><link rel="icon" href="red.svg">${body}`,
      'red.svg': square('red'),
      'hudlit.min.js': built('hudlit.min.js'),
      'hudlit-webgl.min.js': built('hudlit-webgl.min.js'),
    });
    const [server, page] = [await serve(root, { headers }), await browser.newPage()];
    open.push(page, server);
    return { page, url: server.url, problems: await watchProblems(page) };
  }

  for (const [place, body] of [
    ['above', MAIN + ADD_ON + STAGE],
    ['below', STAGE + MAIN + ADD_ON],
  ]) {
    it(`runs under a strict policy from classic scripts ${place} the stage`, async () => {
      const { page, url, problems } = await prepare(body);
      await page.goto(url);
      assert.deepEqual([await look(page.locator('hud-stage')), problems], [['webgl', BLUE], []]);
    });
  }

  it('is waited for while the stage has frames and the document is still loading', async () => {
    const { page, url, problems } = await prepare(MAIN + STAGE + ADD_ON);
    let resolve;
    const release = new Promise((settle) => (resolve = settle));
    await page.route('**/hudlit-webgl.min.js', (route) => release.then(() => route.continue()));
    await page.goto(url, { waitUntil: 'commit' });
    await page.locator('hud-image').waitFor({ state: 'attached' });
    const waiting = await page.locator('hud-stage').evaluate((stage) => {
      for (let frame = 0; frame < 3; frame++) stage.tick(16);
      return [stage.ownerDocument.readyState, stage.activeRenderer];
    });
    resolve();
    await page.waitForLoadState();
    assert.deepEqual(waiting, ['loading', 'webgl']);
    assert.deepEqual([await look(page.locator('hud-stage')), problems], [['webgl', BLUE], []]);
  });

  it('is reported as missing once the document has loaded without it', async () => {
    const { page, url, problems } = await prepare(MAIN + STAGE);
    await page.goto(url);
    assert.deepEqual(await look(page.locator('hud-stage')), ['canvas', RED]);
    assert.match(problems.join(), /hudlit-webgl\.min\.js/);
  });

  it("gives up only the stage that shows another origin's picture", async () => {
    const other = await serve(scratchFolder({ 'green.svg': square('lime') }));
    open.push(other);
    const { page, url, problems } = await prepare(MAIN + ADD_ON + STAGE + STAGE, {});
    await page.goto(url);
    const [first, second] = await page.locator('hud-stage').all();
    await look(second);
    await first.locator('hud-image').evaluate(async (image, src) => {
      const picture = Object.assign(image.ownerDocument.createElement('img'), { src });
      await picture.decode();
      const canvas = image.ownerDocument.createElement('canvas');
      canvas.getContext('2d').drawImage(picture, 0, 0, canvas.width, canvas.height);
      Object.assign(image, { source: canvas, width: 20, height: 20 });
      await image.closest('hud-stage').settled;
    }, `${other.url}green.svg`);
    assert.equal(await first.evaluate((stage) => stage.activeRenderer), 'canvas');
    assert.match(problems.join(), /another origin/);
    await second.evaluate((stage) => stage.repaint());
    assert.deepEqual(await look(second), ['webgl', BLUE]);
  });

  it('imports in Node', () => {
    const script = "await import('hudlit/webgl'); console.log('imported');";
    const options = { cwd: fromRoot(), encoding: 'utf8' };
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], options);
    assert.equal(printed, 'imported\n');
  });
});
