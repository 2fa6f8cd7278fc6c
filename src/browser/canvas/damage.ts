import {
  areaOf,
  encloses,
  fromSides,
  intersection,
  overlaps,
  type Rect,
  sameRect,
  union,
} from '../../core/geometry/rect.js';
import type { Frame } from '../../core/paint/display-list.js';
import type { DrawItem } from '../../core/paint/draw-item.js';
import { widenForItem } from './indivisible.js';

/** Past this many rectangles, finding what each holds costs more than drawing their union. */
const MAX_RECTS = 32;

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
  const index = rects.findIndex(
    (rect) => overlaps(rect, added) && areaOf(union(rect, added)) <= areaOf(rect) + areaOf(added),
  );
  if (index < 0) rects.push(added);
  else addMerged(rects, union(rects.splice(index, 1)[0]!, added));
}

/** A rectangle to draw again, and what lies in it. */
export interface Patch {
  readonly rect: Rect;
  readonly items: readonly DrawItem[];
}

export function patchOf(rect: Rect, frame: Frame): Patch {
  return { rect, items: frame.itemsIn(rect) };
}

function growOverIndivisibles(start: Rect, frame: Frame, canvas: Rect): Patch {
  let patch = patchOf(start, frame);
  for (;;) {
    const rect = intersection(patch.items.reduce(widenForItem, patch.rect), canvas);
    if (sameRect(rect, patch.rect)) return patch;
    patch = patchOf(rect, frame);
  }
}

/** Joins a frame's damage into a few rectangles, which may overlap. */
export function mergeRects(damage: readonly Rect[]): Rect[] {
  const merged: Rect[] = [];
  for (const rect of damage) {
    addMerged(merged, rect);
    if (merged.length > MAX_RECTS) return [boundsOf(damage)];
  }
  return merged;
}

/** What to draw again, so that the picture comes out exactly as if all of it were. */
export function planDamage(frame: Frame, canvas: Rect): Patch[] {
  const planned: Patch[] = [];
  let total = 0;
  for (const rect of mergeRects(frame.damage)) {
    if (planned.some((earlier) => encloses(earlier.rect, rect))) continue;
    if (areaOf(rect) > 0.7 * areaOf(canvas)) return [patchOf(canvas, frame)];
    const patch = growOverIndivisibles(rect, frame, canvas);
    total += areaOf(patch.rect);
    if (total >= areaOf(canvas)) return [patchOf(canvas, frame)];
    planned.push(patch);
  }
  return planned;
}
