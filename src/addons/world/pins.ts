import { untransformPoint, transformPoint } from '../../core/geometry/matrix.js';
import type { Point } from '../../core/geometry/rect.js';
import { addLengths, type Length } from '../../core/values/length.js';
import { HOLD_RANK, type Layer } from '../../core/values/property-values.js';
import { CORE, PropertyChannel, widgetCoreOf } from '../../elements/addon-kit.js';
import type { HudWidget } from '../../elements/base/hud-widget.js';
import type { StageServices } from '../../elements/scope/stage-services.js';

/** Where something shows. `x` and `y` go from 0 to 1 over the game's canvas, from its top left. */
export interface ScreenPoint extends Point {
  /** How far from the camera it is, in any measure. With it, nearer widgets are drawn in front. */
  readonly depth?: number;
}

/** Changes a property on top of all else that gives it a value, so that tweens and clips still work. */
class Adjustment<Value> implements Layer {
  readonly rank = HOLD_RANK + 1;
  readonly #channel: PropertyChannel;

  constructor(
    widget: HudWidget,
    name: string,
    private amount: Value,
    private readonly apply: (beneath: Value, amount: Value) => Value,
  ) {
    this.#channel = PropertyChannel.of(widget[CORE], name);
    this.#channel.hold(this, true);
  }

  valueOver(beneath: unknown): unknown {
    return this.apply(beneath as Value, this.amount);
  }

  set(amount: Value): void {
    if (amount === this.amount) return;
    this.amount = amount;
    this.#channel.refresh();
  }

  release(): void {
    this.#channel.hold(this, false);
  }
}

interface Pin<Target> {
  target: Target;
  hasBeenInPage: boolean;
  readonly x: Adjustment<Length>;
  readonly y: Adjustment<Length>;
  readonly z: Adjustment<number>;
  readonly hidden: Adjustment<boolean>;
}

/** Gives a function from the page's viewport to a stage's device pixels. It reads the page once. */
function pixelsOf(stage: StageServices): (client: Point) => Point {
  stage.update();
  const toClient = stage.toClient();
  const { matrix } = stage.pipeline.rootPose;
  return (client) => transformPoint(matrix, untransformPoint(toClient, client));
}

/** Keeps widgets over things in a game's world, for any engine. */
export class Pins<Target> {
  readonly #pins = new Map<HudWidget, Pin<Target>>();

  /** `project` says where a target shows on the canvas, or gives `null` to hide its widget. */
  constructor(
    private readonly canvas: Element,
    private readonly project: (target: Target) => ScreenPoint | null,
  ) {
    if (!(canvas instanceof Element)) throw new TypeError("Pins need the game's canvas.");
  }

  /** Has a widget follow a target from the next `update`, until it is deleted or leaves the page. */
  set(widget: HudWidget, target: Target): this {
    if (!widgetCoreOf(widget)) throw new TypeError('Only a Hudlit widget can be pinned.');
    const pin = this.#pins.get(widget) ?? {
      target,
      hasBeenInPage: widget.isConnected,
      x: new Adjustment<Length>(widget, 'translateX', 0, addLengths),
      y: new Adjustment<Length>(widget, 'translateY', 0, addLengths),
      z: new Adjustment<number>(widget, 'z', 0, (z, rank) => z + rank),
      hidden: new Adjustment<boolean>(widget, 'hidden', true, (own, isOff) => own || isOff),
    };
    this.#pins.set(widget, Object.assign(pin, { target }));
    return this;
  }

  /** Lets a widget go back to its own place. */
  delete(widget: HudWidget): boolean {
    const pin = this.#pins.get(widget);
    if (pin) for (const adjustment of [pin.x, pin.y, pin.z, pin.hidden]) adjustment.release();
    return this.#pins.delete(widget);
  }

  /** Moves each widget to its target. Call it in each frame, before the stage's `tick`. */
  update(): void {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const stages = new Map<StageServices, (client: Point) => Point>();
    const shown: { pin: Pin<Target>; depth: number }[] = [];
    for (const [widget, pin] of this.#pins) {
      if (pin.hasBeenInPage && !widget.isConnected) this.delete(widget);
      pin.hasBeenInPage = widget.isConnected;
      const { scope, node } = widget[CORE];
      if (!scope.stage) continue;
      if (!stages.has(scope.stage)) stages.set(scope.stage, pixelsOf(scope.stage));
      const point = this.project(pin.target);
      const client = point && { x: left + point.x * width, y: top + point.y * height };
      const pixel = client && stages.get(scope.stage)!(client);
      const place = pixel && node.parent && untransformPoint(node.parent.innerPose.matrix, pixel);
      const isShown = !!place && Number.isFinite(place.x + place.y);
      pin.hidden.set(!isShown);
      if (!isShown) continue;
      pin.x.set(place.x);
      pin.y.set(place.y);
      shown.push({ pin, depth: point.depth ?? 0 });
    }
    // Each stays between its own `z` and the one below, and changes only when the order does.
    shown.sort((a, b) => b.depth - a.depth);
    shown.forEach(({ pin }, index) => pin.z.set(-1 / (index + 2)));
  }
}
