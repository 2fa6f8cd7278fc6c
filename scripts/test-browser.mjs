// Runs the browser tests, or the files named after the browser, in Firefox or WebKit.
import { main, runTool } from './lib/run.mjs';

await main(() => {
  const [browser, ...runnerArguments] = process.argv.slice(2);
  runTool('web-test-runner', runnerArguments, { env: { ...process.env, HUDLIT_BROWSER: browser } });
});
