import { chromium } from 'playwright-core';
import { browserArguments } from './browser-arguments.mjs';
import { ensureBrowser } from './ensure-browser.mjs';

/** Starts headless Chromium. Takes Playwright's launch options; the caller closes the browser. */
export function launchPlaywright({ args = [], ...options } = {}) {
  return chromium.launch({
    executablePath: ensureBrowser(),
    args: [...browserArguments(), ...args],
    ...options,
  });
}
