import { puppeteerCore } from '@web/test-runner-chrome';
import { scratchFolder } from '../../../scripts/lib/scratch.mjs';
import { actionFingers, actionKeys, ActionMouse, BEYOND_ACTIONS } from './actions.mjs';
import { openDisplay } from './display.mjs';
import { Driver } from './driver.mjs';
import { Keyboard } from './keyboard.mjs';
import { findProgram } from './programs.mjs';
import { Touchscreen } from './touchscreen.mjs';

/** No updates, telemetry or other traffic of the browser's own. */
const QUIET = {
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};

/** The browser's own menu would stay open after a right click, and take the next test's input. */
const PROFILE = { 'chrome/userChrome.css': '#contentAreaContextMenu { display: none !important }' };

export async function openFirefox({ headless }) {
  // Without a display it has no WebGL, even when headless.
  const display = headless && process.platform === 'linux' ? await openDisplay() : undefined;
  const browser = await puppeteerCore.launch({
    browser: 'firefox',
    executablePath:
      process.env.FIREFOX_PATH ?? findProgram(['firefox-esr', 'firefox'], 'firefox-esr'),
    headless,
    userDataDir: scratchFolder(PROFILE),
    networkEnabled: false,
    // Without it, a release build ignores `services.settings.server`.
    env: { ...process.env, ...display?.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      ...QUIET,
      'browser.sessionhistory.max_total_viewers': 0,
      'dom.events.coalesce.mousemove': false,
      'toolkit.legacyUserProfileCustomizations.stylesheets': true,
      'dom.w3c_touch_events.enabled': 1,
      'webgl.force-enabled': true,
    },
  });
  browser.process().once('exit', () => display?.close());
  // In the first tab, the address bar has the focus.
  const page = await browser.newPage();
  return new FirefoxDriver(page);
}

/** Drives a page by WebDriver BiDi. */
class FirefoxDriver extends Driver {
  lacks = [
    ...BEYOND_ACTIONS,
    'fractional points',
    'emulated preferences',
    'garbage collection',
    'the accessibility tree',
  ];

  constructor(page) {
    super();
    this.page = page;
    // Puppeteer's own devices round their points, and lack keys.
    const perform = (sources) => page.mainFrame().browsingContext.performActions(sources);
    this.keyboard = new Keyboard(actionKeys(perform));
    this.touchscreen = new Touchscreen(actionFingers(perform));
    this.mouse = new ActionMouse(perform, () => {
      const { width, height } = page.viewport();
      return { x: width - 1, y: height - 1 };
    });
  }

  async goto(url) {
    await this.page.goto(url);
  }

  async close() {
    await this.page.browser().close();
  }

  async changeViewport(changes) {
    await this.page.setViewport({ ...this.page.viewport(), ...changes });
  }

  screenshot() {
    return this.page.screenshot({ captureBeyondViewport: false });
  }
}
