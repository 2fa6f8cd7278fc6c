import type { WidthKind } from './arranger.js';
import { EPSILON } from './content-size.js';
import {
  autoSize,
  axisOf,
  END,
  ifKnown,
  isPlain,
  isStretched,
  SIZE,
  solve,
  type Solver,
  START,
  statedSize,
} from './free-rules.js';
import type { LayoutNode } from './layout-node.js';
import { type Axis, givenSize, limit, sizeProperty, X, Y } from './sizing.js';

type SizeRule = (child: LayoutNode, trial: Trial) => number;

/** Where a container's children would lie on one axis if it had a certain size. */
class Trial implements Solver {
  isLoose = false;
  /** What is known of the children that others may dock to. */
  readonly #known = new Map<LayoutNode, number[]>();

  /** `across` is what the rules may read of the other axis. */
  constructor(
    private readonly parent: LayoutNode,
    private readonly axis: Axis,
    private readonly size: number,
    private readonly across: Solver['read'],
    private readonly sizeRule?: SizeRule,
  ) {
    // In this order each rule finds its inputs known, so a chain of docks never recurses.
    for (const { node, quantity, isLoose } of parent.childVariables ?? []) {
      this.isLoose = isLoose;
      if (axisOf(quantity) === axis) this.read(node, quantity);
    }
    this.isLoose = false;
  }

  read(node: LayoutNode, quantity: number): number {
    if (axisOf(quantity) !== this.axis) return this.across(node, quantity);
    if (node === this.parent) return quantity < END ? 0 : this.size;
    if (node.parent !== this.parent) return NaN;
    if (!node.inGraph) return this.#solve(node, quantity);
    const known = this.#known.get(node) ?? [];
    this.#known.set(node, known);
    return (known[quantity] ??= this.#solve(node, quantity));
  }

  #solve(node: LayoutNode, quantity: number): number {
    if (quantity >= SIZE && this.sizeRule) return this.sizeRule(node, this);
    return solve(node, quantity, this);
  }
}

function isFlexible(child: LayoutNode, axis: Axis): boolean {
  const size = sizeProperty(child, axis);
  return isStretched(child, axis) || (typeof size === 'string' && size !== 'auto');
}

/** The least size at which a value is not negative, given what it is at the sizes 0 and 1. */
function sizeToReachZero(atZero: number, atOne: number): number {
  const slope = atOne - atZero;
  // Slopes are differences of large numbers, and their noise would be multiplied.
  return slope > EPSILON ? -atZero / (Math.round(slope * 1e7) / 1e7) : 0;
}

/**
 * The least size that holds the children. Each face of a child is a linear function of that size,
 * so two trials give them all. A child that is placed from outside the container comes out as `NaN`
 * and does not count.
 */
function sizeForChildren(
  parent: LayoutNode,
  axis: Axis,
  across: Solver['read'],
  room?: number,
): number {
  const wanted: SizeRule = (child, trial) =>
    limit(child, axis, autoSize(child, axis, trial, room), undefined);
  const sizeRule: SizeRule = (child, trial) => {
    const stated = statedSize(child, axis, trial);
    if (stated === undefined) return wanted(child, trial);
    return isFlexible(child, axis) ? stated : limit(child, axis, stated, undefined);
  };
  const atZero = new Trial(parent, axis, 0, across, sizeRule);
  const atOne = new Trial(parent, axis, 1, across, sizeRule);

  let needed = 0;
  for (const child of parent.children) {
    if (child.host.values.hidden) continue;
    if (isPlain(child)) {
      const offset = child.host.values[axis === X ? 'x' : 'y'] as number;
      needed = Math.max(
        needed,
        offset + (givenSize(child, axis, undefined) ?? wanted(child, atZero)),
      );
      continue;
    }
    const start = atZero.read(child, START + axis);
    const size = atZero.read(child, SIZE + axis);
    if (Number.isNaN(start + size)) continue;
    const nextStart = atOne.read(child, START + axis);
    const growth = atOne.read(child, SIZE + axis) - size;
    const grows = growth > EPSILON;
    const end = start + (grows ? size : limit(child, axis, size, undefined));
    const lack = grows ? wanted(child, atZero) - size : 0;
    needed = Math.max(
      needed,
      sizeToReachZero(start, nextStart),
      sizeToReachZero(-end, 1 - (end + nextStart - start + growth)),
      sizeToReachZero(-lack, growth - lack),
    );
  }
  return needed;
}

/** While widths are found, only the container's own height can be known. */
function heightsOf(parent: LayoutNode, height: number | undefined): Solver['read'] {
  return (node, quantity) => {
    if (node === parent) return quantity < END ? 0 : (height ?? NaN);
    const dock = quantity === START + Y ? node.docks?.[quantity] : undefined;
    return dock?.target === parent && dock.face === quantity ? dock.padding : NaN;
  };
}

export function widthForChildren(parent: LayoutNode, kind: WidthKind, height?: number): number {
  return sizeForChildren(parent, X, heightsOf(parent, height), kind === 'min' ? 0 : Infinity);
}

export function heightForChildren(parent: LayoutNode, width: number): number {
  const widths = new Trial(parent, X, width, heightsOf(parent, undefined));
  return sizeForChildren(parent, Y, (node, quantity) => ifKnown(widths.read(node, quantity)) ?? 0);
}
