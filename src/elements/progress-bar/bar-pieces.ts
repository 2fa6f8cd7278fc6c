import { EMPTY_RECT, inflate, inset, type Rect, type Size } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import type { Look } from '../../core/skin/look.js';
import { POSE_DIRT } from '../../core/tree/dirt.js';
import { hasBackdrop } from '../../core/tree/floating.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { pieceLook } from '../../core/tree/styling.js';
import { fractionOf, type Range } from '../../core/values/range.js';
import type { Semantics } from '../base/semantics.js';
import { SlottedPieces } from '../base/slotted-pieces.js';
import type { WidgetCore } from '../base/widget-core.js';
import type { BarDirection, BarShape } from './bar-shape.js';
import { LinearShape } from './linear-shape.js';
import { RadialShape } from './radial-shape.js';

const PIECES = ['track', 'fill', 'handle'] as const;
type Piece = (typeof PIECES)[number];

const LENGTH = 200;

export interface BarProportions {
  /** Its natural size across a line, and round a circle. */
  readonly breadth: number;
  readonly diameter: number;
  /** Whether its track leaves room for a handle, instead of filling the box. */
  readonly isSlim: boolean;
}

interface BarValues extends Range {
  readonly value: number;
  readonly direction: BarDirection;
}

/** The track, the fill and the handle of a bar or a slider: the skin's, or the children that replace them. */
export class BarPieces {
  readonly #slotted: SlottedPieces;
  readonly #node: WidgetNode;
  /** The child that it masks. */
  #masked: WidgetNode | undefined;

  constructor(
    private readonly core: WidgetCore,
    private readonly proportions: BarProportions,
  ) {
    this.#slotted = new SlottedPieces(core, PIECES);
    this.#node = core.node;
  }

  get shape(): BarShape {
    const { direction } = this.#shown;
    const { box, rtl } = this.#node;
    if (direction === 'up' || direction === 'down')
      return new LinearShape(box, 'y', direction === 'up');
    if (direction === 'left' || direction === 'right')
      return new LinearShape(box, 'x', (direction === 'left') !== rtl);
    return new RadialShape(box, direction === 'counterclockwise');
  }

  get naturalSize(): Size {
    const { isRadial, axis } = this.shape;
    const { breadth, diameter } = this.proportions;
    if (isRadial) return { width: diameter, height: diameter };
    return axis === 'x' ? { width: LENGTH, height: breadth } : { width: breadth, height: LENGTH };
  }

  /** A screen reader is told where the value is going, and not each step of an animation. */
  get semantics(): Semantics {
    const range = this.core.element as unknown as BarValues;
    return {
      'aria-valuenow': range.value,
      'aria-valuemin': range.min,
      'aria-valuemax': Math.max(range.min, range.max),
    };
  }

  get handleBox(): Rect {
    const child = this.#child('handle');
    if (child) return child.values.hidden ? EMPTY_RECT : child.layout;
    const { shape } = this;
    const { width, height } = this.#node.box;
    const size = shape.handleSize;
    const { x, y } = shape.handleAnchor(this.#fraction);
    return inflate(
      { x: x * (width - size), y: y * (height - size), width: size, height: size },
      -1,
    );
  }

  get #shown(): BarValues {
    return this.core.values.current as unknown as BarValues;
  }

  get #fraction(): number {
    return fractionOf(this.#shown, this.#shown.value);
  }

  get #endsAtHandle(): boolean {
    if (!this.proportions.isSlim || this.#child('handle')) return false;
    const look = this.#look('handle');
    return hasBackdrop(look) || !!look.border;
  }

  /** Call from `createRenderRoot`. Pieces are only pictures: presses and screen readers pass them by. */
  addSlots(root: ParentNode): void {
    for (const slot of this.#slotted.addSlots(root)) slot.inert = true;
  }

  /** Call from `restyled`. */
  update(): void {
    const node = this.#node;
    const { shape } = this;
    node.setState('radial', shape.isRadial);
    // Its pieces have states of their own, which need not change its look.
    node.invalidate('paint');
    for (const name of PIECES) this.#place(name, shape);
    this.#maskFill();
    const last = this.#child('fill') ?? this.#child('track');
    if (last !== node.overlayAfter) node.invalidate('order');
    node.overlayAfter = last;
  }

  /** Draws those of the skin's pieces that lie under every child. */
  paintUnder(painter: Painter): void {
    this.#paint(painter, PIECES.slice(0, this.#countUnder));
  }

  /** Draws those that lie over a child that is a piece. */
  paintBetween(painter: Painter): void {
    this.#paint(painter, PIECES.slice(this.#countUnder));
  }

  get #countUnder(): number {
    const first = PIECES.findIndex((name) => this.#child(name));
    return first < 0 ? PIECES.length : first;
  }

  #child(name: Piece): WidgetNode | undefined {
    return this.#slotted.get(name)?.node;
  }

  /** The widget's own `radius` and `color` go to the pieces that show them. */
  #look(name: Piece): Look {
    const node = this.#node;
    let look = pieceLook(node, name);
    if (name !== 'handle' && node.isSet('radius')) look = { ...look, radius: node.look.radius };
    const isColored = name === 'fill' && node.isSet('color') && !node.inherited.disabled;
    return isColored ? { ...look, background: node.look.color } : look;
  }

  #paint(painter: Painter, names: readonly Piece[]): void {
    const { shape } = this;
    const { isSlim } = this.proportions;
    const track = isSlim ? shape.slimTrack : painter.bounds;
    // A track that fills the box would hide the author's background, so that stands in for it.
    const hasTrack = isSlim || !this.#node.isSet('background');
    for (const name of names) {
      if (this.#child(name)) continue;
      const look = this.#look(name);
      if (name === 'handle') {
        painter.box(this.handleBox, look);
      } else if (name === 'fill') {
        const fill = hasTrack ? inset(track, this.#look('track').padding) : track;
        painter.mask(shape.filled(fill, this.#fraction, this.#endsAtHandle), () =>
          painter.box(fill, look),
        );
      } else if (hasTrack) {
        painter.box(track, look);
      }
    }
  }

  /** A child lies where the skin's piece would, but keeps the size and the offset that its author gave it. */
  #place(name: Piece, shape: BarShape): void {
    const child = this.#slotted.get(name);
    const held: Record<string, unknown> = { inert: true };
    const offer = (property: string, value: string): void => {
      if (child?.values.rest(property) === child?.table.defaults[property]) held[property] = value;
    };
    if (child && name === 'handle') {
      const { x, y } = shape.handleAnchor(this.#fraction);
      held.anchor = `${x.toFixed(5)} ${y.toFixed(5)}`;
    } else if (child) {
      const { width, height } = this.proportions.isSlim
        ? shape.slimShare
        : { width: 100, height: 100 };
      offer('anchor', 'center');
      offer('width', `${width}%`);
      offer('height', `${height}%`);
    }
    this.#slotted.hold(name, held);
  }

  #maskFill(): void {
    const fill = this.#child('fill');
    this.#masked?.mark(POSE_DIRT);
    fill?.mark(POSE_DIRT);
    this.#masked = fill;
    this.#node.childMask =
      fill &&
      ((child) =>
        child === fill
          ? this.shape.filled(fill.box, this.#fraction, this.#endsAtHandle)
          : undefined);
  }
}
