/**
 * A launcher for web-test-runner. Each test file that runs at a time has a browser of its own,
 * because a background tab gets no animation frames and loses focus events.
 *
 * `openBrowser` gives a driver: `mouse`, `keyboard`, `touchscreen`, the methods that
 * `input-plugin.mjs` calls, and `lacks`, the names of what it cannot do.
 */
export class Launcher {
  /** The stock plugins drive `getPage` with Puppeteer. */
  type = 'puppeteer';

  #openBrowser;
  #opened = [];
  #idle = [];
  #sessions = new Map();

  constructor(name, openBrowser) {
    this.name = name;
    this.#openBrowser = openBrowser;
  }

  async startSession(id, url) {
    const driver = (await this.#takeIdle()) ?? (await this.#openWithDefaults());
    this.#sessions.set(id, { driver, url });
    await driver.goto(url);
  }

  async stopSession(id) {
    const driver = this.driverOf(id);
    this.#sessions.delete(id);
    // One that a test has crashed or hung throws here, and is not used again.
    await driver.resetInput();
    await driver.goto('about:blank');
    this.#idle.push(driver);
    return {};
  }

  async startDebugSession(_id, url) {
    const driver = await this.#open({ headless: false });
    await driver.goto(url);
  }

  async stop() {
    await Promise.allSettled(this.#opened.splice(0).map(async (driver) => (await driver).close()));
  }

  isActive(id) {
    return this.#sessions.has(id);
  }

  driverOf(id) {
    return this.#sessions.get(id).driver;
  }

  getPage(id) {
    return this.driverOf(id).page;
  }

  getBrowserUrl(id) {
    return this.getPage(id)?.url() ?? this.#sessions.get(id).url;
  }

  /** WebKit's page can die between two files, which is no fault of the second. */
  async #takeIdle() {
    const driver = this.#idle.pop();
    try {
      await driver?.restoreDefaults();
      return driver;
    } catch (error) {
      console.warn(`${this.name} died between test files, and is replaced: ${error.message}`);
      return undefined;
    }
  }

  async #openWithDefaults() {
    const driver = await this.#open();
    await driver.restoreDefaults();
    return driver;
  }

  #open(options = { headless: true }) {
    const driver = this.#openBrowser(options);
    this.#opened.push(driver);
    return driver;
  }
}
