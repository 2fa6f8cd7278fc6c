// Writes api-report.txt from the built package; with --check, fails if that would change it.
import { readFileSync, writeFileSync } from 'node:fs';
import { apiReport, compareReports } from './api/report.mjs';
import { fromRoot, ROOT } from './lib/paths.mjs';
import { main } from './lib/run.mjs';

const REPORT = fromRoot('api-report.txt');

function list(title, lines) {
  if (lines.length > 0) console.log([title, ...lines].join('\n  '));
}

await main(async () => {
  const report = await apiReport(ROOT);
  const { gone, added } = compareReports(readFileSync(REPORT, 'utf8'), report);
  list('Gone or changed. Programs that use these may break:', gone);
  list('New. Once released, these must be kept:', added);

  if (!process.argv.includes('--check')) writeFileSync(REPORT, report);
  else if (gone.length + added.length > 0) {
    throw new Error('The public API has changed. If it should, run `npm run api` and commit.');
  }
});
