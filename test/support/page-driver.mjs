import { Keyboard } from './keyboard.mjs';
import { Mouse } from './mouse.mjs';
import { Touchscreen } from './touchscreen.mjs';

const DEFAULT_VIEWPORT = { width: 1280, height: 720, deviceScaleFactor: 1 };

const drivers = new WeakMap();

/** The one driver of a Puppeteer page. */
export async function driverOf(page) {
  if (!drivers.has(page)) {
    const driver = page.createCDPSession().then((session) => new PageDriver(page, session));
    drivers.set(page, driver);
  }
  return drivers.get(page);
}

/** A page's input devices and emulated screen. */
class PageDriver {
  #mediaFeatures = [];

  constructor(page, session) {
    this.page = page;
    this.session = session;
    this.keyboard = new Keyboard(page.keyboard);
    this.mouse = new Mouse(page);
    this.touchscreen = new Touchscreen(session);
  }

  /**
   * Waits until a whole frame has been drawn. Pointer events and screen changes reach the page
   * with a frame, which may be after the browser has acknowledged them.
   */
  async frame() {
    // In a world of its own, so that tests can count or replace `requestAnimationFrame`.
    const { frameTree } = await this.session.send('Page.getFrameTree');
    const { executionContextId } = await this.session.send('Page.createIsolatedWorld', {
      frameId: frameTree.frame.id,
      worldName: 'hudlit-testing',
    });
    await this.session.send('Runtime.evaluate', {
      contextId: executionContextId,
      expression: 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
      awaitPromise: true,
    });
  }

  async changeViewport(changes) {
    await this.page.setViewport({ ...this.page.viewport(), ...changes });
  }

  async setPixelRatio(deviceScaleFactor) {
    await this.changeViewport({ deviceScaleFactor });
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

  async resetInput() {
    await this.touchscreen.cancel();
    await this.mouse.reset();
    await this.keyboard.reset();
  }

  async restoreDefaults() {
    await this.resetInput();
    await this.emulateMedia({});
    await this.changeViewport(DEFAULT_VIEWPORT);
  }

  async #sendMedia(media) {
    await this.session.send('Emulation.setEmulatedMedia', { media, features: this.#mediaFeatures });
  }
}
