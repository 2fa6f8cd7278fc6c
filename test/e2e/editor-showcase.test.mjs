import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import { freePort } from '../../scripts/lib/free-port.mjs';
import { fromRoot, launchPlaywright, watchProblems } from '../../scripts/lib/index.mjs';
import { editorIn } from '../support/editor-user.mjs';

async function printedAddress({ stdout }) {
  for await (const line of createInterface(stdout))
    if (line.startsWith('The editor is at')) return line.split(' ').pop();
  throw new Error('The server ended without giving its address.');
}

it('npm run editor opens the showcase, on loopback', { timeout: 240_000 }, async (test) => {
  // As in a fresh clone.
  rmSync(fromRoot('.cache/editor'), { recursive: true, force: true });
  const env = { ...process.env, PORT: String(await freePort()) };
  const stdio = ['ignore', 'pipe', 'inherit'];
  const server = spawn(process.execPath, [fromRoot('scripts/editor.mjs')], { env, stdio });
  test.after(() => server.kill());
  const browser = await launchPlaywright();
  test.after(() => browser.close());
  const address = await printedAddress(server);
  assert.equal(new URL(address).hostname, '127.0.0.1');

  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const problems = await watchProblems(page);
  const user = editorIn(page);
  await page.goto(address);
  await user.told('Opened scenes/title.html. Opened skins/ember.json.');
  // Its text is a translation, in the language that the sample data gives.
  await page.locator('hud-editor-viewport hud-button').getByText('Servers').waitFor();
  await user.role('tab', 'Problems').click();
  await page.getByText('No problems.').waitFor();
  assert.equal(await page.evaluate(() => !!customElements.get('hud-backdrop')), true);
  assert.deepEqual(problems, []);
});
