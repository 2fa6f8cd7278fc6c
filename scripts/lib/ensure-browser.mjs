import { readFileSync } from 'node:fs';
import { isFile } from './files.mjs';
import { findBrowser } from './find-browser.mjs';
import { fromRoot } from './paths.mjs';
import { run } from './run.mjs';

const APT_COMMAND = 'sudo apt-get update && sudo apt-get install -y chromium';
const DOWNLOAD_COMMAND = 'npx playwright-core install --no-shell chromium';

/**
 * The path of a browser, installing one if there is none. If that fails, the error gives the
 * command to run. The options are for tests.
 */
export function ensureBrowser({
  find = findBrowser,
  execute = run,
  log = console.error,
  isRoot = process.getuid?.() === 0,
  isDebian = runsDebian(),
} = {}) {
  const present = find();
  if (present) return present;

  const installers = isRoot && isDebian ? [installWithApt, download] : [download];
  log('No browser found; installing Chromium…');
  for (const install of installers) {
    try {
      install(execute);
    } catch (error) {
      log(error.message);
    }
    const installed = find();
    if (installed) return installed;
  }

  const command = isDebian ? APT_COMMAND : DOWNLOAD_COMMAND;
  throw new Error(`Could not install a browser. Set CHROME_PATH, or run:\n\n  ${command}\n`);
}

function installWithApt(execute) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execute('apt-get', ['update'], { env });
  execute('apt-get', ['install', '-y', '--no-install-recommends', 'chromium'], { env });
}

function download(execute) {
  const playwright = fromRoot('node_modules/playwright-core/cli.js');
  execute(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
}

/** Having apt is not enough: Ubuntu's `chromium` package is a stub that needs snap. */
function runsDebian() {
  const release = '/etc/os-release';
  return isFile(release) && /^ID="?debian"?$/m.test(readFileSync(release, 'utf8'));
}
