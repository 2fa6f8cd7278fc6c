import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';

// The page that the README tells a new user to paste.
const PAGE = /```html\n([^`]+)```/.exec(readFileSync(fromRoot('README.md'), 'utf8'))[1];
const BUNDLE = readFileSync(fromRoot('dist/hudlit.min.js'), 'utf8');

let browser;
before(async () => (browser = await launchPlaywright()));
after(() => browser.close());

async function open(url) {
  const page = await (
    await browser.newContext({ viewport: { width: 1280, height: 760 } })
  ).newPage();
  const problems = await watchProblems(page);
  await page.goto(url);
  return { page, problems };
}

const settle = (page) => page.locator('hud-stage').evaluate((stage) => stage.settled);

async function useTheMenu(url) {
  const { page, problems } = await open(url);
  const slider = page.getByRole('slider', { name: 'Volume' });
  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByText('Volume 80%').waitFor();
  await page.waitForFunction(
    () => globalThis.document.getElementById('options').current('opacity') === 1,
  );

  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width * 0.8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.3, y + height / 2, { steps: 5 });
  await page.getByText('Volume 30%').waitFor();
  await page.mouse.up();
  await page.keyboard.press('Escape');
  await slider.waitFor({ state: 'hidden' });

  await page.reload();
  await settle(page);
  for (const key of ['ArrowDown', 'Enter', 'ArrowRight']) await page.keyboard.press(key);
  await page.getByText('Volume 35%').waitFor();
  assert.equal(await slider.getAttribute('aria-valuenow'), '0.35');
  await page.keyboard.press('Escape');
  await settle(page);
  assert.equal(await page.locator(':focus').textContent(), 'Options');
  assert.deepEqual(problems, []);
}

describe("the README's page", () => {
  const folder = scratchFolder({ 'index.html': PAGE, 'hudlit.min.js': BUNDLE });

  it('works by mouse and keyboard from a file, and keeps the volume', async () => {
    await useTheMenu(pathToFileURL(path.join(folder, 'index.html')).href);
  });

  it("works under Content-Security-Policy: default-src 'self'", async (test) => {
    const server = await serve(folder, {
      headers: { 'Content-Security-Policy': "default-src 'self'" },
    });
    test.after(() => server.close());
    await useTheMenu(server.url);
  });
});

describe('a page that is still loading', () => {
  it('reports no store or id that comes further down, and reports once one that never does', async () => {
    const folder = scratchFolder({
      'hudlit.min.js': BUNDLE,
      'index.html': `<script src="hudlit.min.js"></script>
        <hud-stage clock="manual"><hud-scene>
          <hud-label markup="<Late:name> <Scripted:name>" dock-left="later.right"></hud-label>
          <hud-label markup="<Never:name>"></hud-label>
          <script>document.querySelector('hud-stage').tick(0)</script>
          <hud-panel id="later" width="50"></hud-panel><hud-store name="Late" data='{"name": "Ada"}'></hud-store>
        </hud-scene></hud-stage>
        <script type="module">
          document.querySelector('hud-stage').stores.set('Scripted', new Hudlit.DataStore({ name: 'Byron' }));
        </script>`,
    });
    const { page, problems } = await open(pathToFileURL(path.join(folder, 'index.html')).href);
    await settle(page);
    const [text, x] = await page
      .locator('hud-label')
      .first()
      .evaluate((label) => [label.lines[0], label.bounds.x]);
    assert.deepEqual([text, x], ['Ada Byron', 50]);
    const reported = problems.filter((problem) => problem.startsWith('hud-error'));
    assert.equal(reported.length, 1);
    assert.match(reported[0], /no store "Never"/);
  });

  it('keeps its initial focus from a scene that is parsed after the first frame', async () => {
    const folder = scratchFolder({
      'hudlit.min.js': BUNDLE,
      'index.html': `<script src="hudlit.min.js"></script>
        <hud-stage clock="manual">
          <hud-scene><hud-button initial-focus>Play</hud-button></hud-scene>
          <script>document.querySelector('hud-stage').tick(0)</script>
          <hud-scene><hud-button x="300">Mute</hud-button></hud-scene>
        </hud-stage>`,
    });
    const { page } = await open(pathToFileURL(path.join(folder, 'index.html')).href);
    await settle(page);
    assert.equal(await page.locator(':focus').textContent(), 'Play');
  });

  it('says to use a server for a file that the browser will not read', async () => {
    const folder = scratchFolder({
      'hudlit.min.js': BUNDLE,
      'data.json': '{}',
      'index.html':
        '<script src="hudlit.min.js"></script><hud-stage><hud-store name="Game" src="data.json"></hud-store></hud-stage>',
    });
    const { page, problems } = await open(pathToFileURL(path.join(folder, 'index.html')).href);
    await settle(page);
    assert.match(
      problems.find((problem) => problem.startsWith('hud-error')),
      /data\.json.*Use a server/,
    );
  });
});
