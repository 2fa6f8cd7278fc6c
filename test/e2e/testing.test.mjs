import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { attach, mount } from 'hudlit/testing';
import { browserArguments } from '../../scripts/lib/browser-arguments.mjs';
import { freePort } from '../../scripts/lib/free-port.mjs';
import {
  ensureBrowser,
  fromRoot,
  launchPlaywright,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';
import { runTool } from '../../scripts/lib/run.mjs';
import { installPackage } from '../support/install-package.mjs';

/** The manual's blocks of code, each by the file name in its first line. */
function manualFiles() {
  const blocks = /^```\w+\n(?:\/\/|<!--) (\S+).*\n([^]*?)^```/gm;
  const manual = readFileSync(fromRoot('docs/testing.md'), 'utf8');
  return Object.fromEntries([...manual.matchAll(blocks)].map(([, name, code]) => [name, code]));
}

const FILES = {
  ...manualFiles(),
  'package.json': '{ "private": true, "type": "module" }',
  // The manual's settings, on loopback and with our switches for the browser.
  'ci.config.js': `
    import { chromeLauncher } from '@web/test-runner';
    import config from './web-test-runner.config.js';
    const launchOptions = { args: ${JSON.stringify(browserArguments())} };
    export default {
      ...config, hostname: '127.1', port: ${await freePort()}, browsers: [chromeLauncher({ launchOptions })],
      browserStartTimeout: 120_000, testsStartTimeout: 120_000, testFramework: { config: { timeout: 30_000 } },
    };`,
  'types.ts': `
    import { attach } from 'hudlit/testing';
    import type { Page } from 'playwright-core';
    export async function play(page: Page): Promise<string[]> {
      const ui = await attach('hud-stage', { page });
      await ui.drag(page.getByRole('button'), { x: 1, y: 2 });
      // @ts-expect-error
      await ui.click(7);
      return ui.text();
    }`,
  'empty.html': '<!doctype html>',
  'classic.html': '<!doctype html><script src="node_modules/hudlit/dist/hudlit.min.js"></script>',
  'modules.html': '<!doctype html><script type="module" src="bundle/stdin.js"></script>',
};

const FORM = `<hud-stage resolution="400x300"><hud-scene>
  <hud-stack gap="8" width="200">
    <hud-text-input aria-label="Name"></hud-text-input>
    <hud-slider id="volume" aria-label="Volume" max="100"></hud-slider>
    <hud-button command="show" commandfor="card">Go</hud-button>
  </hud-stack>
  <hud-panel id="card" hidden x="300" width="100" height="100" background="red"></hud-panel>
</hud-scene></hud-stage>`;

describe('hudlit/testing, in a project that has installed it', { timeout: 400_000 }, () => {
  const cwd = scratchFolder(FILES);
  let browser;
  let server;

  before(async () => {
    installPackage(cwd);
    for (const name of ['@web', 'chai', 'playwright-core']) {
      symlinkSync(fromRoot('node_modules', name), path.join(cwd, 'node_modules', name), 'junction');
    }
    const stdin = { contents: "import 'hudlit';", resolveDir: cwd };
    await build({ stdin, bundle: true, splitting: true, format: 'esm', outdir: `${cwd}/bundle` });
    server = await serve(cwd, { headers: { 'Content-Security-Policy': "default-src 'self'" } });
    browser = await launchPlaywright();
  });

  after(() => Promise.all([browser?.close(), server?.close()]));

  function outputOf(...args) {
    // With `NODE_TEST_CONTEXT`, a child would report to this run.
    const env = { ...process.env, CHROME_PATH: ensureBrowser(), NODE_TEST_CONTEXT: undefined };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd,
      env,
      encoding: 'utf8',
    });
    assert.equal(status, 0, stdout + stderr);
    return stdout;
  }

  async function open(name) {
    const page = await browser.newPage();
    const problems = await watchProblems(page);
    await page.goto(server.url + name);
    return { page, problems };
  }

  it("passes the manual's suite for web-test-runner", () => {
    const runner = 'node_modules/@web/test-runner/dist/bin.js';
    assert.match(outputOf(runner, '--config', 'ci.config.js'), /3 passed, 0 failed/);
  });

  it("passes the manual's test for Playwright", () => {
    assert.match(outputOf('--test', '--test-reporter=tap', 'game.spec.js'), /^# pass 1$/m);
  });

  it("has types that take Playwright's page and locators", () => {
    const options = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext'];
    runTool('tsc', [...options, 'types.ts'], { cwd });
  });

  for (const name of ['classic.html', 'modules.html']) {
    it(`works every device in ${name}, under default-src 'self'`, async () => {
      const { page, problems } = await open(name);
      const ui = await mount(FORM, { page });
      await ui.click(page.getByRole('textbox', { name: 'Name' }));
      await ui.type('Ada');
      await ui.drag('#volume', { x: 390, y: 100 });
      const pad = await ui.connectGamepad();
      for (const button of [13, 0]) await pad.press(button);

      assert.deepEqual(await ui.text(), ['Ada', 'Go']);
      assert.deepEqual(await ui.text(page.getByRole('button')), ['Go']);
      assert.equal(await page.getByRole('slider').getAttribute('aria-valuenow'), '100');
      assert.deepEqual(await ui.pixel('#card'), [255, 0, 0, 255]);
      await ui.close();
      assert.deepEqual([await page.locator('hud-stage').count(), problems], [0, []]);
    });
  }

  it('says when there is no page, or no Hudlit in it', async () => {
    const { page } = await open('empty.html');
    await assert.rejects(attach('hud-stage'), /pass \{ page \}/);
    await assert.rejects(mount(FORM, { page }), /has not loaded Hudlit/);
    assert.equal(await page.locator('hud-stage').count(), 0);
  });
});
