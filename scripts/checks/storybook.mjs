// Builds the catalogue and loads each page of it: a build can succeed with stories that cannot run.
import path from 'node:path';
import { fromRoot, launchPlaywright, serve, watchProblems } from '../lib/index.mjs';
import { readJson } from '../lib/paths.mjs';
import { main, runTool } from '../lib/run.mjs';
import { expectAccessible } from './accessibility.mjs';
import { expectDrawnStages } from './stage-pixels.mjs';

const OUTPUT = fromRoot('storybook-static');

await main(async () => {
  runTool('storybook', ['build', '--quiet', '--loglevel', 'warn', '--output-dir', OUTPUT]);
  const entries = Object.values(readJson(path.join(OUTPUT, 'index.json')).entries);
  if (entries.length === 0) throw new Error('The catalogue is empty.');

  const server = await serve(OUTPUT, { headers: { 'Cache-Control': 'max-age=3600' } });
  const browser = await launchPlaywright();
  let failures = 0;
  try {
    const page = await browser.newPage();
    const problems = await watchProblems(page);
    for (const { id, type } of entries) {
      const url = `${server.url}iframe.html?id=${id}&viewMode=${type}`;
      await check(page, url, type).catch((error) => problems.push(error.message));
      if (problems.length === 0) continue;
      failures++;
      console.error([id, ...new Set(problems.splice(0))].join('\n  '));
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }

  console.log(`${entries.length - failures} pages loaded, ${failures} failed`);
  if (failures > 0) process.exitCode = 1;
});

async function check(page, url, type) {
  await page.goto(url);
  await page.locator('hud-stage').first().waitFor();
  // A docs page renders its stories one after another.
  await page.waitForFunction(() =>
    window.__STORYBOOK_PREVIEW__.storyRenders.every(({ phase }) => phase === 'finished'),
  );
  await expectDrawnStages(page);
  if (type === 'story') await expectAccessible(page, '#storybook-root');
}
