import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';
import { installPackage } from '../support/install-package.mjs';

const script = (name) => `<script src="${name}.js"></script>`;
const [CLASSIC, MODULES] = [script('hudlit.min'), script('modules.bundle')];
const ADDONS = script('hudlit-i18n.min') + script('hudlit-webgl.min');

/** What a page loads, and the global that holds the exports which were loaded last. */
const DOUBLES = {
  'two classic scripts': [CLASSIC + CLASSIC + ADDONS, 'Hudlit'],
  'three classic scripts, with add-ons between': [CLASSIC + ADDONS + CLASSIC + CLASSIC, 'Hudlit'],
  'a classic script, then the modules': [CLASSIC + MODULES, 'Modules'],
  'the modules, then a classic script': [MODULES + CLASSIC + ADDONS, 'Hudlit'],
};

const STAGE = `<hud-stage resolution="400x200" renderer="webgl">
  <hud-strings locale="en" data='{"play": "Play"}'></hud-strings>
  <hud-scene>
    <hud-button bind-text="Strings:play" tooltip="Begin"></hud-button>
    <game-lamp x="200" width="200" height="200"></game-lamp>
  </hud-scene>
</hud-stage>`;

const folder = scratchFolder({
  'index.html': '',
  'modules.js': `import 'hudlit/webgl';
    export * from 'hudlit';
    import 'hudlit/i18n';
    export { HudButton } from 'hudlit/button';`,
});

let browser, server;
before(async () => {
  installPackage(folder);
  await build({
    absWorkingDir: folder,
    entryPoints: ['modules.js'],
    outfile: 'modules.bundle.js',
    bundle: true,
    globalName: 'Modules',
    logLevel: 'error',
  });
  const scripts = ['hudlit', 'hudlit-i18n', 'hudlit-webgl'].map((name) => `/${name}.min.js`);
  const files = Object.fromEntries(scripts.map((name) => [name, fromRoot('dist', name)]));
  [browser, server] = await Promise.all([launchPlaywright(), serve(folder, { files })]);
});
after(() => Promise.all([browser.close(), server.close()]));

async function open(test, scripts) {
  const page = await browser.newPage();
  test.after(() => page.close());
  const problems = await watchProblems(page);
  const warnings = [];
  page.on('console', (message) => {
    // The graphics driver has warnings of its own.
    if (message.type() === 'warning' && !/GL/.test(message.text())) warnings.push(message.text());
  });
  await page.goto(server.url);
  await page.setContent(`<!doctype html>${scripts}${STAGE}`);
  return { page, problems, warnings };
}

/** Runs in the page: a widget, a part and a store of a game's own, made from the given exports. */
function extend(globalName) {
  const { addPart, DataStore, HudButton, HudWidget, Part } = window[globalName];
  const [stage, button] = document.querySelectorAll('hud-stage, hud-button');
  const game = new DataStore({ color: 'red' });
  stage.stores.set('Game', game);
  class Lamp extends HudWidget {}
  customElements.define('game-lamp', Lamp);
  stage.querySelector('game-lamp').setAttribute('bind-background', 'Game:color');
  class Switch extends Part {
    begin() {
      this.owner.addEventListener('click', () => game.set('color', 'lime'));
    }
  }
  addPart(button, Switch);
  return button instanceof HudButton;
}

function lampColor(page) {
  return page.locator('hud-stage').evaluate(async (stage) => {
    await stage.settled;
    const { data, width, height } = await stage.snapshot();
    const at = 4 * (Math.floor(height / 2) * width + Math.floor(width * 0.75));
    return [...data.slice(at, at + 4)];
  });
}

describe('a page that loads Hudlit twice warns once, and keeps working', () => {
  for (const [name, [scripts, globalName]] of Object.entries(DOUBLES)) {
    it(`with ${name}`, async (test) => {
      const { page, problems, warnings } = await open(test, scripts);
      assert.ok(await page.evaluate(extend, globalName), 'The exports are not those of the tags.');
      assert.deepEqual(await lampColor(page), [255, 0, 0, 255]);

      await page.getByRole('button', { name: 'Play' }).hover();
      await page.getByRole('tooltip').waitFor();
      await page.getByRole('button', { name: 'Play' }).click();
      assert.deepEqual(await lampColor(page), [0, 255, 0, 255]);
      assert.equal(await page.locator('hud-stage').evaluate((s) => s.activeRenderer), 'webgl');

      assert.equal(warnings.length, 1, warnings.join('\n'));
      assert.match(warnings[0], /Hudlit is loaded twice/);
      assert.deepEqual(problems, []);
    });
  }
});

it('a page that loads Hudlit once is not warned', async (test) => {
  for (const scripts of [CLASSIC + ADDONS, MODULES]) {
    const { page, warnings } = await open(test, scripts);
    await page.getByRole('button', { name: 'Play' }).waitFor();
    assert.deepEqual(warnings, []);
  }
});
