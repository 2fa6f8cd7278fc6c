import { PackedBoxes } from '../geometry/packed-boxes.js';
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
  #boxes = new PackedBoxes(0);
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
    this.#boxes = new PackedBoxes(items.length);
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

  #pack({ index, bounds }: DrawItem): void {
    if (isEmpty(bounds)) this.#boxes.clear(index);
    else this.#boxes.write(index, bounds);
  }

  #itemsIn({ x, y, width, height }: Rect): DrawItem[] {
    // Bounds are whole pixels, so half a pixel leaves out those that only touch it.
    const area = [x + 0.5, y + 0.5, x + width - 0.5, y + height - 0.5];
    const end = this.#items.length;
    const found: DrawItem[] = [];
    let index = this.#boxes.seek(area, 0, end, 1);
    for (; index < end; index = this.#boxes.seek(area, index + 1, end, 1))
      found.push(this.#items[index]!);
    return found;
  }
}
