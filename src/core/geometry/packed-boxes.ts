import type { Rect } from './rect.js';

/** Left, top, right and bottom. */
export type Sides = ArrayLike<number>;

/** Neighbours in the tree tend to be neighbours on screen, so this many are ruled out together. */
const BLOCK = 32;

function meets(boxes: Float32Array, index: number, area: Sides): boolean {
  const at = index * 4;
  const isLevel = boxes[at + 1]! <= area[3]! && boxes[at + 3]! >= area[1]!;
  return isLevel && boxes[at]! <= area[2]! && boxes[at + 2]! >= area[0]!;
}

/** Sides that nothing meets, and that any box replaces as they grow. */
function nowhere(count: number): Float32Array {
  return new Float32Array(count * 4).map((_, side) => (side % 4 < 2 ? Infinity : -Infinity));
}

/** Boxes in one array, so that a search through ten thousand takes microseconds. */
export class PackedBoxes {
  /** Four for each slot. */
  readonly sides: Float32Array;
  /** For each block of slots, sides round every place where its boxes have been. */
  readonly #blocks: Float32Array;

  constructor(count: number) {
    this.sides = new Float32Array(count * 4);
    this.#blocks = nowhere(Math.ceil(count / BLOCK));
  }

  write(slot: number, { x, y, width, height }: Rect): void {
    this.#writeSide(slot, 0, x);
    this.#writeSide(slot, 1, y);
    this.#writeSide(slot, 2, x + width);
    this.#writeSide(slot, 3, y + height);
  }

  /** Leaves a slot with no box at all. */
  clear(slot: number): void {
    this.sides[slot * 4] = Infinity;
  }

  /** The first slot from `start`, going by `step`, whose box meets or touches an area; else `end`. */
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

  #writeSide(slot: number, side: number, place: number): void {
    const at = Math.floor(slot / BLOCK) * 4 + side;
    this.sides[slot * 4 + side] = place;
    if (side < 2 ? place < this.#blocks[at]! : place > this.#blocks[at]!) this.#blocks[at] = place;
  }
}
