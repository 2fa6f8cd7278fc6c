import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';
import { editorIn } from '../support/editor-user.mjs';

const MENU = '\ufeff<hud-scene>\r\n  <hud-label>Old</hud-label>\r\n</hud-scene>\r\n';
const SCRIPTED = `<hud-scene>
  <script>window.ran = 'script'</script>
  <img src="data:," onerror="window.ran = 'img'">
  <iframe srcdoc="<script>parent.ran = 'frame'</script>"></iframe>
  <svg onload="window.ran = 'svg'"></svg>
  <template id="<img src=x onerror=window.ran=1>"><script>window.ran = 'template'</script></template>
  <hud-button id="go" onclick="window.ran = 'click'" text="<img src=x onerror=window.ran=2>"></hud-button>
</hud-scene>`;

const pageOf = (src) => `<!doctype html><script src="hudlit.min.js"></script>
  <script src="hudlit-editor.min.js"></script><hud-editor src="${src}"></hud-editor>`;

describe(
  'the editor as a classic script, with no server to save through',
  { timeout: 300_000 },
  () => {
    let browser, strict, lax, page, user, problems, root;

    before(async () => {
      browser = await launchPlaywright();
      root = scratchFolder({
        'index.html': pageOf('menu.html'),
        'missing.html': pageOf('gone.html'),
        'opens-scripted.html': pageOf('scripted.html'),
        'menu.html': MENU,
        'scripted.html': SCRIPTED,
      });
      const names = ['hudlit.min.js', 'hudlit-editor.min.js'];
      const files = Object.fromEntries(names.map((name) => [`/${name}`, fromRoot(`dist/${name}`)]));
      const headers = { 'Content-Security-Policy': "default-src 'self'" };
      [strict, lax] = await Promise.all([serve(root, { files, headers }), serve(root, { files })]);
    });
    beforeEach(async () => {
      page = await browser.newPage();
      page.setDefaultTimeout(60_000);
      problems = await watchProblems(page);
      user = editorIn(page);
    });
    afterEach(() => page?.close());
    after(() => Promise.all([browser?.close(), strict?.close(), lax?.close()]));

    async function start(url) {
      await page.goto(url);
      await user.ready();
    }

    async function downloaded() {
      const download = page.waitForEvent('download');
      await user.press('Control+s');
      return [
        (await download).suggestedFilename(),
        readFileSync(await (await download).path(), 'utf8'),
      ];
    }

    it('is no part of the runtime', () => {
      assert.doesNotMatch(readFileSync(fromRoot('dist/hudlit.min.js'), 'utf8'), /hud-editor/);
    });

    it('downloads and uploads where the browser has no pickers, under a strict policy', async () => {
      await page.addInitScript(
        () => (window.showSaveFilePicker = window.showOpenFilePicker = undefined),
      );
      await start(strict.url);
      assert.deepEqual(await downloaded(), ['menu.html', MENU]);
      await user.retype('Old', 'One\nTwo');
      assert.deepEqual(await downloaded(), ['menu.html', MENU.replace('Old', 'One\r\nTwo')]);

      const chooser = page.waitForEvent('filechooser');
      await user.press('Control+o');
      await (await chooser).setFiles(`${root}/menu.html`);
      await user.told('Opened menu.html');
      assert.deepEqual([await user.source(), problems], [MENU.slice(1), []]);
    });

    it("saves through the browser's picker once, and then notices another program's save", async () => {
      // No test can press the system's dialog, so it is answered with a real file of the page's own.
      await page.addInitScript(() => {
        window.picks = 0;
        window.showSaveFilePicker = async ({ suggestedName }) => {
          window.picks++;
          const folder = await navigator.storage.getDirectory();
          return (window.handle = await folder.getFileHandle(suggestedName, { create: true }));
        };
      });
      const onDisk = () => page.evaluate(async () => (await window.handle.getFile()).text());
      await start(strict.url);
      for (const [from, to] of [
        ['Old', 'One'],
        ['One', 'Two'],
      ]) {
        await user.retype(from, to);
        await user.role('button', 'menu.html, unsaved').waitFor();
        await user.press('Control+s');
        await user.role('button', 'menu.html').waitFor();
        assert.equal(await onDisk(), MENU.slice(1).replace('Old', to));
      }
      await user.retype('Two', 'Three');
      await page.evaluate(async () => {
        const stream = await window.handle.createWritable();
        await stream.write('Theirs');
        await stream.close();
      });
      await user.press('Control+s');
      await user.dialog('has changed on disk').waitFor();
      assert.deepEqual([await onDisk(), await page.evaluate(() => window.picks)], ['Theirs', 1]);
    });

    it('says why a file did not open', async () => {
      await start(`${strict.url}missing.html`);
      await user.told('gone.html could not be opened. The server answered 404.');
    });

    it('runs no script of an opened file, even in play, and leaves it in the text', async () => {
      await start(`${lax.url}opens-scripted.html`);
      await page.getByRole('link', { name: /can run no script/ }).waitFor();
      await page.getByRole('treeitem', { name: /go/ }).click();
      await page
        .locator('hud-editor')
        .evaluate(({ workbench }) => workbench.session.setMode('play'));
      await page.locator('hud-stage #go').click();
      assert.deepEqual(
        [await page.evaluate(() => window.ran), await user.source()],
        [undefined, SCRIPTED],
      );
    });
  },
);
