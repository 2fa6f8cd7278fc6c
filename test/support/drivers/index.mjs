import { openChromium } from './chromium.mjs';
import { openFirefox } from './firefox.mjs';
import { Launcher } from './launcher.mjs';
import { openWebKit } from './webkit.mjs';

const BROWSERS = { Chromium: openChromium, Firefox: openFirefox, WebKit: openWebKit };

export function launcherOf(name) {
  if (!Object.hasOwn(BROWSERS, name)) {
    throw new Error(`There is no browser "${name}". Use ${Object.keys(BROWSERS).join(', ')}.`);
  }
  return new Launcher(name, BROWSERS[name]);
}
