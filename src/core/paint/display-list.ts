import { isEmpty, type Rect, sameRect } from '../geometry/rect.js';
import type { DrawItem } from './draw-item.js';

/** What a renderer is given. It may draw everything, or only what changed. */
export interface Frame {
  /** Everything on the stage, back to front. */
  readonly items: readonly DrawItem[];
  /** The items whose bounds overlap a rectangle of device pixels, back to front. */
  itemsIn(rect: Rect): DrawItem[];
  /** The items that are new, different or gone, and that show or showed. */
  readonly changed: readonly DrawItem[];
  /** The device pixels that those cover and covered. The rectangles may overlap. */
  readonly damage: readonly Rect[];
}

/** The stage's draw items in order, and what has become of them since the last frame. */
export class DisplayList {
  #items: readonly DrawItem[] = [];
  /** Left, top, right and bottom of each item, packed so that a search touches little memory. */
  #sides = new Int32Array(0);
  #changed: DrawItem[] = [];

  /** Whether the next frame has anything to draw. */
  get hasChanges(): boolean {
    return this.#changed.length > 0;
  }

  touch(item: DrawItem): void {
    if (item.isChanged) return;
    item.isChanged = true;
    this.#changed.push(item);
  }

  reorder(items: readonly DrawItem[]): void {
    const previous = this.#items;
    const kept = new Uint8Array(previous.length);
    let frontmost = -1;
    items.forEach((item, index) => {
      const wasHere = previous[item.index] === item;
      if (wasHere) kept[item.index] = 1;
      // Of any two items that swapped, this finds the one now in front.
      if (!wasHere || item.index < frontmost) this.touch(item);
      else frontmost = item.index;
      item.index = index;
    });
    previous.forEach((item, index) => {
      if (kept[index]) return;
      item.index = -1;
      this.touch(item);
    });
    this.#items = items;
    this.#sides = new Int32Array(items.length * 4);
    for (const item of items) this.#pack(item);
  }

  takeFrame(): Frame {
    const changed: DrawItem[] = [];
    const damage: Rect[] = [];
    for (const item of this.#changed) {
      const before = item.bounds;
      const after = item.measure();
      item.bounds = after;
      item.isChanged = false;
      if (item.index >= 0) this.#pack(item);
      if (!isEmpty(before)) damage.push(before);
      if (!isEmpty(after) && !sameRect(before, after)) damage.push(after);
      if (!isEmpty(before) || !isEmpty(after)) changed.push(item);
    }
    this.#changed = [];
    return { items: this.#items, itemsIn: (rect) => this.#itemsIn(rect), changed, damage };
  }

  #pack({ index, bounds: { x, y, width, height } }: DrawItem): void {
    const sides = this.#sides;
    sides[index * 4] = x;
    sides[index * 4 + 1] = y;
    sides[index * 4 + 2] = x + width;
    sides[index * 4 + 3] = y + height;
  }

  /** Empty bounds lie at the canvas's corner, where they overlap nothing. */
  #itemsIn({ x: left, y: top, width, height }: Rect): DrawItem[] {
    const sides = this.#sides;
    const right = left + width;
    const bottom = top + height;
    const found: DrawItem[] = [];
    for (let at = 0; at < sides.length; at += 4) {
      if (sides[at + 1]! >= bottom || sides[at + 3]! <= top) continue;
      if (sides[at]! < right && sides[at + 2]! > left) found.push(this.#items[at / 4]!);
    }
    return found;
  }
}
