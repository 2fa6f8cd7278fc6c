import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bundle, drawnText, fromStacks, passFrames, useSite } from './support.mjs';

const FRAMEWORKS = ['react', 'vue', 'svelte'];
const entriesOf = (file) =>
  Object.fromEntries(FRAMEWORKS.map((name) => [name, fromStacks(name, file)]));

const site = useSite({
  ...entriesOf('index.html'),
  'hudlit-alone': fromStacks('test/fixtures/hudlit-alone.js'),
  controls: fromStacks('test/fixtures/controls.js'),
});

/** Every example is the same screen. */
async function useTheSquad(page) {
  const button = (name) => page.getByRole('button', { name });
  const slider = page.getByRole('slider', { name: 'Volume' });
  const pilots = page.getByRole('option');

  await page.getByRole('option', { name: 'Pilot Brin' }).waitFor();
  assert.equal(await pilots.count(), 2);
  await button('Recruit').click();
  await page.getByRole('option', { name: 'Pilot Cole' }).dblclick();
  await drawnText(page, 'Leader: Cole');
  assert.equal(await pilots.count(), 3);
  const inset = await pilots
    .first()
    .evaluate((row) => row.firstElementChild.bounds.x - row.bounds.x);
  assert.equal(inset, 12, "A row lacks its template's attributes.");

  await slider.click();
  await drawnText(page, 'Volume 50');
  await page.keyboard.press('ArrowRight');
  await drawnText(page, 'Volume 55');
  await button('Mute').click();
  await drawnText(page, 'Volume 0');
  await page.locator('hud-slider[aria-valuenow="0"]').waitFor();
}

it('plain HTML works from a file', async (test) => {
  await useTheSquad(await site.open(test, pathToFileURL(fromStacks('html/index.html'))));
});

describe('a framework', () => {
  // Inside the project, so that Node finds the packages, and imports Hudlit as a server would.
  const servers = fromStacks('node_modules/.cache/servers');
  before(() => bundle(entriesOf('server'), { ssr: true, outDir: servers }));

  /** Opens what a server would send, with Hudlit running and the framework not yet. */
  async function openServerPage(test, name) {
    const { renderPage } = await import(pathToFileURL(`${servers}/${name}.js`));
    const markup = await renderPage();
    assert.match(markup, /<hud-slider[^>]* value="80"/);
    const html = readFileSync(site.fileAt(`${name}/index.html`), 'utf8')
      .replace('<div id="app">', (tag) => tag + markup)
      .replace(`src="/${name}.js"`, '');
    writeFileSync(site.fileAt(`${name}/served.html`), html);
    return site.open(test, `${name}/served.html`);
  }

  const run = (page, name) => page.evaluate((url) => import(url).then(() => {}), `/${name}.js`);

  for (const name of FRAMEWORKS) {
    it(`${name} binds a list and a slider`, async (test) => {
      await useTheSquad(await site.open(test, `${name}/`));
    });

    for (const isLate of [false, true]) {
      it(`${name} renders on the server, and hydrates ${isLate ? 'long after' : 'as'} Hudlit loads`, async (test) => {
        const page = await openServerPage(test, name);
        const served = await page.evaluateHandle(() => [...document.querySelectorAll('#app *')]);
        if (isLate) {
          await run(page, 'hudlit-alone');
          await page.locator('hud-stage:defined').waitFor();
          await passFrames(page);
        }
        await run(page, name);
        await useTheSquad(page);
        const isKept = await served.evaluate((all) => all.every(({ isConnected }) => isConnected));
        assert.ok(isKept, "The server's elements were replaced.");
      });
    }
  }
});

it("Vue's v-model goes both ways, and undefined gives a default", async (test) => {
  writeFileSync(site.fileAt('controls.html'), '<script type="module" src="controls.js"></script>');
  const page = await site.open(test, 'controls.html');
  await drawnText(page, '50,Ada,false,Low');

  await page.getByRole('slider').press('End');
  await page.getByRole('textbox').fill('Brin');
  await page.getByRole('checkbox').click();
  await page.getByRole('combobox').click();
  await page.getByRole('option', { name: 'High' }).click();
  await drawnText(page, '100,Brin,true,High');

  await page.getByRole('button', { name: 'Reset' }).click();
  await drawnText(page, '10,Cole,false,Low');
  const values = await page
    .locator('hud-stack')
    .first()
    .evaluate(({ children }) => {
      const [slider, field, toggle, select, label] = children;
      return [slider.value, field.value, toggle.checked, select.value, label.opacity];
    });
  assert.deepEqual(values, [10, 'Cole', false, 'Low', 1]);
});
