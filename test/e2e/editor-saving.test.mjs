import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { launchPlaywright, watchProblems } from '../../scripts/lib/index.mjs';
import { editorIn } from '../support/editor-user.mjs';
import { serveProject } from '../support/vite-project.mjs';

const MENU_PATH = 'public/my ui/menu.html';
const MENU = `<!-- Kept as it is. -->
<hud-scene   data-note='x'>
\t<hud-label  id=title x=20>Old</hud-label>
\t<hud-label y="40" bind-text="Game:name"></hud-label>
</hud-scene>`;
const SKIN = '{\n  // Kept too.\n  "tokens": { "accent": "red" }\n}\n';
const menuWith = (word) => MENU.replace('Old', word);

const pageOf = (body) => `<!doctype html><link rel="icon" href="data:,">${body}`;
const FILES = {
  'index.html': pageOf(`<script type="module">import 'hudlit';</script>
    <hud-stage resolution="640x360">
      <hud-store name="Game" persist="game" data='{"name": "Wren"}'></hud-store>
      <hud-skin src="skins/main.json"></hud-skin>
      <hud-scene src="my%20ui/menu.html"></hud-scene>
    </hud-stage>`),
  'imports.html': pageOf(`<script type="module" src="/imports.js"></script>`),
  'imports.js': "import skin from './skins/imported.json'; document.title = skin.tokens.accent;",
  'skins/imported.json': '{ "tokens": { "accent": "red" } }',
  'own.html': pageOf(`<script type="module">import 'hudlit/editor';</script>
    <hud-editor src="ui/other.html"></hud-editor>`),
  'ui/other.html': '<hud-label>Other</hud-label>\n',
};

describe('the editor under a Vite server', { timeout: 600_000 }, () => {
  let browser, project, context, page, user, problems;

  before(async () => {
    browser = await launchPlaywright();
    project = await serveProject(FILES, { base: '/game/' });
  });
  beforeEach(async () => {
    project.write(MENU_PATH, MENU);
    project.write('skins/main.json', SKIN);
    context = await browser.newContext();
    context.setDefaultTimeout(60_000);
    page = await context.newPage();
    problems = await watchProblems(page);
    user = editorIn(page);
  });
  afterEach(() => context?.close());
  after(() => Promise.all([browser?.close(), project?.close()]));

  async function start(address = '@hudlit/editor') {
    await page.goto(project.url + address);
    await user.ready();
  }

  async function reload() {
    await page.reload();
    await user.ready();
  }

  async function save(words = 'Saved') {
    await user.press('Control+s');
    await user.told(words);
  }

  async function openGame(address = '') {
    const game = await context.newPage();
    const connected = game.waitForEvent('console', (line) => line.text().includes('connected.'));
    await game.goto(project.url + address);
    await connected;
    return game;
  }

  const mark = (each) => each.evaluate(() => (globalThis.isFirstLoad = true));
  const isFirstLoad = (each) => each.evaluate(() => !!globalThis.isFirstLoad);
  const records = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('hudlit:editor')));

  async function meetConflict(choice) {
    await start();
    await user.retype('Old', 'Mine');
    project.write(MENU_PATH, menuWith('Theirs'));
    await save('was not saved');
    assert.equal(project.read(MENU_PATH), menuWith('Theirs'));
    await user.dialog('has changed on disk').getByRole('button', { name: choice }).click();
  }

  describe('saving', () => {
    it("opens on the page's scene, saves only the edit, and the game follows", async () => {
      const game = await openGame();
      await start();
      await Promise.all([mark(game), mark(page)]);
      await page.locator('hud-stage[resolution="640x360"]').getByText('Wren').waitFor();
      assert.equal(await page.locator('hud-store[persist]').count(), 0);
      await user.retype('Old', 'New');
      await user.retype('red', 'blue', 'skin');
      await user.role('button', `${MENU_PATH}, unsaved`).waitFor();
      await save(`Saved ${MENU_PATH} and skins/main.json.`);
      await user.role('button', MENU_PATH).waitFor();
      assert.equal(project.read(MENU_PATH), menuWith('New'));
      assert.equal(project.read('skins/main.json'), SKIN.replace('red', 'blue'));
      await game.getByText('New', { exact: true }).waitFor();
      assert.deepEqual([await isFirstLoad(game), await isFirstLoad(page)], [true, true]);
      assert.deepEqual([await records(), problems], [[], []]);
    });

    it('is not reloaded by a file that the game imports', async () => {
      const game = await openGame('imports.html');
      await start();
      await mark(page);
      await user.open('imported');
      await user.told('Opened skins/imported.json');
      await user.retype('red', 'blue', 'skin');
      await save();
      await game.waitForFunction(() => document.title === 'blue');
      // Messages keep their order, so the editor has by then heard of the reload.
      project.server.ws.send({ type: 'error', err: { message: 'Last word', stack: '' } });
      await page.locator('vite-error-overlay').waitFor({ state: 'attached' });
      assert.equal(await isFirstLoad(page), true);
    });

    it('keeps every byte that was not edited, in any encoding', async () => {
      const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
      const forms = [
        (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
        (text) => Buffer.from(text.replace('\n', '\r\n').replace('\n\t', '\r\t')),
        utf16,
        (text) => utf16(text).swap16(),
        (text) => Buffer.from(text, 'latin1'),
      ];
      const text = MENU.replace('Kept', 'Géré à côté');
      await start();
      for (const [index, form] of forms.entries()) {
        const name = `ui/form-${index}.html`;
        project.write(name, form(text));
        await user.open(name);
        await user.told(`Opened ${name}`);
        await save();
        assert.deepEqual(project.read(name, null), form(text));
        await user.retype('Old', 'New');
        assert.equal(await page.locator('hud-editor').evaluate((editor) => editor.save()), true);
        assert.deepEqual(project.read(name, null), form(text.replace('Old', 'New')));
      }
    });

    it("serves an editor in the user's own page, by its properties and methods", async () => {
      await start('own.html');
      const texts = await page.locator('hud-editor').evaluate(async (editor) => {
        const opened = editor.source;
        editor.source = opened.replace('Other', 'Set');
        editor.undo();
        const undone = editor.source;
        editor.redo();
        return [opened, undone, await editor.save()];
      });
      assert.deepEqual(texts, [FILES['ui/other.html'], FILES['ui/other.html'], true]);
      assert.equal(project.read('ui/other.html'), '<hud-label>Set</hud-label>\n');
      project.write('ui/other.html', FILES['ui/other.html']);
    });

    it('asks where a new scene goes, until the place is a free one in the project', async () => {
      await start();
      await user.press('Control+Alt+n', 'Control+s');
      for (const [name, reason] of [
        ['ui/other.html', 'exists already'],
        ['../out.html', 'inside the project'],
      ]) {
        await user.saveAt(name);
        await page.getByRole('alert').filter({ hasText: reason }).waitFor();
      }
      await user.saveAt('ui/fresh');
      await user.told('Saved ui/fresh.html');
      await reload();
      await user.told('Opened ui/fresh.html');
      assert.equal(project.read('ui/fresh.html'), await user.source());
    });

    it('says so when the server is gone, and offers a download', async () => {
      await start();
      await user.retype('Old', 'New');
      await page.route('**/@hudlit/files*', (route) => route.abort());
      await save('does not answer');
      const download = page.waitForEvent('download');
      await user.role('button', 'Download a copy').click();
      assert.equal((await download).suggestedFilename(), 'menu.html');
      await user.role('button', `${MENU_PATH}, unsaved`).waitFor();
    });

    it('reads a file with no unsaved work again when the window gets focus', async () => {
      await start();
      project.write(MENU_PATH, menuWith('Theirs'));
      await page.evaluate(() => dispatchEvent(new Event('focus')));
      await user.told('was read again');
      assert.deepEqual([await user.source(), await records()], [menuWith('Theirs'), []]);
    });
  });

  describe('a conflict', () => {
    it('keeps the version on disk within reach when mine replaces it', async () => {
      await meetConflict('Keep mine');
      await user.told('Saved');
      assert.equal(project.read(MENU_PATH), menuWith('Mine'));
      await reload();
      await user.open('from disk');
      await user.told('Recovered');
      assert.equal(await user.source(), menuWith('Theirs'));
    });

    it('keeps mine within reach when the version on disk replaces it', async () => {
      await meetConflict('Use the one on disk');
      await user.told('as it is on disk');
      assert.equal(await user.source(), menuWith('Theirs'));
      await user.open('mine');
      await user.told('Recovered');
      assert.deepEqual(
        [await user.source(), project.read(MENU_PATH)],
        [menuWith('Mine'), menuWith('Theirs')],
      );
    });

    it('saves mine as a copy', async () => {
      await meetConflict('Save mine as a copy');
      await user.dialog('Save the scene as').waitFor();
      await user.press('Enter');
      await user.told('Saved public/my ui/menu-copy.html');
      assert.equal(project.read('public/my ui/menu-copy.html'), menuWith('Mine'));
      assert.equal(project.read(MENU_PATH), menuWith('Theirs'));
    });

    it('asks before it makes a deleted file again', async () => {
      await start();
      await user.retype('Old', 'Mine');
      rmSync(path.join(project.root, MENU_PATH));
      await save('was not saved');
      await user.role('button', 'Keep mine').click();
      await user.told('Saved');
      assert.equal(project.read(MENU_PATH), menuWith('Mine'));
    });
  });

  describe('unsaved work', () => {
    it('survives a reload, and opening another file', async () => {
      await start();
      await user.retype('Old', 'New');
      await user.retype('red', 'blue', 'skin');
      await reload();
      assert.equal(await user.source(), menuWith('New'));
      await user.open('other');
      await user.told('Opened ui/other.html');
      await reload();
      await user.told(`unsaved work on ${MENU_PATH}`);
      await user.open('menu.html');
      await user.told(`Recovered unsaved work on ${MENU_PATH}`);
      assert.equal(project.read(MENU_PATH), MENU);
      await save();
      assert.deepEqual([project.read(MENU_PATH), await records()], [menuWith('New'), []]);
      assert.equal(project.read('skins/main.json'), SKIN.replace('red', 'blue'));
    });

    it('survives a reload in a scene that has no file yet', async () => {
      await start();
      await user.press('Control+Alt+n');
      await user.retype('<hud-scene>', '<hud-scene modal>');
      await reload();
      assert.equal(await user.source(), '<hud-scene modal></hud-scene>\n');
    });

    it('is a conflict if the file has changed meanwhile', async () => {
      await start();
      await user.retype('Old', 'Mine');
      await page.goto('about:blank');
      project.write(MENU_PATH, menuWith('Theirs'));
      await start();
      await user.dialog('has changed on disk').waitFor();
      await user.press('Escape');
      await user.dialog('has changed on disk').waitFor({ state: 'detached' });
      await save('was not saved');
      assert.deepEqual(
        [await user.source(), project.read(MENU_PATH)],
        [menuWith('Mine'), menuWith('Theirs')],
      );
    });

    it('is kept for each of two tabs', async () => {
      await start();
      await user.retype('Old', 'First');
      const second = await context.newPage();
      await second.goto(page.url());
      await editorIn(second).ready();
      await editorIn(second).retype('First', 'Second');
      await page.waitForFunction(() =>
        ['First', 'Second'].every((word) => JSON.stringify(localStorage).includes(word)),
      );
      await reload();
      assert.equal(await user.source(), menuWith('First'));
    });

    it('is reported, and left alone, if it is damaged or from a newer editor', async () => {
      await start();
      await user.retype('Old', 'New');
      await page.addInitScript(() => {
        const [key] = Object.keys(localStorage).filter((each) => each.startsWith('hudlit:editor'));
        localStorage[`${key}-cut`] = localStorage[key].slice(0, 40);
        localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), version: 2 });
      });
      await reload();
      await user.told('is damaged');
      await user.told('a newer version');
      assert.deepEqual([await user.source(), (await records()).length], [MENU, 2]);
    });

    it('is reported if the store is full, and then kept in the page', async () => {
      await start();
      await page.evaluate(() => {
        for (let size = 2 ** 23, index = 0; size >= 1; index++) {
          try {
            localStorage.setItem(`filler${index}`, 'x'.repeat(size));
          } catch {
            size /= 2;
          }
        }
      });
      await user.retype('Old', 'New');
      await user.told('storage is full');
      await user.open('other');
      await user.told('Opened ui/other.html');
      const warning = page.waitForEvent('dialog');
      await page.close({ runBeforeUnload: true });
      assert.equal((await warning).type(), 'beforeunload');
      await (await warning).dismiss();
      await user.open('menu.html');
      await user.told('Recovered');
      assert.equal(await user.source(), menuWith('New'));
    });
  });
});
