import type { Animator } from '../../core/animation/animator.js';
import { ORIGIN, type Point, type Rect, type Size } from '../../core/geometry/rect.js';
import { isFocusable } from '../../core/input/focus-order.js';
import { ScrollKeys } from '../../core/input/scroll-keys.js';
import { ScrollbarInput, scrollbarsOf } from '../../core/input/scrollbars.js';
import { type Scrollable, Scroller } from '../../core/input/scroller.js';
import type { Painter } from '../../core/paint/painter.js';
import { clamp } from '../../core/support/basics.js';
import { closest, findIn } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { Task } from '../../core/tree/pipeline.js';
import { maskOf } from '../../core/tree/posing.js';
import { pieceLook } from '../../core/tree/styling.js';
import type { WidgetCore } from '../base/widget-core.js';

const PROPERTIES = { x: 'scrollX', y: 'scrollY' } as const;

export interface ScrolledContent {
  /** The widget whose children move: the one that scrolls, or a part of it. */
  readonly node: WidgetNode;
  /** Where that lies in the box of the one that scrolls. */
  view(): Rect;
  /** Where the scrollbars lie in that box, along the sides of this. Just inside its border by default. */
  barArea?(): Rect;
  /** Absent until there is content. A position that was given early is kept for it. */
  size(): Size | undefined;
}

/** Makes a widget a view of larger content, at the place that its `scrollX` and `scrollY` give. */
export class Scrolling implements Scrollable, Task {
  readonly scroller = new Scroller(this);
  /** Whether a scroll property is changing because it scrolls, and not by assignment. */
  isScrolling = false;

  constructor(
    private readonly core: WidgetCore,
    private readonly content: ScrolledContent,
  ) {
    const { node, element } = core;
    const onHeld = (isHeld: boolean): void => node.setState('scrollbar-held', isHeld);
    node.clipsChildren = content.node.clipsChildren = true;
    node.setProcessors([
      ...node.processors,
      new ScrollbarInput(this, () => scrollbarsOf(this), onHeld),
      this.scroller,
      new ScrollKeys(this, this.scroller, (player) => node.states.includes(`player-${player}`)),
    ]);
    content.node.setProcessors([
      ...content.node.processors,
      { reveal: (rect) => this.scroller.show(rect) },
    ]);
    // A press anywhere inside catches a glide.
    element.addEventListener('hud-pointer', ({ phase }) => {
      if (phase === 'down') this.scroller.stop();
    });
  }

  get view(): Rect {
    return this.content.view();
  }

  get barArea(): Rect {
    return this.content.barArea?.() ?? maskOf(this.core.node);
  }

  get position(): Point {
    return this.content.node.scroll;
  }

  get limit(): Point {
    const { view } = this;
    const { width, height } = this.content.size() ?? view;
    // Sums of fractions must not leave a view with a sliver to scroll.
    const beyond = (excess: number): number => (excess > 0.01 ? excess : 0);
    return { x: beyond(width - view.width), y: beyond(height - view.height) };
  }

  get animator(): Animator | undefined {
    return this.core.node.scene?.animator;
  }

  get rtl(): boolean {
    return this.core.node.rtl;
  }

  /** Whether focus has somewhere to go inside it, and so will scroll it without stopping on it. */
  get holdsFocusable(): boolean {
    return this.content.node.children.some((child) => findIn(child, isFocusable));
  }

  canOuterMove(delta: Point): boolean {
    return !!closest(this.core.node.parent, ({ processors }) =>
      processors.some((processor) => processor instanceof Scroller && processor.destination(delta)),
    );
  }

  scrollTo({ x, y }: Point): void {
    const values = { x: this.#mirrored(x), y };
    this.isScrolling = true;
    for (const axis of ['x', 'y'] as const) {
      if (values[axis] !== this.#wanted(axis))
        this.core.edit(PROPERTIES[axis], values[axis], false);
    }
    this.isScrolling = false;
  }

  /** Call when a scroll property has changed. A position that is given ends a glide. */
  positionChanged(): void {
    if (!this.isScrolling) this.scroller.stop();
    this.refresh();
  }

  /** Call when the size, the content or the direction has changed. */
  refresh(): void {
    const { node } = this.content;
    const { limit } = this;
    const along = clamp(this.#wanted('x'), 0, limit.x);
    const [x, y] = [this.#mirrored(along), clamp(this.#wanted('y'), 0, limit.y)];
    if (along !== this.#wanted('x') || y !== this.#wanted('y'))
      this.core.node.scene?.pipeline.schedule(this);
    if (x === node.scroll.x && y === node.scroll.y) return;
    node.scroll = x === 0 && y === 0 ? ORIGIN : { x, y };
    node.invalidate('transform');
    this.core.node.invalidate('paint');
  }

  /** Once layout has had its say, a position beyond the limits is brought back to them for good. */
  run(): void {
    const { scene, layout } = this.core.node;
    if (!scene || !layout.hasBox || !this.content.size()) return;
    if (!scene.layout.isDirty) this.scrollTo(this.position);
    else if (scene.isShowing) scene.pipeline.schedule(this);
  }

  paintBars(painter: Painter): void {
    for (const { thumb } of scrollbarsOf(this))
      painter.box(thumb, pieceLook(this.core.node, 'scrollbar'));
  }

  /** `scrollX` counts from the side where lines start, and a position from the left. */
  #mirrored(x: number): number {
    return this.rtl ? Math.max(0, this.limit.x - x) : x;
  }

  #wanted(axis: 'x' | 'y'): number {
    return (this.core.values.current[PROPERTIES[axis]] as number | undefined) ?? 0;
  }
}
