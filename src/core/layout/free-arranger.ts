import { NO_EDGES } from '../geometry/rect.js';
import type { Arranger } from './arranger.js';
import { contentHeight, EPSILON, fitContent, knownMaxWidth } from './content-size.js';
import { heightForChildren, widthForChildren } from './free-content.js';
import {
  axisOf,
  END,
  isHeightDefinite,
  isPlain,
  SIZE,
  solve,
  type Solver,
  START,
} from './free-rules.js';
import type { LayoutNode } from './layout-node.js';
import { edgeSum, givenSize, X, Y } from './sizing.js';

/** Solves a child that depends on nothing but its parent's size. */
class ChildSolver implements Solver {
  readonly isLoose = false;

  constructor(private readonly parent: LayoutNode) {}

  read(node: LayoutNode, quantity: number): number {
    if (node !== this.parent) return solve(node, quantity, this);
    if (quantity < END) return 0;
    return axisOf(quantity) === X ? node.width : node.height;
  }
}

function roomAfter(x: number, parent: LayoutNode): number {
  return parent.host.scrollsX ? Infinity : parent.width - x;
}

/** Places a free child that is not in the dock graph. */
export function placeFreely(node: LayoutNode, parent: LayoutNode): void {
  if (isPlain(node)) {
    const { x, y } = node.host.values as { x: number; y: number };
    const height = givenSize(node, Y, undefined);
    const width =
      givenSize(node, X, undefined) ?? fitContent(node, roomAfter(x, parent), { height });
    node.place(x, y, width, height ?? contentHeight(node, width), height !== undefined);
    return;
  }
  const solver = new ChildSolver(parent);
  node.place(
    solver.read(node, START + X),
    solver.read(node, START + Y),
    solver.read(node, SIZE + X),
    solver.read(node, SIZE + Y),
    isHeightDefinite(node),
    parent.height,
  );
}

function followsParentSize(node: LayoutNode, parent: LayoutNode): boolean {
  if (!isPlain(node)) return true;
  if (node.host.values.width !== 'auto') return false;
  return node.width !== knownMaxWidth(node) || node.width > roomAfter(node.x, parent);
}

/** Lets each child place itself. Padding surrounds only what the container itself draws. */
export const freeArranger: Arranger = {
  flows: false,
  insets: () => NO_EDGES,

  contentWidth(node, kind, { height }) {
    const content = node.host.measure(kind === 'min' ? 0 : Infinity);
    if (kind === 'max') node.naturalHeight = content.height;
    const own = content.width + edgeSum(node.host.padding, X);
    return node.children.length > 0 ? Math.max(own, widthForChildren(node, kind, height)) : own;
  },

  contentHeight(node, width) {
    const { host, children } = node;
    const isAtWidest = width + EPSILON >= (knownMaxWidth(node) ?? Infinity);
    const content = isAtWidest
      ? node.naturalHeight
      : host.measure(Math.max(0, width - edgeSum(host.padding, X))).height;
    const own = content + edgeSum(host.padding, Y);
    return children.length > 0 ? Math.max(own, heightForChildren(node, width)) : own;
  },

  arrange(node) {
    for (const child of node.children) {
      if (child.inGraph || child.needsPlace) continue;
      if (followsParentSize(child, node)) placeFreely(child, node);
    }
  },
};

/** Places the node's children if its size or their sizes have changed. */
export function arrangeIfNeeded(node: LayoutNode): void {
  if (!node.needsArrange) return;
  node.needsArrange = false;
  node.arranger.arrange(node);
}
