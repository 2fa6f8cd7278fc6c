// A mouse and fingers. The UI heeds only trusted pointers, so each move asks the browser for one.
import { stage } from '/examples/showcase/ui/stage.js';
import { pickWeighted, wholeBetween } from './odds.js';

const BUTTON_BITS = { left: 1, right: 2 };
const MOST_FINGERS = 3;
const AIMING_TRIES = 40;

const clamp = (value, size) => Math.min(Math.max(value, 0), size - 1);

/** Mostly a point of something that can take focus, since most of a screen is scenery. */
function aim(random) {
  let point;
  for (let tries = random.chance(0.85) ? AIMING_TRIES : 1; tries > 0; tries--) {
    point = {
      x: wholeBetween(random, 0, innerWidth - 1),
      y: wholeBetween(random, 0, innerHeight - 1),
    };
    const { x, y } = stage.toStage(point.x, point.y);
    if (stage.hitTest(x, y)?.matches('[tabindex], [role=row], [role=option], hud-list *')) break;
  }
  return point;
}

function wander(random, { x, y }) {
  if (random.chance(0.4)) return aim(random);
  return {
    x: clamp(x + wholeBetween(random, -30, 30), innerWidth),
    y: clamp(y + wholeBetween(random, -30, 30), innerHeight),
  };
}

export class Mouse {
  #point = { x: 0, y: 0 };
  #button = 'none';

  constructor(random, browser) {
    this.random = random;
    this.browser = browser;
  }

  move() {
    this.#point = wander(this.random, this.#point);
    this.#send('mouseMoved');
  }

  /** Leaves the button down, so that whatever comes next comes in the middle of a press. */
  pressOrRelease() {
    if (this.#button === 'none') this.#press();
    else this.letGo();
  }

  click() {
    this.letGo();
    this.#press();
    this.letGo();
  }

  wheel() {
    const deltaY = this.random.pick([-4000, -120, -15, 15, 120, 120, 4000]);
    this.#send('mouseWheel', { deltaX: this.random.pick([0, 0, -60, 60]), deltaY });
  }

  letGo() {
    const button = this.#button;
    this.#button = 'none';
    if (button !== 'none') this.#send('mouseReleased', { button, clickCount: 1 });
  }

  #press() {
    if (this.random.chance(0.85)) this.#point = aim(this.random);
    this.#button = pickWeighted(this.random, { left: 7, right: 1 });
    this.#send('mousePressed', { clickCount: 1 });
  }

  #send(type, details) {
    const held = { button: this.#button, buttons: BUTTON_BITS[this.#button] ?? 0 };
    this.browser.ask('Input.dispatchMouseEvent', { type, ...this.#point, ...held, ...details });
  }
}

export class Fingers {
  #down = [];

  constructor(random, browser) {
    this.random = random;
    this.browser = browser;
  }

  touch() {
    const { random } = this;
    const room = MOST_FINGERS - this.#down.length;
    const odds =
      this.#down.length === 0 ? { land: 1 } : { land: room, slide: 8, lift: 8, cancel: 1 };
    const moves = {
      land: () => this.#land(),
      slide: () => this.#slide(random.pick(this.#down)),
      lift: () => this.#lift(random.pick(this.#down)),
      cancel: () => this.letGo(),
    };
    moves[pickWeighted(random, odds)]();
  }

  tap() {
    if (this.#down.length < MOST_FINGERS) this.#land();
    this.#lift(this.#down.at(-1));
  }

  letGo() {
    if (this.#down.splice(0).length > 0) this.#send('touchCancel', []);
  }

  #land() {
    let id = 0;
    while (this.#down.some((finger) => finger.id === id)) id++;
    this.#down.push({ id, ...aim(this.random) });
    this.#send('touchStart', this.#down);
  }

  #slide(finger) {
    Object.assign(finger, wander(this.random, finger));
    this.#send('touchMove', this.#down);
  }

  #lift(finger) {
    this.#down.splice(this.#down.indexOf(finger), 1);
    this.#send('touchEnd', [finger]);
  }

  #send(type, fingers) {
    this.browser.ask('Input.dispatchTouchEvent', { type, touchPoints: structuredClone(fingers) });
  }
}
