import { availableParallelism } from 'node:os';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { a11ySnapshotPlugin } from '@web/test-runner-commands/plugins';
import { freePort } from './scripts/lib/free-port.mjs';
import { fromRoot, ROOT } from './scripts/lib/paths.mjs';
import { bundledRuntimePlugin } from './test/support/bundled-runtime-plugin.mjs';
import { launcherOf } from './test/support/drivers/index.mjs';
import { inputPlugin } from './test/support/input-plugin.mjs';
import { networkPlugin } from './test/support/network-plugin.mjs';
import { samplesPlugin } from './test/support/samples-plugin.mjs';
import { totalsReporter } from './test/support/totals-reporter.mjs';
import { typescriptSourcesPlugin } from './test/support/typescript-sources-plugin.mjs';

// Set by `npm run test:samples`.
const samples = process.env.HUDLIT_SAMPLES;
// Set by `npm run test:firefox` and `test:webkit`.
const browser = process.env.HUDLIT_BROWSER ?? 'Chromium';
// The editor is not supported in WebKit.
const leftOut = browser === 'WebKit' ? ['!test/editor/**'] : [];
const isWatching = process.argv.includes('--watch');

export default {
  rootDir: ROOT,
  files: samples
    ? ['test/samples/**/*.test.js']
    : ['test/**/*.test.js', '!test/samples/**', ...leftOut],

  // Given `localhost` or `127.0.0.1`, the runner listens on every interface.
  hostname: '127.1',
  port: await freePort(),

  // Each is a browser of its own.
  concurrency: Math.min(availableParallelism(), 4),
  browsers: [launcherOf(browser)],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,

  // Without the `development` condition, Lit is the build that users ship.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [
    ...(isWatching ? [] : [bundledRuntimePlugin()]),
    typescriptSourcesPlugin(),
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: fromRoot('tsconfig.json') }),
    a11ySnapshotPlugin(),
    inputPlugin(),
    networkPlugin(),
    ...(samples ? [samplesPlugin(samples)] : []),
  ],

  // For one file. The contract suite of every widget is long.
  testsFinishTimeout: 300_000,
  // For one test. The other drivers send input more slowly.
  testFramework: { config: { timeout: browser === 'Chromium' ? 10_000 : 30_000 } },
  reporters: [defaultReporter(), totalsReporter()],
};
