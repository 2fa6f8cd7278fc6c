import { puppeteerCore } from '@web/test-runner-chrome';
import { browserArguments } from '../../../scripts/lib/browser-arguments.mjs';
import { ensureBrowser } from '../../../scripts/lib/ensure-browser.mjs';
import { accessibilityTree } from './accessibility-tree.mjs';
import { Driver } from './driver.mjs';
import { Keyboard } from './keyboard.mjs';
import { Mouse } from './mouse.mjs';
import { devtoolsFingers, Touchscreen } from './touchscreen.mjs';

export async function openChromium({ headless }) {
  const browser = await puppeteerCore.launch({
    executablePath: ensureBrowser(),
    headless,
    // With the back-forward cache, touch input stops arriving after the first test file.
    args: [...browserArguments(), '--disable-features=BackForwardCache'],
    // Else it is told of every request.
    networkEnabled: false,
  });
  const page = await browser.newPage();
  return new ChromiumDriver(page, await page.createCDPSession());
}

/** Drives a page by the DevTools protocol. */
class ChromiumDriver extends Driver {
  lacks = [];
  #session;
  #mediaFeatures = [];

  constructor(page, session) {
    super();
    this.page = page;
    this.#session = session;
    this.keyboard = new Keyboard(page.keyboard);
    this.mouse = new Mouse(page);
    this.touchscreen = new Touchscreen(devtoolsFingers(session));
  }

  async goto(url) {
    await this.page.goto(url);
  }

  async close() {
    await this.page.browser().close();
  }

  async restoreDefaults() {
    await this.emulateMedia({});
    await super.restoreDefaults();
  }

  async changeViewport(changes) {
    await this.page.setViewport({ ...this.page.viewport(), ...changes });
  }

  async setPixelRatio(ratio) {
    await super.setPixelRatio(ratio);
    // An emulated ratio alone does not notify `matchMedia` listeners; a change of media type does.
    await this.#sendMedia('screen');
    await this.#sendMedia('');
  }

  /** Replaces all emulated media features: one that is left out goes back to the browser's own. */
  async emulateMedia({ reducedMotion = '', forcedColors = '' }) {
    this.#mediaFeatures = [
      { name: 'prefers-reduced-motion', value: reducedMotion },
      { name: 'forced-colors', value: forcedColors },
    ];
    await this.#sendMedia('');
  }

  async compose(text, [replacementStart, replacementEnd] = []) {
    const selection = { selectionStart: text.length, selectionEnd: text.length };
    const replaced = { replacementStart, replacementEnd };
    await this.#session.send('Input.imeSetComposition', { text, ...selection, ...replaced });
  }

  async insert(text) {
    await this.#session.send('Input.insertText', { text });
  }

  accessibilityTree() {
    return accessibilityTree(this.#session);
  }

  async collectGarbage() {
    await this.#session.send('HeapProfiler.collectGarbage');
  }

  screenshot() {
    return this.page.screenshot({ captureBeyondViewport: false });
  }

  async #sendMedia(media) {
    const features = this.#mediaFeatures;
    await this.#session.send('Emulation.setEmulatedMedia', { media, features });
  }
}
