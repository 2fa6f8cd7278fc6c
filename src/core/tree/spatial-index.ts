import { transformRect } from '../geometry/matrix.js';
import type { Point } from '../geometry/rect.js';
import type { WidgetNode } from './node.js';

/** Children from back to front. */
export function inDrawOrder({ children }: WidgetNode): readonly WidgetNode[] {
  const isLayered = children.some((child) => child.values.z !== 0);
  return isLayered ? children.toSorted((a, b) => a.values.z - b.values.z) : children;
}

/**
 * The widgets that a scene shows, back to front, with their boxes in device pixels. The boxes are
 * packed in one array, so a search through ten thousand takes microseconds. A subtree is one run.
 */
export class SpatialIndex {
  #nodes: WidgetNode[] = [];
  #sides = new Float32Array(0);
  #isStale = true;

  constructor(private readonly root: WidgetNode) {}

  get nodes(): readonly WidgetNode[] {
    this.#refresh();
    return this.#nodes;
  }

  /** Left, top, right and bottom for each of `nodes`. */
  get sides(): Float32Array {
    this.#refresh();
    return this.#sides;
  }

  /** It is built again when next it is searched, so a stage that nobody points at never pays. */
  invalidate(): void {
    this.#isStale = true;
    this.#nodes = [];
  }

  moved(node: WidgetNode): void {
    if (!this.#isStale && node.slot >= 0) this.#write(node);
  }

  /** The frontmost slot before `end` whose box holds the point, or -1. */
  slotAt({ x, y }: Point, end: number): number {
    const { sides } = this;
    for (let at = (end - 1) * 4; at >= 0; at -= 4) {
      if (sides[at + 1]! <= y && y <= sides[at + 3]! && sides[at]! <= x && x <= sides[at + 2]!) {
        return at / 4;
      }
    }
    return -1;
  }

  #refresh(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    this.#collect(this.root);
    this.#sides = new Float32Array(this.#nodes.length * 4);
    for (const node of this.#nodes) this.#write(node);
  }

  #collect(node: WidgetNode): void {
    if (node.values.hidden) return;
    node.slot = this.#nodes.push(node) - 1;
    for (const child of inDrawOrder(node)) this.#collect(child);
    node.slotEnd = this.#nodes.length;
  }

  #write({ pose, box, slot }: WidgetNode): void {
    const { x, y, width, height } = transformRect(pose.matrix, box);
    this.#sides[slot * 4] = x;
    this.#sides[slot * 4 + 1] = y;
    this.#sides[slot * 4 + 2] = x + width;
    this.#sides[slot * 4 + 3] = y + height;
  }
}
