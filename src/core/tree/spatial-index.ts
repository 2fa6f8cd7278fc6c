import { transformRect } from '../geometry/matrix.js';
import type { Point } from '../geometry/rect.js';
import type { WidgetNode } from './node.js';

/** Children from back to front, without popups, which come after all scenes. */
export function inDrawOrder({ children }: WidgetNode): readonly WidgetNode[] {
  if (!children.some((child) => child.values.z !== 0 || child.lift)) return children;
  return children.filter((child) => !child.lift).sort((a, b) => a.values.z - b.values.z);
}

/** Left, top, right and bottom. */
export type Sides = ArrayLike<number>;

/** Neighbours in the tree tend to be neighbours on screen, so this many are ruled out together. */
const BLOCK = 32;

function meets(boxes: Float32Array, index: number, area: Sides): boolean {
  const at = index * 4;
  const isLevel = boxes[at + 1]! <= area[3]! && boxes[at + 3]! >= area[1]!;
  return isLevel && boxes[at]! <= area[2]! && boxes[at + 2]! >= area[0]!;
}

/**
 * The widgets that a scene shows, back to front, with their boxes in device pixels. The boxes are
 * packed in one array, so a search through ten thousand takes microseconds. A subtree is one run,
 * and each popup has its own after the scene's.
 */
export class SpatialIndex {
  #nodes: WidgetNode[] = [];
  #sides = new Float32Array(0);
  /** For each block of slots, sides round every place where its boxes have been. */
  #blocks = new Float32Array(0);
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
    return this.seek([x, y, x, y], end - 1, -1, -1);
  }

  /** The first slot from `start`, going by `step`, whose box meets an area; else `end`. */
  seek(area: Sides, start: number, end: number, step: 1 | -1): number {
    const { sides } = this;
    let slot = start;
    while ((end - slot) * step > 0) {
      const block = Math.floor(slot / BLOCK);
      const next = step > 0 ? (block + 1) * BLOCK : block * BLOCK - 1;
      if (!meets(this.#blocks, block, area)) slot = next;
      for (; slot !== next && slot !== end; slot += step) if (meets(sides, slot, area)) return slot;
    }
    return end;
  }

  #refresh(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const { scene } = this.root;
    this.#collect(this.root);
    for (const popup of scene?.pipeline.popups ?? []) {
      if (popup.scene === scene) this.#collect(popup);
    }
    this.#sides = new Float32Array(this.#nodes.length * 4);
    this.#blocks = new Float32Array(Math.ceil(this.#nodes.length / BLOCK) * 4).map((_, side) =>
      side % 4 < 2 ? Infinity : -Infinity,
    );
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
    this.#writeSide(slot, 0, x);
    this.#writeSide(slot, 1, y);
    this.#writeSide(slot, 2, x + width);
    this.#writeSide(slot, 3, y + height);
  }

  #writeSide(slot: number, side: number, place: number): void {
    const at = Math.floor(slot / BLOCK) * 4 + side;
    this.#sides[slot * 4 + side] = place;
    if (side < 2 ? place < this.#blocks[at]! : place > this.#blocks[at]!) this.#blocks[at] = place;
  }
}
