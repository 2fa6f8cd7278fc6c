import { isPercent } from '../values/length.js';
import { alignIn, alignmentOf, fillsRoom, type FlowValues, marginsOf, widthIn } from './flow.js';
import type { Position } from './alignment.js';
import type { Edges, Rect } from '../geometry/rect.js';
import type { LayoutNode } from './layout-node.js';
import {
  autoHeight,
  type Axis,
  givenSize,
  limit,
  limitThroughRatio,
  sizeProperty,
  type Whole,
  X,
  Y,
} from './sizing.js';
import type { TrackItem } from './track.js';

export interface ItemAlignment extends FlowValues {
  readonly justifyItems: Position;
}

function alignmentOn(child: LayoutNode, axis: Axis): string {
  const grid = child.parent!.host.values as ItemAlignment;
  return axis === X ? grid.justifyItems : alignmentOf(child, grid);
}

/** The child's height in an area, if that does not depend on its width. */
function definiteHeight(
  child: LayoutNode,
  areaWidth: Whole,
  areaHeight: Whole,
): number | undefined {
  const alignment = alignmentOn(child, Y);
  const margins = marginsOf(child, Y, areaWidth, false);
  // A ratio gives way only to a stretch that is asked for by name, or that can give it its width.
  const { aspectRatio, width } = child.host.values;
  const fillsAcross = fillsRoom(child, X, alignmentOn(child, X), marginsOf(child, X, 0, false));
  const hasWidth = areaWidth !== undefined && (fillsAcross || width !== 'auto');
  const mayStretch = alignment === 'stretch' || !aspectRatio || !hasWidth;
  return areaHeight !== undefined && mayStretch && fillsRoom(child, Y, alignment, margins)
    ? limit(child, Y, areaHeight - margins.total, areaHeight)
    : givenSize(child, Y, areaHeight);
}

function usedWidth(child: LayoutNode, areaWidth: number, areaHeight: Whole): number {
  const { aspectRatio } = child.host.values;
  const alignment = alignmentOn(child, X);
  const margins = marginsOf(child, X, areaWidth, false);
  const room = areaWidth - margins.total;
  const height = definiteHeight(child, areaWidth, areaHeight);
  const keepsRatio = aspectRatio && alignment !== 'stretch';
  if (!fillsRoom(child, X, alignment, margins) || (keepsRatio && height !== undefined)) {
    return widthIn(child, room, areaWidth, areaHeight, height);
  }
  const width = keepsRatio ? limitThroughRatio(child, room, areaHeight) : room;
  return limit(child, X, width, areaWidth);
}

/** A child with a size of its own cannot be made smaller; any other can, down to its minimum. */
function canShrink(child: LayoutNode, axis: Axis): boolean {
  const size = sizeProperty(child, axis);
  return size === 'auto' || (isPercent(size) && child.host.values.relativeTo === 'parent');
}

/** What a child asks of its columns. `areaHeight` is that of its rows, where they are known. */
export function widthRequest(child: LayoutNode, areaHeight: Whole): TrackItem['size'] {
  const margins = marginsOf(child, X, 0, false).total;
  const height = definiteHeight(child, undefined, areaHeight);
  return (kind) => {
    if (kind === 'least' && canShrink(child, X)) return limit(child, X, 0, undefined) + margins;
    return widthIn(child, kind === 'max' ? Infinity : 0, undefined, areaHeight, height) + margins;
  };
}

/** What a child asks of its rows. */
export function heightRequest(child: LayoutNode, areaWidth: number): TrackItem['size'] {
  const margins = marginsOf(child, Y, areaWidth, false).total;
  return (kind) => {
    if (kind === 'least' && canShrink(child, Y)) return limit(child, Y, 0, undefined) + margins;
    const height =
      givenSize(child, Y, undefined) ??
      autoHeight(child, usedWidth(child, areaWidth, undefined), undefined);
    return limit(child, Y, height, undefined) + margins;
  };
}

/** Places a child in its area, which is measured from where the grid's content starts. */
export function placeInArea(child: LayoutNode, area: Rect, insets: Edges): void {
  const grid = child.parent!;
  const { rtl } = grid.host;
  const width = usedWidth(child, area.width, area.height);
  const definite = definiteHeight(child, area.width, area.height);
  const height = definite ?? limit(child, Y, autoHeight(child, width, area.height), area.height);
  const offset = (axis: Axis, room: number, size: number): number => {
    const margins = marginsOf(child, axis, area.width, axis === X && rtl);
    return alignIn(room, size, margins, alignmentOn(child, axis));
  };
  const x = area.x + offset(X, area.width, width);
  child.place(
    rtl ? grid.width - insets.right - x - width : insets.left + x,
    insets.top + area.y + offset(Y, area.height, height),
    width,
    height,
    definite !== undefined || !!child.host.values.aspectRatio,
    area.height,
  );
}
