import type { Edges } from '../geometry/rect.js';
import { parseEdges } from '../values/points.js';
import type { Arranger, Context } from './arranger.js';
import type { FlowValues } from './flow.js';
import type { LayoutNode } from './layout-node.js';
import { type Axis, innerSize, insetSum, limit, type Whole, X, Y } from './sizing.js';

function flowInsets({ host }: LayoutNode): Edges {
  const { padding } = host.values as FlowValues;
  return padding === undefined ? host.padding : parseEdges(padding);
}

/** What a stack or a grid knows of its own size. */
export interface Surroundings extends Context {
  /** Its width, if that is settled. */
  readonly width?: number;
}

/** The range in which the content box of a stack or a grid lies on one axis. */
export interface Room {
  /** What its children's percentages are of. If it is known, `min` and `max` equal it. */
  readonly definite: Whole;
  readonly min: number;
  readonly max: number;
}

export function roomOf(node: LayoutNode, axis: Axis, known: Surroundings): Room {
  const size = axis === X ? known.width : known.height;
  const whole = axis === X ? known.wholeWidth : known.wholeHeight;
  const bound = (extreme: number): number =>
    innerSize(node, axis, size ?? limit(node, axis, extreme, whole));
  return { definite: size && bound(size), min: bound(0), max: bound(Infinity) };
}

/** One run of a CSS layout algorithm over a container's shown children. Sizes exclude padding. */
export interface Flow {
  /** `room` is 0 for the narrowest form and `Infinity` for the widest. */
  contentWidth(room: number): number;
  contentHeight(): number;
  arrange(): void;
}

export function flowArranger(
  Algorithm: new (node: LayoutNode, known: Surroundings) => Flow,
): Arranger {
  return {
    flows: true,
    insets: flowInsets,

    contentWidth(node, kind, context) {
      const width = new Algorithm(node, context).contentWidth(kind === 'min' ? 0 : Infinity);
      return Math.max(0, width) + insetSum(node, X);
    },

    contentHeight(node, width, { wholeHeight }) {
      return new Algorithm(node, { width, wholeHeight }).contentHeight() + insetSum(node, Y);
    },

    arrange(node) {
      const { width, wholeHeight } = node;
      const height = node.hasDefiniteHeight ? node.height : undefined;
      new Algorithm(node, { width, height, wholeHeight }).arrange();
      for (const child of node.children) {
        if (child.host.values.hidden) child.place(0, 0, 0, 0, true);
      }
    },
  };
}
