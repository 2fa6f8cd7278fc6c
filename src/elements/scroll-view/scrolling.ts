import type { Animator } from '../../core/animation/animator.js';
import { ORIGIN, type Point, type Size } from '../../core/geometry/rect.js';
import { isFocusable } from '../../core/input/focus-order.js';
import { ScrollKeys } from '../../core/input/scroll-keys.js';
import { type Scrollbar, ScrollbarInput, scrollbarsOf } from '../../core/input/scrollbars.js';
import { type Scrollable, Scroller } from '../../core/input/scroller.js';
import type { Painter } from '../../core/paint/painter.js';
import { clamp } from '../../core/support/basics.js';
import { findIn } from '../../core/tree/ancestry.js';
import type { Task } from '../../core/tree/pipeline.js';
import { pieceLook } from '../../core/tree/styling.js';
import type { WidgetCore } from '../base/widget-core.js';

const PROPERTIES = { x: 'scrollX', y: 'scrollY' } as const;

/** Makes a widget a view of larger content, at the place that its `scrollX` and `scrollY` give. */
export class Scrolling implements Scrollable, Task {
  readonly scroller = new Scroller(this);

  constructor(
    private readonly core: WidgetCore,
    private readonly contentSize: () => Size,
  ) {
    const { node, element } = core;
    const onHeld = (isHeld: boolean): void => node.setState('scrollbar-held', isHeld);
    node.clipsChildren = true;
    node.setProcessors([
      ...node.processors,
      new ScrollbarInput(this, () => this.#bars, onHeld),
      this.scroller,
      new ScrollKeys(this, this.scroller, (player) => node.states.includes(`player-${player}`)),
    ]);
    // A press anywhere inside catches a glide.
    element.addEventListener('hud-pointer', ({ phase }) => {
      if (phase === 'down') this.scroller.stop();
    });
  }

  get view(): Size {
    return this.core.node.layout;
  }

  get position(): Point {
    return this.core.node.scroll;
  }

  get limit(): Point {
    const { view } = this;
    const content = this.contentSize();
    // Sums of fractions must not leave a view with a sliver to scroll.
    const beyond = (excess: number): number => (excess > 0.01 ? excess : 0);
    return { x: beyond(content.width - view.width), y: beyond(content.height - view.height) };
  }

  get animator(): Animator | undefined {
    return this.core.node.scene?.animator;
  }

  get canScroll(): boolean {
    return this.limit.x + this.limit.y > 0;
  }

  /** Whether focus has somewhere to go inside it, and so will scroll it without stopping on it. */
  get holdsFocusable(): boolean {
    return this.core.node.children.some((child) => findIn(child, isFocusable));
  }

  get #bars(): Scrollbar[] {
    return scrollbarsOf(this, this.core.node.rtl);
  }

  scrollTo(position: Point): void {
    for (const axis of ['x', 'y'] as const) {
      if (position[axis] !== this.#wanted(axis))
        this.core.edit(PROPERTIES[axis], position[axis], false);
    }
  }

  /** Call when the size, the content or a scroll property has changed. */
  refresh(): void {
    const { node } = this.core;
    const { limit } = this;
    const [x, y] = [clamp(this.#wanted('x'), 0, limit.x), clamp(this.#wanted('y'), 0, limit.y)];
    if (x !== this.#wanted('x') || y !== this.#wanted('y')) node.scene?.pipeline.schedule(this);
    if (x === node.scroll.x && y === node.scroll.y) return;
    node.scroll = x === 0 && y === 0 ? ORIGIN : { x, y };
    node.invalidate('transform');
    node.invalidate('paint');
  }

  /** Once layout has had its say, a position beyond the limits is brought back to them for good. */
  run(): void {
    const { scene, layout } = this.core.node;
    if (!scene || !layout.hasBox) return;
    if (!scene.layout.isDirty) this.scrollTo(this.position);
    else if (scene.isShowing) scene.pipeline.schedule(this);
  }

  paintBars(painter: Painter): void {
    for (const { thumb } of this.#bars) painter.box(thumb, pieceLook(this.core.node, 'scrollbar'));
  }

  #wanted(axis: 'x' | 'y'): number {
    return (this.core.values.current[PROPERTIES[axis]] as number | undefined) ?? 0;
  }
}
