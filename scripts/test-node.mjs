// Runs the node:test files of one folder, or the files named after it. Node 20 expands no globs.
import { listFiles } from './lib/files.mjs';
import { fromRoot } from './lib/paths.mjs';
import { main, runNode } from './lib/run.mjs';

await main(() => {
  const [folder, ...chosen] = process.argv.slice(2);
  const all = listFiles(fromRoot(folder))
    .filter((file) => file.endsWith('.test.mjs'))
    .map((file) => `${folder}/${file}`);
  const files = chosen.length > 0 ? chosen : all;

  if (files.length === 0) throw new Error(`There are no tests in ${folder}.`);
  runNode(['--test', '--test-concurrency=1', '--test-reporter=spec', ...files]);
});
