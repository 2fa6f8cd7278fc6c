// Installs the package outside the checkout, and uses it there as a user would.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';
import { moduleEntries } from '../build/entries.mjs';
import { listFiles } from '../lib/files.mjs';
import { launchPlaywright, ROOT, scratchFolder, serve, watchProblems } from '../lib/index.mjs';
import { readJson } from '../lib/paths.mjs';
import { main, runNode, runNpm, runTool } from '../lib/run.mjs';
import { checkPeerEntries, PEER_ENTRIES } from './optional-peers.mjs';
import { TYPE_ENTRIES } from '../manifest/editor-support.mjs';
import { gitUrl, packedTarball } from './package-sources.mjs';
import { expectDrawnStages } from './stage-pixels.mjs';

const ENTRIES = moduleEntries(ROOT);
const SPECIFIERS = Object.keys(ENTRIES)
  .map((entry) => path.posix.join('hudlit', entry))
  .filter((specifier) => !(specifier in PEER_ENTRIES));

const pageWith = (script) => `<!doctype html>
  <script src="${script}"></script>
  <hud-stage resolution="640x360">
    <hud-scene><hud-button anchor="center" onclick="document.title = 'clicked'">Play</hud-button></hud-scene>
  </hud-stage>`;

const PAGES = {
  'classic.html': pageWith('node_modules/hudlit/dist/hudlit.min.js'),
  'whole.html': pageWith('bundled/whole.js'),
  'by-tag.html': pageWith('bundled/by-tag.js'),
};

const PROJECT = {
  ...PAGES,
  'package.json': '{ "private": true, "type": "module" }',
  'whole.js': "import 'hudlit';",
  'by-tag.js': "import 'hudlit/stage'; import 'hudlit/scene'; import 'hudlit/button';",
  'types.ts': `${SPECIFIERS.map((specifier) => `import '${specifier}';`).join('\n')}
    import { DataStore, HudWidget } from 'hudlit';
    export const store = new DataStore({ volume: 1 });
    export const widget: HudWidget = document.createElement('hud-button');`,
};

await main(async () => {
  checkExports();
  for (const [name, source] of Object.entries({ 'npm pack': packedTarball, git: gitUrl })) {
    const cwd = scratchFolder(PROJECT);
    runNpm(['install', '--no-audit', '--no-fund', '--prefer-offline', source()], { cwd });
    checkNodeImports(cwd);
    checkInternalsAreClosed(cwd);
    runTool('tsc', ['--noEmit', '--strict', '--module', 'nodenext', 'types.ts'], { cwd });
    await checkPages(cwd);
    checkPeerEntries(cwd);
    console.log(`From ${name}: ${SPECIFIERS.length} entries import, and the button works.`);
  }
});

function checkExports() {
  const { exports } = readJson(path.join(ROOT, 'package.json'));
  const listed = Object.entries(exports).filter(([entry]) => !/\.(min\.js|json)$/.test(entry));
  // Without a message of its own, the error shows the lines to add or remove.
  assert.deepEqual(
    { exports: Object.fromEntries(listed) },
    { exports: { ...ENTRIES, ...TYPE_ENTRIES } },
  );
}

/** A process for each, so that no entry can lean on what another has loaded. */
function checkNodeImports(cwd) {
  for (const specifier of SPECIFIERS) {
    runNode(['--input-type=module', '--eval', `import '${specifier}';`], { cwd });
  }
}

function checkInternalsAreClosed(cwd) {
  const { resolve } = createRequire(path.join(cwd, 'package.json'));
  const dist = path.join(cwd, 'node_modules/hudlit/dist');
  for (const file of listFiles(dist).filter((name) => !name.endsWith('.min.js'))) {
    const refusal = { code: 'ERR_PACKAGE_PATH_NOT_EXPORTED' };
    assert.throws(() => resolve(`hudlit/dist/${file}`), refusal, `${file} can be imported.`);
  }
  resolve('hudlit/dist/hudlit.min.js');
  resolve('hudlit/custom-elements.json');
  resolve('hudlit/html-custom-data.json');
  for (const entry of Object.keys(TYPE_ENTRIES)) resolve(path.posix.join('hudlit', entry));
}

async function checkPages(cwd) {
  const entryPoints = ['whole.js', 'by-tag.js'];
  await build({ absWorkingDir: cwd, entryPoints, bundle: true, minify: true, outdir: 'bundled' });

  const server = await serve(cwd);
  const browser = await launchPlaywright();
  try {
    for (const name of Object.keys(PAGES)) {
      const page = await browser.newPage();
      const problems = await watchProblems(page);
      await page.goto(server.url + name);
      await expectDrawnStages(page);
      await page.getByRole('button', { name: 'Play' }).click();
      assert.equal(await page.title(), 'clicked', `The button in ${name} took no click.`);
      assert.deepEqual(problems, []);
      await page.close();
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
