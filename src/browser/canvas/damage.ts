import {
  encloses,
  fromSides,
  inflate,
  intersection,
  isEmpty,
  overlaps,
  type Rect,
  union,
} from '../../core/geometry/rect.js';
import type { DrawItem } from '../../core/paint/draw-item.js';
import { indivisiblePixels } from './indivisible.js';

/** Past this many rectangles, finding what each holds costs more than drawing their union. */
const MAX_RECTS = 32;

function area({ width, height }: Rect): number {
  return width * height;
}

function boundsOf(rects: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return fromSides(left, top, right, bottom);
}

/** Adds a rectangle, joined with each that it is no dearer to draw together with. */
function addMerged(rects: Rect[], added: Rect): void {
  const index = rects.findIndex((rect) => area(union(rect, added)) <= area(rect) + area(added));
  if (index < 0) rects.push(added);
  else addMerged(rects, union(rects.splice(index, 1)[0]!, added));
}

/** A clip that only touches a shape's side counts as crossing it, hence the extra pixel. */
function growOverIndivisibles(start: Rect, items: readonly DrawItem[], canvas: Rect): Rect {
  let rect = start;
  for (let before: Rect | undefined; rect !== before;) {
    before = rect;
    for (const item of items) {
      const { bounds } = item;
      if (!overlaps(bounds, rect) || isEmpty(bounds)) continue;
      for (const pixels of indivisiblePixels(item, encloses(rect, bounds))) {
        if (overlaps(pixels, rect)) rect = union(rect, intersection(inflate(pixels, 1), canvas));
      }
    }
  }
  return rect;
}

/** The rectangles to draw again, so that the picture comes out exactly as if all of it were. */
export function planDamage(
  damage: readonly Rect[],
  items: readonly DrawItem[],
  canvas: Rect,
): Rect[] {
  let merged: Rect[] = [];
  for (const rect of damage) {
    addMerged(merged, rect);
    if (merged.length <= MAX_RECTS) continue;
    merged = [boundsOf(damage)];
    break;
  }
  const planned: Rect[] = [];
  let total = 0;
  for (const rect of merged) {
    if (planned.some((earlier) => encloses(earlier, rect))) continue;
    const grown =
      area(rect) > 0.7 * area(canvas) ? canvas : growOverIndivisibles(rect, items, canvas);
    total += area(grown);
    if (total >= area(canvas)) return [canvas];
    planned.push(grown);
  }
  return planned;
}
