import { EMPTY_RECT, type Size } from '../geometry/rect.js';
import { resolveSize } from '../values/length.js';
import type { LayoutNode } from './layout-node.js';
import { parseMargin } from './margin.js';
import { type Axis, X, Y } from './sizing.js';

/** How far the children of a scrolling widget reach. */
export class Extent {
  size: Size = EMPTY_RECT;
  /** Whether every child must be looked at again. */
  isStale = true;
  /** By axis. While the child that reaches farthest stays put, a change costs no search. */
  readonly #farthest: (LayoutNode | undefined)[] = [];
  readonly #reach = [0, 0];

  constructor(private readonly node: LayoutNode) {}

  /** A hidden widget is not laid out, and meanwhile must not hold on to a child that has gone. */
  forgetChildren(): void {
    this.#farthest.length = 0;
    this.isStale = true;
  }

  /** Takes in the children that may have changed, and tells the host if the extent did. */
  update(changed: readonly LayoutNode[]): void {
    const { host } = this.node;
    const width = this.#updateAxis(X, changed);
    const height = this.#updateAxis(Y, changed);
    this.isStale = false;
    if (width === this.size.width && height === this.size.height) return;
    this.size = { width, height };
    host.extentChanged();
  }

  #updateAxis(axis: Axis, changed: readonly LayoutNode[]): number {
    const farthest = this.#farthest[axis];
    const hasShrunk = farthest && this.#reachOf(farthest, axis) < this.#reach[axis]!;
    if (this.isStale || hasShrunk) {
      this.#farthest[axis] = undefined;
      this.#reach[axis] = 0;
      changed = this.node.children;
    }
    for (const child of changed) {
      const reach = this.#reachOf(child, axis);
      if (reach <= this.#reach[axis]!) continue;
      this.#farthest[axis] = child;
      this.#reach[axis] = reach;
    }
    return this.#reach[axis]!;
  }

  #reachOf(child: LayoutNode, axis: Axis): number {
    const { node } = this;
    const { hidden, margin } = child.host.values;
    if (hidden || child.parent !== node) return 0;
    const side = axis === X ? 'right' : 'bottom';
    const end = axis === X ? child.x + child.width : child.y + child.height;
    const padding = node.arranger.flows ? node.arranger.insets(node) : node.host.padding;
    return (
      end + padding[side] + (resolveSize(margin ? parseMargin(margin)[side] : 0, node.width) ?? 0)
    );
  }
}
