// The monkey's hold on the browser around the page.

/** The first is where a run starts and rests. They are small, since nothing here has a GPU. */
const SCREENS = [
  [512, 288, 1],
  [512, 288, 1.25],
  [417, 301, 1.5],
  [240, 520, 1],
  [520, 240, 1],
  [333, 333, 1],
];

const nextFrame = () => new Promise(requestAnimationFrame);

export class Browser {
  /** The page's time in milliseconds, by which it tells a double click or a flick. */
  now = performance.now();
  #commands = [];
  #isResizing = false;

  constructor(random) {
    this.random = random;
    // A replay must not depend on the machine's speed.
    performance.now = () => this.now;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => this.now });
  }

  get commands() {
    return this.#commands;
  }

  /** Queues a command of the DevTools protocol, which `soak.mjs` sends when this step ends. */
  ask(method, parameters) {
    this.#commands.push([method, parameters]);
  }

  takeCommands() {
    return this.#commands.splice(0);
  }

  resize([width, height, deviceScaleFactor] = this.random.pick(SCREENS)) {
    this.ask('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    this.#isResizing = true;
  }

  letGo() {
    this.resize(SCREENS[0]);
  }

  /** Observers hear of a resize in the next frame, and have finished by the one after. */
  async catchUp() {
    if (!this.#isResizing) return;
    this.#isResizing = false;
    await nextFrame();
    await nextFrame();
  }
}
