import { containsPoint, inflate, type Point, type Rect } from '../geometry/rect.js';
import { clamp } from '../support/basics.js';
import type { InputProcessor, PointerInput } from './processor.js';
import type { Scrollable } from './scroller.js';

type Axis = 'x' | 'y';

const THICKNESS = 8;
/** From the view's sides, and also how far past itself a bar takes presses. */
const MARGIN = 2;
const SHORTEST_THUMB = 24;

export interface Scrollbar {
  readonly axis: Axis;
  readonly lane: Rect;
  readonly thumb: Rect;
  /** How far the thumb can travel. */
  readonly play: number;
}

/** A bar for each axis that can scroll. It lies over the content, on the side where lines end. */
export function scrollbarsOf({
  view,
  barArea: area,
  position,
  limit,
  rtl,
}: Scrollable): Scrollbar[] {
  const axes = (['x', 'y'] as const).filter((axis) => limit[axis] > 0);
  return axes.map((axis) => {
    const isUpright = axis === 'y';
    const [along, across] = isUpright ? [area.height, area.width] : [area.width, area.height];
    const shown = isUpright ? view.height : view.width;
    const side = isUpright && rtl ? MARGIN : across - MARGIN - THICKNESS;
    const span = (start: number, length: number): Rect =>
      isUpright
        ? { x: area.x + side, y: area.y + start, width: THICKNESS, height: length }
        : { x: area.x + start, y: area.y + side, width: length, height: THICKNESS };
    // Two bars leave each other the corner where they meet.
    const corner = axes.length > 1 ? THICKNESS : 0;
    const first = MARGIN + (rtl && !isUpright ? corner : 0);
    const room = Math.max(0, along - 2 * MARGIN - corner);
    const length = clamp(
      (room * shown) / (shown + limit[axis]),
      Math.min(SHORTEST_THUMB, room / 2),
      room,
    );
    const play = room - length;
    const thumb = span(first + (play * position[axis]) / limit[axis], length);
    return { axis, lane: span(first, room), thumb, play };
  });
}

/** Drags a scrollbar's thumb. A press on its lane brings the thumb there first. */
export class ScrollbarInput implements InputProcessor {
  /** The bar that is held, and how far along its thumb. */
  #grip: { readonly axis: Axis; readonly offset: number } | undefined;

  constructor(
    private readonly target: Scrollable,
    private readonly bars: () => readonly Scrollbar[],
    private readonly onHeld: (isHeld: boolean) => void,
  ) {}

  coversPoint(local: Point): boolean {
    return !!this.#barAt(local);
  }

  claimsDrag(): boolean {
    return !!this.#grip;
  }

  onPointer({ phase, local, pointerType }: PointerInput): void {
    if (phase === 'down') this.#grab(local, pointerType === 'touch');
    if (!this.#grip) return;
    if (phase === 'up' || phase === 'cancel') {
      this.#grip = undefined;
      this.onHeld(false);
      return;
    }
    const { axis, offset } = this.#grip;
    const bar = this.bars().find((candidate) => candidate.axis === axis);
    if (!bar?.play) return;
    const { position, limit } = this.target;
    const fraction = clamp((local[axis] - offset - bar.lane[axis]) / bar.play, 0, 1);
    this.target.scrollTo({ ...position, [axis]: fraction * limit[axis] });
  }

  #barAt({ x, y }: Point): Scrollbar | undefined {
    return this.bars().find(({ lane }) => containsPoint(inflate(lane, MARGIN), x, y));
  }

  #grab(local: Point, isFinger: boolean): void {
    const bar = this.#barAt(local);
    if (!bar) return;
    const { axis, thumb } = bar;
    const length = axis === 'y' ? thumb.height : thumb.width;
    const along = local[axis] - thumb[axis];
    const isOnThumb = along >= 0 && along <= length;
    // A finger that lands on the lane means to drag the content.
    if (isFinger && !isOnThumb) return;
    this.#grip = { axis, offset: isOnThumb ? along : length / 2 };
    this.onHeld(true);
  }
}
