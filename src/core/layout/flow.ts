import { expected } from '../errors.js';
import { splitWords } from '../support/basics.js';
import { memoize } from '../support/bounded-cache.js';
import { type Length, resolveLength, resolveSize, toLength } from '../values/length.js';
import { type Distribution, type Position, spaceBefore, stretches } from './alignment.js';
import type { Placement } from './host.js';
import type { LayoutNode } from './layout-node.js';
import { parseMargin } from './margin.js';
import { autoWidth, type Axis, givenSize, limit, type Whole, X, Y } from './sizing.js';

/** One length for both axes, or text with the gap between rows and then between columns. */
export type Gap = number | string;

/** The properties that stacks and grids share. */
export interface FlowValues extends Placement {
  readonly gap: Gap | undefined;
  readonly padding: string | undefined;
  readonly justifyContent: Distribution;
  readonly alignContent: Distribution;
  readonly alignItems: Position;
}

/** Gives the gaps by axis. */
export const parseGap = memoize((text): readonly Length[] => {
  const gaps = splitWords(text).map(toLength);
  const isValid = gaps.every((gap) => gap !== undefined && resolveLength(gap, 1) >= 0);
  if (isValid && (gaps.length === 1 || gaps.length === 2)) return [gaps.at(-1)!, gaps[0]!];
  throw expected('one gap of 0 or more, or one for rows and one for columns, such as "8 16"');
});

export function gapOf({ gap = 0 }: FlowValues, axis: Axis, whole: Whole): number {
  return typeof gap === 'number' ? gap : (resolveSize(parseGap(gap)[axis]!, whole) ?? 0);
}

export function shownChildren(node: LayoutNode): LayoutNode[] {
  return node.children.filter((child) => !child.host.values.hidden);
}

export function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

export function gapsBetween(things: readonly unknown[], gap: number): number {
  return gap * Math.max(0, things.length - 1);
}

export function largest<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((most, item) => Math.max(most, amount(item)), 0);
}

/** A child's two margins on an axis, in the order of the flow. */
export interface AxisMargins {
  readonly before: number;
  readonly total: number;
  readonly isAutoBefore: boolean;
  readonly autoCount: number;
}

const NO_MARGINS: AxisMargins = { before: 0, total: 0, isAutoBefore: false, autoCount: 0 };

/** Percentages are of `wholeWidth` on both axes, as in CSS. */
export function marginsOf(
  node: LayoutNode,
  axis: Axis,
  wholeWidth: Whole,
  isBackward: boolean,
): AxisMargins {
  const { margin } = node.host.values;
  if (!margin) return NO_MARGINS;
  const margins = parseMargin(margin);
  const sides = axis === X ? [margins.left, margins.right] : [margins.top, margins.bottom];
  if (isBackward) sides.reverse();
  const units = sides.map((side) => resolveSize(side, wholeWidth) ?? 0);
  return {
    before: units[0]!,
    total: units[0]! + units[1]!,
    isAutoBefore: sides[0] === 'auto',
    autoCount: sides.filter((side) => side === 'auto').length,
  };
}

export function alignmentOf(child: LayoutNode, parent: FlowValues): string {
  const { alignSelf } = child.host.values;
  return alignSelf === 'auto' ? parent.alignItems : alignSelf;
}

/** Whether a child takes its size on an axis from the room that it is given. */
export function fillsRoom(
  child: LayoutNode,
  axis: Axis,
  alignment: string,
  margins: AxisMargins,
): boolean {
  const { width, height } = child.host.values;
  return (axis === X ? width : height) === 'auto' && stretches(alignment) && !margins.autoCount;
}

/** Where a child starts in `room`, along the flow. Auto margins come before its alignment. */
export function alignIn(
  room: number,
  size: number,
  margins: AxisMargins,
  alignment: string,
  isReversed = false,
): number {
  const free = room - size - margins.total;
  if (!margins.autoCount) return margins.before + spaceBefore(alignment, free, 1, isReversed);
  if (free < 0) return margins.before + (isReversed ? free : 0);
  return margins.before + (margins.isAutoBefore ? free / margins.autoCount : 0);
}

/** The width of a child that nothing stretches. `height` is its own, if that is definite. */
export function widthIn(
  child: LayoutNode,
  room: number,
  wholeWidth: Whole,
  wholeHeight: Whole,
  height = givenSize(child, Y, wholeHeight),
): number {
  return (
    givenSize(child, X, wholeWidth) ??
    limit(child, X, autoWidth(child, room, { height, wholeWidth, wholeHeight }), wholeWidth)
  );
}
