import { chromeLauncher } from '@web/test-runner-chrome';
import { browserArguments } from '../../scripts/lib/browser-arguments.mjs';
import { ensureBrowser } from '../../scripts/lib/ensure-browser.mjs';
import { driverOf } from './page-driver.mjs';

export function chromiumLauncher() {
  return chromeLauncher({
    launchOptions: {
      executablePath: ensureBrowser(),
      // With the back-forward cache, touch input stops arriving after the first test file.
      args: [...browserArguments(), '--disable-features=BackForwardCache'],
    },
    createPage,
  });
}

/**
 * The runner reuses one page, and sets it to 800×600 just before it loads each test file. It has
 * no hook between the two, so navigation itself restores the defaults.
 */
async function createPage({ context }) {
  const page = await context.newPage();
  const goto = page.goto.bind(page);
  page.goto = async (...args) => {
    const driver = await driverOf(page);
    await driver.restoreDefaults();
    return goto(...args);
  };
  return page;
}
