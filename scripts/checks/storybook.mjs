// Builds the catalogue and loads each page of it: a build can succeed with stories that cannot run.
// Arguments choose pages by a part of their id; `tools` is the check of the toolbar and the panels.
import path from 'node:path';
import { fromRoot, launchPlaywright, serve, watchProblems } from '../lib/index.mjs';
import { readJson } from '../lib/paths.mjs';
import { main, runTool } from '../lib/run.mjs';
import { expectAccessible } from './accessibility.mjs';
import { expectDrawnStages } from './stage-pixels.mjs';
import { expectLiveControls, expectWorkingTools } from './storybook-tools.mjs';

const OUTPUT = fromRoot('storybook-static');

await main(async () => {
  runTool('storybook', ['build', '--quiet', '--loglevel', 'warn', '--output-dir', OUTPUT]);
  const entries = Object.values(readJson(path.join(OUTPUT, 'index.json')).entries);
  if (entries.length === 0) throw new Error('The catalogue is empty.');
  const filters = process.argv.slice(2);
  const chosen = [...entries, { id: 'tools', type: 'tools' }].filter(
    ({ id }) => filters.length === 0 || filters.some((part) => id.includes(part)),
  );
  if (chosen.length === 0) throw new Error(`No page has ${filters.join(' or ')} in its id.`);

  const server = await serve(OUTPUT, { headers: { 'Cache-Control': 'max-age=3600' } });
  const browser = await launchPlaywright();
  let failures = 0;
  try {
    const page = await browser.newPage();
    const problems = await watchProblems(page);
    for (const entry of chosen) {
      const check = entry.type === 'tools' ? expectWorkingTools : checkPage;
      await check(page, server.url, entry).catch((error) => problems.push(error.message));
      if (problems.length === 0) continue;
      failures++;
      console.error([entry.id, ...new Set(problems.splice(0))].join('\n  '));
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }

  console.log(`${chosen.length - failures} pages loaded, ${failures} failed`);
  if (failures > 0) process.exitCode = 1;
});

async function checkPage(page, url, { id, type }) {
  await page.goto(`${url}iframe.html?id=${id}&viewMode=${type}`);
  await page.locator('hud-stage').first().waitFor();
  // A docs page renders its stories one after another.
  await page.waitForFunction(() =>
    window.__STORYBOOK_PREVIEW__.storyRenders.every(({ phase }) => phase === 'finished'),
  );
  await expectDrawnStages(page);
  if (type !== 'story') return;
  await expectAccessible(page, '#storybook-root');
  await expectLiveControls(page);
}
