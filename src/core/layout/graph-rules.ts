import { arrangeIfNeeded } from './free-arranger.js';
import {
  axisOf,
  difference,
  END,
  isHeightDefinite,
  SIZE,
  solve,
  type Solver,
  START,
  wholeOf,
  WIDTH_LIMIT,
} from './free-rules.js';
import type { LayoutNode } from './layout-node.js';
import { limit, X, Y } from './sizing.js';

/** Plus an axis: a stack or a grid has placed its children on that axis. */
const ARRANGED = 8;
/** The widget has been given its box. */
export const PLACED = 10;

function isPlacedByGraph(node: LayoutNode): boolean {
  return node.parent?.arranger.flows === false;
}

/** A quantity of the root, or of a child of a stack or a grid. */
function readFromBox(node: LayoutNode, quantity: number, solver: Solver): number {
  const { parent } = node;
  const axis = axisOf(quantity);
  if (parent) solver.read(parent, ARRANGED + axis);
  const size = axis === X ? node.width : node.height;
  if (quantity >= SIZE) return size;
  const start = parent ? solver.read(parent, START + axis) + (axis === X ? node.x : node.y) : 0;
  return quantity < END ? start : start + size;
}

function arrange(node: LayoutNode, quantity: number, solver: Solver): void {
  const width = solver.read(node, SIZE + X);
  // Where children lie across seldom depends on the height, so that need not wait for it.
  const skipsHeight = solver.isLoose && axisOf(quantity) === X;
  const height = skipsHeight ? node.height : solver.read(node, SIZE + Y);
  const isFree = isPlacedByGraph(node);
  const whole = isFree && !skipsHeight ? wholeOf(node, Y, solver) : node.wholeHeight;
  if (solver.isTracing) return;
  if (isFree) node.place(node.x, node.y, width, height, isHeightDefinite(node), whole);
  arrangeIfNeeded(node);
}

function place(node: LayoutNode, solver: Solver): void {
  if (!isPlacedByGraph(node)) return;
  const parent = node.parent!;
  const x = difference(solver.read(node, START + X), solver.read(parent, START + X));
  const y = difference(solver.read(node, START + Y), solver.read(parent, START + Y));
  const width = solver.read(node, SIZE + X);
  const height = solver.read(node, SIZE + Y);
  const whole = wholeOf(node, Y, solver);
  if (!solver.isTracing) node.place(x, y, width, height, isHeightDefinite(node), whole);
}

/**
 * Any quantity of any widget in the dock graph, in the scene's units. A step that has an effect
 * instead of a value gives `NaN`, which never equals itself, so its dependents always follow.
 */
export function evaluate(node: LayoutNode, quantity: number, solver: Solver): number {
  if (quantity < WIDTH_LIMIT) {
    return (isPlacedByGraph(node) ? solve : readFromBox)(node, quantity, solver);
  }
  if (quantity === WIDTH_LIMIT) return limit(node, X, Infinity, undefined);
  if (quantity === PLACED) place(node, solver);
  else arrange(node, quantity, solver);
  return NaN;
}
