// Runs test/samples against a folder of real files made by other tools.
import { statSync } from 'node:fs';
import path from 'node:path';
import { ensureBrowser } from './lib/ensure-browser.mjs';
import { listFiles } from './lib/files.mjs';
import { fromRoot } from './lib/paths.mjs';
import { main, runNode } from './lib/run.mjs';

await main(() => {
  const [folder, ...runnerArguments] = process.argv.slice(2);
  if (!folder) throw new Error('Usage: npm run test:samples -- DIR [test files]');

  // npm runs scripts in the package's folder; INIT_CWD is where the command was typed.
  const samples = path.resolve(process.env.INIT_CWD ?? '.', folder);
  if (!statSync(samples, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${samples} is not a folder.`);
  }
  if (!listFiles(fromRoot('test/samples')).some((file) => file.endsWith('.test.js'))) {
    console.log('There are no tests in test/samples yet.');
    return;
  }

  ensureBrowser();
  runNode([fromRoot('node_modules/@web/test-runner/dist/bin.js'), ...runnerArguments], {
    env: { ...process.env, HUDLIT_SAMPLES: samples },
  });
});
