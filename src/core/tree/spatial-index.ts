import { transformRect } from '../geometry/matrix.js';
import { PackedBoxes } from '../geometry/packed-boxes.js';
import type { Point } from '../geometry/rect.js';
import type { WidgetNode } from './node.js';

/** Children from back to front, without popups, which come after all scenes. */
export function inDrawOrder({ children }: WidgetNode): readonly WidgetNode[] {
  if (!children.some((child) => child.values.z !== 0 || child.lift)) return children;
  return children.filter((child) => !child.lift).sort((a, b) => a.values.z - b.values.z);
}

/**
 * The widgets that a scene shows, back to front, with their boxes in device pixels. A subtree is
 * one run, and each popup has its own after the scene's.
 */
export class SpatialIndex {
  #nodes: WidgetNode[] = [];
  #boxes = new PackedBoxes(0);
  #isStale = true;

  constructor(private readonly root: WidgetNode) {}

  get nodes(): readonly WidgetNode[] {
    this.#refresh();
    return this.#nodes;
  }

  /** A box for each of `nodes`. */
  get boxes(): PackedBoxes {
    this.#refresh();
    return this.#boxes;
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
    return this.boxes.seek([x, y, x, y], end - 1, -1, -1);
  }

  #refresh(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const { scene } = this.root;
    this.#collect(this.root);
    for (const popup of scene?.pipeline.popups ?? []) {
      if (popup.scene === scene) this.#collect(popup);
    }
    this.#boxes = new PackedBoxes(this.#nodes.length);
    for (const node of this.#nodes) this.#write(node);
  }

  #collect(node: WidgetNode): void {
    if (node.values.hidden) return;
    node.slot = this.#nodes.push(node) - 1;
    for (const child of inDrawOrder(node)) this.#collect(child);
    node.slotEnd = this.#nodes.length;
  }

  #write({ pose, box, slot }: WidgetNode): void {
    this.#boxes.write(slot, transformRect(pose.matrix, box));
  }
}
