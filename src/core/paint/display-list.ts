import { isEmpty, type Rect, sameRect } from '../geometry/rect.js';
import type { DrawItem } from './draw-item.js';

/** What a renderer is given. It may draw everything, or only what changed. */
export interface Frame {
  /** Everything on the stage, back to front. */
  readonly items: readonly DrawItem[];
  /** The items that are new, different or gone, and that show or showed. */
  readonly changed: readonly DrawItem[];
  /** The device pixels that those cover and covered. The rectangles may overlap. */
  readonly damage: readonly Rect[];
}

/** The stage's draw items in order, and what has become of them since the last frame. */
export class DisplayList {
  #items: readonly DrawItem[] = [];
  #changed: DrawItem[] = [];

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
  }

  takeFrame(): Frame {
    const changed: DrawItem[] = [];
    const damage: Rect[] = [];
    for (const item of this.#changed) {
      const before = item.bounds;
      const after = item.measure();
      item.bounds = after;
      item.isChanged = false;
      if (!isEmpty(before)) damage.push(before);
      if (!isEmpty(after) && !sameRect(before, after)) damage.push(after);
      if (!isEmpty(before) || !isEmpty(after)) changed.push(item);
    }
    this.#changed = [];
    return { items: this.#items, changed, damage };
  }
}
