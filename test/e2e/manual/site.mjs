// Serves each example as a page on the built package, and plays it in one browser.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { build, transformSync } from 'esbuild';
import { attach } from 'hudlit/testing';
import { listFiles } from '../../../scripts/lib/files.mjs';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  serve,
  watchProblems,
} from '../../../scripts/lib/index.mjs';
import { readJson } from '../../../scripts/lib/paths.mjs';
import { fileNameOf, isScript, moduleOf, scriptsOf, staged, supplied } from './compose.mjs';
import { BORROWED, WRITTEN } from './files.mjs';
import { inspect, parseSlowly, pressEverything } from './in-page.mjs';
import { SURROUNDINGS } from './surroundings.mjs';

const ADD_ONS = ['bus', 'editor', 'i18n', 'three', 'webgl', 'worker', 'world'];
const { exports } = readJson(fromRoot('package.json'));

/** By the name that a page imports. */
const MODULES = {
  hudlit: exports['.'],
  ...Object.fromEntries(ADD_ONS.map((name) => [`hudlit/${name}`, exports[`./${name}`]])),
  lit: 'lit',
  game: './test/e2e/manual/game.ts',
  'three-game': './test/e2e/manual/three-game.ts',
};
const IMPORTS = Object.fromEntries(Object.keys(MODULES).map((name) => [name, `/lib/${name}.js`]));
const ADD_ON_OF_MARKUP = {
  '<hud-strings': 'hudlit/i18n',
  '<hud-backdrop': 'hudlit/three',
  '<hud-editor': 'hudlit/editor',
  'renderer="webgl"': 'hudlit/webgl',
};

const SCRIPTS = listFiles(fromRoot('dist')).filter((file) => file.endsWith('.min.js'));
const CLASSIC_SCRIPTS = ['', '-debug', '-i18n', '-webgl'].map((name) => `/hudlit${name}.min.js`);

/** A page that loads the package as the example does, or else as modules, with `scripts` after it. */
function documentOf(markup, scripts) {
  const addOns = Object.entries(ADD_ON_OF_MARKUP).filter(([text]) => markup.includes(text));
  const hasScript = /<script src="[^"]*hudlit/.test(markup);
  const modules = hasScript ? [] : ['hudlit', ...addOns.map(([, name]) => name), ...scripts];
  return `<!doctype html><html lang="en"><meta charset="utf-8">
    <script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>
    <script type="module">${modules.map((name) => `import '${name}';`).join('')}</script>
    <body style="margin: 0; background: #456">
    ${markup}`;
}

/** `blocks` are all that may be played. Those that name a file are served as that file too. */
export async function openSite(blocks) {
  const named = blocks.filter(fileNameOf).map((block) => [fileNameOf(block), block.code]);
  // No import map reaches a worker.
  const resolved = (code) => code.replace(/(?<=from ')hudlit[^']*/g, (name) => IMPORTS[name]);
  const folder = scratchFolder({
    ...WRITTEN,
    ...Object.fromEntries(named.map(([name, code]) => [name, resolved(code)])),
  });
  await build({
    absWorkingDir: fromRoot(),
    entryPoints: MODULES,
    outdir: path.join(folder, 'lib'),
    format: 'esm',
    bundle: true,
    splitting: true,
  });
  const server = await serve(folder, {
    headers: { 'Cache-Control': 'max-age=3600' },
    files: {
      ...BORROWED,
      ...Object.fromEntries(SCRIPTS.map((file) => [`/${file}`, fromRoot('dist', file)])),
    },
  });
  const browser = await launchPlaywright();
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const problems = await watchProblems(page);
  // Leaving a page fails the loads that it still had under way.
  page.on('framenavigated', () => problems.splice(0));
  await page.addInitScript(() => localStorage.clear());

  let count = 0;
  function publish(extension, text) {
    const name = `example-${count++}.${extension}`;
    writeFileSync(path.join(folder, name), text);
    return `/${name}`;
  }

  function publishScript(block) {
    return publish('js', transformSync(moduleOf(block), { loader: block.language }).code);
  }

  function publishGlobals(fixture) {
    const code = `import * as names from '${fixture}';
      for (const [name, value] of Object.entries(names)) Object.defineProperty(window, name, { value });`;
    return publish('js', code);
  }

  /** Plays `markup` as the page of `block`, and gives what went wrong. */
  async function play(block, markup) {
    const scripts = scriptsOf(block, markup);
    const name = fileNameOf(block);
    const isSceneFile = name && !isScript(block) && !markup.includes('<hud-stage');
    const whole = supplied(
      staged(block, isSceneFile ? `<hud-scene src="${name}"></hud-scene>` : markup),
      scripts,
    );
    const isIn3d = scripts.some(({ code }) => code.includes("'hudlit/three'"));
    const fixtures = [...(scripts.length > 0 ? ['game'] : []), ...(isIn3d ? ['three-game'] : [])];
    const urls = [...fixtures.map(publishGlobals), ...scripts.map(publishScript)];

    await page.goto(new URL(publish('html', documentOf(whole, urls)), server.url).href);
    problems.push(...(await page.evaluate(inspect)));
    if (process.env.MANUAL_PICTURES) {
      const file = `${block.place.replace(/\W+/g, '-')}.png`;
      await page.screenshot({ path: path.join(process.env.MANUAL_PICTURES, file) });
    }

    const { shows } = SURROUNDINGS[block.section] ?? {};
    if (shows) {
      const text = await (await attach('hud-stage', { page })).text();
      if (!text.join('\n').includes(shows)) problems.push(`It shows "${text}", not "${shows}".`);
    }
    if (whole.includes('action="cancel"')) await page.keyboard.press('Escape');
    await page.evaluate(pressEverything, urls);
    return problems.splice(0);
  }

  /** Gives what goes wrong if frames run while a block of markup that needs no script is parsed. */
  async function playSlowly(block) {
    const { code } = block;
    const needsScript =
      scriptsOf(block, code).length > 0 || /<script|<hud-(editor|backdrop)/.test(code);
    if (needsScript || fileNameOf(block)) return [];
    await page.goto(new URL(publish('html', '<!doctype html>'), server.url).href);
    const markup = supplied(staged(block, code), []);
    await page.evaluate(parseSlowly, { scripts: CLASSIC_SCRIPTS, markup });
    return problems.splice(0);
  }

  return { play, playSlowly, publish, close: () => Promise.all([browser.close(), server.close()]) };
}
