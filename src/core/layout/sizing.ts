import type { Edges, Rect } from '../geometry/rect.js';
import { clamp } from '../support/basics.js';
import { type AutoLength, resolveSize } from '../values/length.js';
import type { Context } from './arranger.js';
import { contentHeight, fitContent } from './content-size.js';
import type { LayoutNode } from './layout-node.js';
import { pass } from './pass.js';

export const X = 0;
export const Y = 1;
export type Axis = typeof X | typeof Y;

/** What a percentage is of; `undefined` while that is not known. */
export type Whole = number | undefined;

export function edgeSum(edges: Edges, axis: Axis): number {
  return axis === X ? edges.left + edges.right : edges.top + edges.bottom;
}

/** The rectangle that the node's `relative-to` names, unless that is its parent. */
export function sceneFrame(node: LayoutNode): Rect | undefined {
  const { relativeTo } = node.host.values;
  if (relativeTo === 'parent') return undefined;
  const { sceneSize, visible, safeArea } = pass.frames;
  if (relativeTo === 'scene') return { ...sceneSize, x: 0, y: 0 };
  return relativeTo === 'viewport' ? visible : safeArea;
}

/** One of the node's sizes in units. `whole` is its parent's, which `relative-to` may replace. */
export function resolve(
  node: LayoutNode,
  axis: Axis,
  size: AutoLength,
  whole: Whole,
): number | undefined {
  if (typeof size === 'number') return size;
  if (size === 'auto') return undefined;
  return resolveSize(size, sceneFrame(node)?.[axis === X ? 'width' : 'height'] ?? whole);
}

export function sizeProperty(node: LayoutNode, axis: Axis): AutoLength {
  return axis === X ? node.host.values.width : node.host.values.height;
}

export function insetSum(node: LayoutNode, axis: Axis): number {
  return edgeSum(node.arranger.insets(node), axis);
}

export function innerSize(node: LayoutNode, axis: Axis, size: number): number {
  return Math.max(0, size - insetSum(node, axis));
}

/** Holds a size between the node's minimum and maximum. */
export function limit(node: LayoutNode, axis: Axis, size: number, whole: Whole): number {
  const { values } = node.host;
  const min = resolve(node, axis, axis === X ? values.minWidth : values.minHeight, whole) ?? 0;
  const max = resolve(node, axis, axis === X ? values.maxWidth : values.maxHeight, whole);
  return clamp(size, Math.max(min, insetSum(node, axis)), max ?? Infinity);
}

/** The node's `width` or `height` within its limits; `undefined` if it acts as `auto`. */
export function givenSize(node: LayoutNode, axis: Axis, whole: Whole): number | undefined {
  const size = resolve(node, axis, sizeProperty(node, axis), whole);
  return size === undefined ? size : limit(node, axis, size, whole);
}

/** The `auto` width in `room`, before its own limits. */
export function autoWidth(node: LayoutNode, room: number, context: Context): number {
  const ratio = node.host.values.aspectRatio;
  if (ratio && context.height !== undefined) return context.height * ratio;
  const width = fitContent(node, room, context);
  return ratio ? limitThroughRatio(node, width, context.wholeHeight) : width;
}

/** Holds a width between the limits of the height, as they carry over through the ratio. */
export function limitThroughRatio(node: LayoutNode, width: number, wholeHeight: Whole): number {
  const ratio = node.host.values.aspectRatio!;
  const min = limit(node, Y, 0, wholeHeight) * ratio;
  return clamp(width, min, limit(node, Y, Infinity, wholeHeight) * ratio);
}

/** The `auto` height at a width, before its limits. */
export function autoHeight(node: LayoutNode, width: number, wholeHeight: Whole): number {
  const ratio = node.host.values.aspectRatio;
  return ratio ? width / ratio : contentHeight(node, width, wholeHeight);
}
