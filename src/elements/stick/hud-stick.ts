import { expected } from '../../core/errors.js';
import { ORIGIN, type Point, type Size } from '../../core/geometry/rect.js';
import { readStick, withoutDeadZone } from '../../core/input/analog-input.js';
import type { PointerInput } from '../../core/input/processor.js';
import { paintIcon } from '../../core/paint/icon.js';
import type { Painter } from '../../core/paint/painter.js';
import { splitWords } from '../../core/support/basics.js';
import { grammarType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';
import { ActionFeed } from '../runtime/action-feed.js';
import type { Scope } from '../scope/scope.js';

const DIAMETER = 140;
// In multiples of its radius. A thumb has pushed it all the way a little before the rim.
const REACH = 0.85;
const HANDLE_RADIUS = 0.44;
const HANDLE_TRAVEL = 0.62;
const MARK_DISTANCE = 0.74;
const MARK_SIZE = 0.17;

const MARKS = [
  { x: -1, y: 0, icon: '602468' },
  { x: 1, y: 0, icon: '206428' },
  { x: 0, y: -1, icon: '064286' },
  { x: 0, y: 1, icon: '024682' },
];

const axisType = grammarType((text) => {
  if (splitWords(text).length > 2) throw expected('one action, or two such as "left right"');
});

/**
 * An on-screen stick, which feeds actions as a pad's does. The skin draws its piece `handle`.
 *
 * @tag hud-stick
 */
export class HudStick extends HudWidget {
  static override styleNames = ['stick'];

  /** The actions for leftward and rightward; or one action, whose value then goes from -1 to 1. */
  @hudProperty({ type: axisType, affects: 'none', initial: 'left right' }) actionX!: string;
  /** The actions for upward and downward; or one action, whose value then goes from -1 to 1. */
  @hudProperty({ type: axisType, affects: 'none', initial: 'up down' }) actionY!: string;

  readonly #feed = new ActionFeed(this[CORE]);
  #pointerId: number | undefined;
  #tilt = ORIGIN;

  constructor() {
    super();
    this.addInputProcessor({ onPointer: (input) => this.#follow(input), claimsDrag: () => true });
  }

  get #radius(): number {
    return Math.min(this.size.width, this.size.height) / 2;
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    if (this[CORE].scope.stage !== previous.stage) this.#declare();
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'actionX' || name === 'actionY') this.#declare();
  }

  protected override measure(): Size {
    return { width: DIAMETER, height: DIAMETER };
  }

  protected override paint(painter: Painter): void {
    const radius = this.#radius;
    const { width, height } = painter.bounds;
    const place = ({ x, y }: Point, distance: number): Point => ({
      x: width / 2 + x * distance * radius,
      y: height / 2 + y * distance * radius,
    });
    for (const mark of MARKS) {
      const center = place(mark, MARK_DISTANCE);
      paintIcon(painter, mark.icon, center, MARK_SIZE * radius, painter.look.color);
    }
    const { x, y } = place(this.#tilt, HANDLE_TRAVEL);
    const half = HANDLE_RADIUS * radius;
    const handle = { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
    painter.box(handle, this.resolveLook('handle'));
  }

  #declare(): void {
    this.#feed.declare(splitWords(`${this.actionX} ${this.actionY}`));
  }

  /** The first pointer to come down has it until that one ends. */
  #follow({ phase, pointerId, local, player }: PointerInput): void {
    if (phase === 'down') this.#pointerId ??= pointerId;
    if (pointerId !== this.#pointerId) return;
    this.requestPaint();
    if (phase === 'up' || phase === 'cancel') {
      this.#pointerId = undefined;
      this.#tilt = ORIGIN;
      this.#feed.rest();
      return;
    }
    const [x, y] = [local.x - this.size.width / 2, local.y - this.size.height / 2];
    const length = Math.max(Math.hypot(x, y), REACH * this.#radius);
    this.#tilt = { x: x / length, y: y / length };
    this.#send(player);
  }

  #send(player: number): void {
    const controls = [this.actionX, this.actionY].flatMap((names, axis) => {
      const [back = '', forth] = splitWords(names);
      return [
        { ...this.#feed.control(2 * axis, back, player), sign: forth ? 1 : -1 },
        this.#feed.control(2 * axis + 1, forth ?? back, player),
      ];
    });
    this.#feed.set(readStick(withoutDeadZone(this.#tilt), controls));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-stick': HudStick;
  }
}
