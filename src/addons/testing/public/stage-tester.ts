import type { Point } from '../../../core/geometry/rect.js';
import { padAtRest, TestGamepad } from './gamepad.js';
import type { Host, MouseButton } from './host.js';
import { drawnText } from './page/drawn-text.js';
import { type PadState, showPad } from './page/gamepads.js';
import { createMasks, type Masks } from './page/masks.js';
import {
  colorAt,
  farCorner,
  findElement,
  middleOf,
  shownWidgets,
  toViewport,
} from './page/places.js';
import { checkLoaded, releaseStage, settle, step, type Subject } from './page/stages.js';
import type { PlaywrightLocator } from './playwright-host.js';

/** A CSS selector inside the stage, an element under web-test-runner, or a locator under Playwright. */
type Widget = string | Element | PlaywrightLocator;

/** The middle of a widget as it is drawn, or a point in the stage's units. */
export type Target = Widget | Point;

const XBOX = 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)';
const DRAG_MOVES = 5;

function isPoint(target: Target): target is Point {
  // A widget's element has an `x` and a `y` too.
  return typeof target === 'object' && 'x' in target && !('nodeType' in target);
}

/** Works one stage as a player would. Each method resolves once the stage has settled. */
export class StageTester {
  readonly #pads: TestGamepad[] = [];
  #hasMovedMouse = false;
  #isClosed = false;

  readonly #host: Host;
  readonly #subject: Subject;
  readonly #masks: Masks;

  private constructor(host: Host, subject: Subject, masks: Masks) {
    this.#host = host;
    this.#subject = subject;
    this.#masks = masks;
  }

  /** @internal */
  static async open(host: Host, subject: Subject): Promise<StageTester> {
    await host.call(checkLoaded, subject);
    await host.call(settle, subject);
    return new StageTester(host, subject, await host.hold(createMasks, undefined));
  }

  /** Lets some milliseconds pass, in frames of 16. */
  async step(milliseconds: number): Promise<void> {
    if (!(Number.isFinite(milliseconds) && milliseconds >= 0)) {
      throw new RangeError(`step() takes the milliseconds to pass, not ${milliseconds}.`);
    }
    await this.#settle();
    await this.#host.call(step, { subject: this.#subject, time: milliseconds });
  }

  async hover(target: Target): Promise<void> {
    await this.#moveMouse(await this.#inViewport(target));
  }

  async click(target: Target, { button = 'left' }: { button?: MouseButton } = {}): Promise<void> {
    await this.hover(target);
    await this.#host.mouse.down(button);
    await this.#host.mouse.up(button);
    await this.#settle();
  }

  /** Presses at `from`, moves in a few steps, and releases at `to`. */
  async drag(from: Target, to: Target): Promise<void> {
    const [start, end] = [await this.#inViewport(from), await this.#inViewport(to)];
    await this.#moveMouse(start);
    await this.#host.mouse.down('left');
    try {
      for (let move = 1; move <= DRAG_MOVES; move++) {
        const share = move / DRAG_MOVES;
        const [x, y] = [start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share];
        await this.#moveMouse({ x, y });
      }
    } finally {
      await this.#host.mouse.up('left');
    }
    await this.#settle();
  }

  /** Presses and releases a key, or a chord such as `Shift+Tab`. */
  async press(chord: string): Promise<void> {
    const { keyboard } = this.#host;
    const held: string[] = [];
    await this.#settle();
    try {
      // A plus sign at the end is the key itself, as in `Control++`.
      for (const key of chord.split(/\+(?!$)/)) {
        await keyboard.down(key);
        held.unshift(key);
      }
    } finally {
      for (const key of held) await keyboard.up(key);
    }
    await this.#settle();
  }

  /** Types into whatever has the focus. */
  async type(text: string): Promise<void> {
    await this.#settle();
    await this.#host.keyboard.type(text);
    await this.#settle();
  }

  /** Plugs in a simulated pad. Its `id` decides its glyphs, and is an Xbox pad's by default. */
  async connectGamepad({ id = XBOX }: { id?: string } = {}): Promise<TestGamepad> {
    const show = async (state: PadState): Promise<number> => {
      await this.#settle();
      const index = await this.#host.call(showPad, state);
      await this.step(0);
      return index;
    };
    const state = padAtRest(id);
    const pad = new TestGamepad({ ...state, index: await show(state) }, show);
    this.#pads.push(pad);
    return pad;
  }

  /** The canvas's red, green, blue and alpha, each from 0 to 255. */
  async pixel(target: Target): Promise<number[]> {
    return this.#host.call(colorAt, { subject: this.#subject, point: await this.#pointOf(target) });
  }

  /** The text on the canvas: a string for each widget that shows any, back to front. */
  async text(within?: Widget): Promise<string[]> {
    await this.#settle();
    const element = within === undefined ? undefined : await this.#elementOf(within);
    const widgets = await this.#host.hold(shownWidgets, this.#subject);
    return this.#host.call(drawnText, { widgets, masks: this.#masks, within: element });
  }

  /** Unplugs its pads, and removes what `mount` added, or gives back the clock that `attach` took. */
  async close(): Promise<void> {
    if (this.#isClosed) return;
    for (const pad of this.#pads) await pad.disconnect();
    // Or the next stage would start with something hovered.
    if (this.#hasMovedMouse) await this.#moveMouse(await this.#host.call(farCorner, undefined));
    this.#isClosed = true;
    await this.#host.call(releaseStage, this.#subject);
  }

  #settle(): Promise<void> {
    if (this.#isClosed) throw new Error('This stage has been closed. Mount or attach it again.');
    return this.#host.call(settle, this.#subject);
  }

  async #moveMouse(point: Point): Promise<void> {
    this.#hasMovedMouse = true;
    await this.#host.mouse.move(point);
    await this.#settle();
  }

  #elementOf(widget: Widget): Promise<Element> {
    if (typeof widget !== 'string') return this.#host.elementOf(widget);
    return this.#host.hold(findElement, { subject: this.#subject, selector: widget });
  }

  async #pointOf(target: Target): Promise<Point> {
    if (!(target as unknown)) {
      throw new TypeError('A target is a selector, an element, a locator or a point { x, y }.');
    }
    await this.#settle();
    if (isPoint(target)) return { x: target.x, y: target.y };
    const subject = this.#subject;
    const element = await this.#elementOf(target);
    const widgets = await this.#host.hold(shownWidgets, subject);
    return this.#host.call(middleOf, { subject, widgets, masks: this.#masks, element });
  }

  async #inViewport(target: Target): Promise<Point> {
    const point = await this.#pointOf(target);
    return this.#host.call(toViewport, { subject: this.#subject, point });
  }
}
