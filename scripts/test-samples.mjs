// Runs test/samples against a folder of real files made by other tools.
import { statSync } from 'node:fs';
import path from 'node:path';
import { ensureBrowser } from './lib/ensure-browser.mjs';
import { listFiles } from './lib/files.mjs';
import { fromRoot } from './lib/paths.mjs';
import { main, runTool } from './lib/run.mjs';

await main(() => {
  const [folder, ...runnerArguments] = process.argv.slice(2);
  if (!folder) throw new Error('Usage: npm run test:samples -- DIR [test files]');

  // npm runs scripts in the package's folder; INIT_CWD is where the command was typed.
  const samples = path.resolve(process.env.INIT_CWD ?? '.', folder);
  if (!statSync(samples, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${samples} is not a folder.`);
  }
  const hasTests = listFiles(fromRoot('test/samples')).some((file) => file.endsWith('.test.js'));
  if (!hasTests && runnerArguments.length === 0) {
    console.log('Nothing ran: there are no tests in test/samples.');
    return;
  }

  ensureBrowser();
  runTool('web-test-runner', runnerArguments, {
    env: { ...process.env, HUDLIT_SAMPLES: samples },
  });
});
