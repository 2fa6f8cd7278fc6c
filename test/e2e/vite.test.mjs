/* global stage, play, volume */
import assert from 'node:assert/strict';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { createServer, resolveConfig } from 'vite';
import { freePort } from '../../scripts/lib/free-port.mjs';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  watchProblems,
} from '../../scripts/lib/index.mjs';
import { installPackage } from '../support/install-package.mjs';

const skin = (background) => JSON.stringify({ styles: { swatch: { background } } });

const MENU = `<hud-stack x="20" y="20" gap="8">
  <hud-label>Old label</hud-label>
  <hud-slider id="volume" aria-label="Volume" value="10"></hud-slider>
  <hud-button id="play">Play</hud-button>
  <hud-instance src="row.html" data='{"name": "Music"}'></hud-instance>
  <hud-instance src="row.html" data='{"name": "Voice"}'></hud-instance>
</hud-stack>`;

const projectIn = (folder) => ({
  'package.json': '{ "private": true, "type": "module" }',
  'vite.config.js': "import hudlit from 'hudlit/vite'; export default { plugins: [hudlit()] };",
  'main.js': "import 'hudlit';",
  'index.html': `<!doctype html><link rel="icon" href="data:,"><script type="module" src="/main.js"></script>
    <hud-stage id="stage" resolution="640x360">
      <hud-skin src="my%20ui/skin.json"></hud-skin>
      <hud-scene src="my%20ui/menu.html"></hud-scene>
      <hud-scene passive><hud-panel x="600" width="40" height="40" look="swatch"></hud-panel><hud-label x="400">Wave 1</hud-label></hud-scene>
    </hud-stage>`,
  [`${folder}/menu.html`]: MENU,
  [`${folder}/row.html`]: '<hud-slider bind-aria-label="Params:name"></hud-slider>',
  [`${folder}/skin.json`]: '{ "extends": "./base.json" }',
  [`${folder}/base.json`]: skin('red'),
});

describe('under a Vite server', { timeout: 240_000 }, () => {
  let browser;
  let server;
  let page;

  before(async () => (browser = await launchPlaywright()));
  afterEach(() => Promise.all([page?.close(), server?.close()]));
  after(() => browser?.close());

  async function open({ folder = 'my ui', base = '/' } = {}) {
    const root = scratchFolder(projectIn(folder));
    installPackage(root);
    server = await createServer({
      root,
      base,
      logLevel: 'error',
      server: { host: '127.0.0.1', port: await freePort() },
    });
    await server.listen();
    page = await browser.newPage();
    const problems = await watchProblems(page);
    const connected = page.waitForEvent('console', (message) =>
      message.text().includes('connected.'),
    );
    await page.goto(server.resolvedUrls.local[0]);
    await connected;
    await slider('Voice').waitFor();
    await page.evaluate(() => (globalThis.isFirstLoad = true));
    const fileOf = (name) => path.join(root, name === 'index.html' ? '' : folder, name);
    async function save(name, text) {
      // Vite's watcher drops a change that comes within 50 ms of the file's last.
      await setTimeout(100);
      writeFileSync(fileOf(name), text);
    }
    const edit = (name, from, to) =>
      save(name, readFileSync(fileOf(name), 'utf8').replace(from, to));
    return { problems, save, edit, remove: (name) => rmSync(fileOf(name)) };
  }

  const slider = (name) => page.getByRole('slider', { name });
  const text = (words) => page.getByText(words, { exact: true }).first().waitFor();
  const notice = (words) => page.getByRole('alert').filter({ hasText: words }).waitFor();
  const valuesOf = (...names) =>
    Promise.all(names.map((name) => slider(name).evaluate(({ value }) => value)));
  const isFirstLoad = () => page.evaluate(() => !!globalThis.isFirstLoad);

  async function nudge(name, times) {
    for (let count = 0; count < times; count++) await slider(name).press('ArrowRight');
  }

  function swatchIs(color) {
    return page.waitForFunction((wanted) => {
      const { canvas } = stage;
      return (
        canvas
          .getContext('2d')
          .getImageData(canvas.width - 10, 10, 1, 1)
          .data.join() === wanted
      );
    }, color);
  }

  for (const options of [{}, { folder: 'public/my ui', base: '/game/' }]) {
    it(`a saved scene has the new label and the old slider value: ${JSON.stringify(options)}`, async () => {
      const { edit, problems } = await open(options);
      await nudge('Volume', 3);
      await edit('menu.html', 'Old label', 'New label');
      await text('New label');
      assert.equal(await page.getByText('Old label').count(), 0);
      assert.deepEqual([await valuesOf('Volume'), await isFirstLoad(), problems], [[13], true, []]);
    });
  }

  it("a rearranged scene and a saved prefab keep every value, and the game's listeners", async () => {
    const { save, edit, problems } = await open();
    await page.evaluate(() => play.addEventListener('click', () => (document.title = 'Played')));
    await nudge('Volume', 1);
    await nudge('Voice', 2);
    await save(
      'menu.html',
      `<hud-panel>${MENU.replace('value="10"', 'value="50" width="300"').replace('Play<', 'Start<')}</hud-panel>`,
    );
    await page.getByRole('button', { name: 'Start' }).click();
    await edit('row.html', /.*/, '<hud-label x="220" bind-text="Params:name"></hud-label>$&');
    await text('Voice');
    assert.deepEqual(await valuesOf('Volume', 'Music', 'Voice'), [11, 0, 2]);
    assert.deepEqual(
      [await page.title(), await page.evaluate(() => volume.width), problems],
      ['Played', 300, []],
    );
  });

  it('a save in the middle of an entrance and a tween neither restarts nor ends them', async () => {
    const { save, edit, problems } = await open();
    await save('menu.html', `<hud-scene enter="fade 100 linear">${MENU}</hud-scene>`);
    await page.waitForFunction(() => stage.querySelector('hud-scene').enter);
    await page.evaluate(() => {
      const scene = stage.querySelector('hud-scene');
      stage.clock = 'manual';
      scene.hidden = true;
      scene.show();
      play.tween({ rotation: 100 }, { duration: 100 });
      stage.tick(25);
    });
    await edit('menu.html', 'Old label', 'New label');
    await text('New label');
    const reached = await page.evaluate(() => {
      stage.tick(25);
      return [stage.querySelector('hud-scene').current('opacity'), play.current('rotation')];
    });
    assert.deepEqual([reached, problems], [[0.5, 50], []]);
  });

  it('a broken save keeps the old scene and shows why, until it is mended', async () => {
    const { save, remove } = await open();
    await nudge('Volume', 2);
    const next = MENU.replace('Old label', 'New label');
    const saves = [
      [
        next.replace('</hud-slider>', ''),
        /menu.html was not reloaded[^]*line 3: <hud-slider> is never closed/,
      ],
      [next.replace('gap="8"', 'gap="wide"'), /<hud-stack> gap="wide"/],
      [`${next}<script>document.title = 'Ran'</script>`, /dropped: <script>/],
      [undefined, /404/],
    ];
    for (const [content, why] of saves) {
      if (content) await save('menu.html', content);
      else remove('menu.html');
      await notice(why);
      await text('Old label');
    }
    await nudge('Volume', 1);
    await save('menu.html', next);
    await text('New label');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    assert.deepEqual(
      [await valuesOf('Volume'), await isFirstLoad(), await page.title()],
      [[13], true, ''],
    );
  });

  it('a saved skin restyles the page, and a broken one does not', async () => {
    const { save } = await open();
    await nudge('Volume', 1);
    await swatchIs('255,0,0,255');
    await save('base.json', skin('blue'));
    await swatchIs('0,0,255,255');
    await save('base.json', skin('lime').slice(0, -2));
    await notice(/base.json/);
    await swatchIs('0,0,255,255');
    await save('base.json', skin('lime'));
    await swatchIs('0,255,0,255');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    assert.deepEqual([await valuesOf('Volume'), await isFirstLoad()], [[11], true]);
  });

  it('saving the page itself loads it again with its state, and a reload by hand does not', async () => {
    const { edit, problems } = await open();
    await nudge('Volume', 4);
    await edit('index.html', 'Wave 1', 'Wave 2');
    await text('Wave 2');
    await page.waitForFunction(() => globalThis.volume?.value === 14);
    assert.equal(await isFirstLoad(), false);
    await page.reload();
    await slider('Voice').waitFor();
    await page.evaluate(() => stage.settled);
    assert.deepEqual([await valuesOf('Volume'), problems], [[10], []]);
  });
});

it('has Vite bundle hudlit/three at its start, only where three is installed', async () => {
  async function isBundledWith(libraries) {
    const root = scratchFolder(projectIn('ui'));
    installPackage(root);
    for (const name of libraries) {
      symlinkSync(
        fromRoot('node_modules', name),
        path.join(root, 'node_modules', name),
        'junction',
      );
    }
    const { optimizeDeps } = await resolveConfig({ root, logLevel: 'error' }, 'serve');
    return optimizeDeps.include.includes('hudlit/three');
  }
  assert.deepEqual([await isBundledWith([]), await isBundledWith(['three'])], [false, true]);
});
