import { EPSILON } from './content-size.js';
import { type AxisMargins, gapsBetween, sum } from './flow.js';
import type { LayoutNode } from './layout-node.js';
import { type Axis, insetSum, limit, type Whole } from './sizing.js';

/** A child of a stack. The main axis is the stack's direction, and the cross axis the other. */
export interface StackItem {
  readonly node: LayoutNode;
  readonly mainMargins: AxisMargins;
  readonly crossMargins: AxisMargins;
  readonly alignment: string;
  readonly isStretched: boolean;
  /** The cross size, if it is known before the main size. */
  readonly definiteCross: number | undefined;
  /** Whether the base is given, rather than found from the content. */
  readonly hasDefiniteBase: boolean;
  /** The main size before limits, growing and shrinking. */
  readonly base: number;
  main: number;
}

function outerMain(item: StackItem): number {
  return item.main + item.mainMargins.total;
}

export function lineLength(line: readonly StackItem[], gap: number): number {
  return sum(line, outerMain) + gapsBetween(line, gap);
}

export function breakLines(items: readonly StackItem[], room: number, gap: number): StackItem[][] {
  const lines: StackItem[][] = [];
  let length = 0;
  for (const item of items) {
    length += gap + outerMain(item);
    if (lines.length === 0 || length > room + EPSILON) {
      lines.push([]);
      length = outerMain(item);
    }
    lines.at(-1)!.push(item);
  }
  return lines;
}

/** Grows or shrinks a line to `room`: "Resolving Flexible Lengths" in CSS Flexbox. */
export function flexLine(
  line: readonly StackItem[],
  axis: Axis,
  room: number,
  gap: number,
  whole: Whole,
): void {
  const grows = lineLength(line, gap) < room;
  const factor = ({ node }: StackItem): number => node.host.values[grows ? 'grow' : 'shrink'];
  const weight = (item: StackItem): number =>
    factor(item) * (grows ? 1 : item.base - insetSum(item.node, axis));
  let flexible = line.filter(
    (item) => factor(item) > 0 && (grows ? item.base <= item.main : item.base >= item.main),
  );

  let initialFree: number | undefined;
  while (flexible.length > 0) {
    for (const item of flexible) item.main = item.base;
    let free = room - lineLength(line, gap);
    initialFree ??= free;
    // Factors that add up to less than 1 take only that share of the room.
    const share = initialFree * Math.min(1, sum(flexible, factor));
    if (sum(flexible, factor) < 1 && Math.abs(share) < Math.abs(free)) free = share;

    const totalWeight = sum(flexible, weight);
    const corrections = flexible.map((item) => {
      const wanted = item.base + (totalWeight > 0 ? (free * weight(item)) / totalWeight : 0);
      item.main = limit(item.node, axis, wanted, whole);
      return item.main - wanted;
    });
    const correction = sum(corrections, (amount) => amount);
    if (!(Math.abs(correction) > EPSILON)) return;
    flexible = flexible.filter((_, index) => corrections[index]! * correction <= 0);
  }
}
