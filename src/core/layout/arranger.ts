import type { Edges } from '../geometry/rect.js';
import type { LayoutNode } from './layout-node.js';

/** `min` is the narrowest form of some content and `max` its widest, as in CSS. */
export type WidthKind = 'min' | 'max';

/** What is known of a container's surroundings while its content is measured. */
export interface Context {
  /** Its own height, if that is known before its width. */
  readonly height?: number;
  /** What its minimum and maximum sizes are percentages of. */
  readonly wholeWidth?: number;
  readonly wholeHeight?: number;
}

/**
 * How a container sizes itself round its children and places them. Widths come first, and heights
 * follow from them. Sizes include padding. Ask through `content-size.ts`, which caches the answers.
 */
export interface Arranger {
  /** Whether the container alone places its children, whatever their docks and anchors say. */
  readonly flows: boolean;
  /** Whether its own content has a shape, so that its width follows from its height. */
  readonly keepsShape?: boolean;
  /** The padding that insets the children. The container is never smaller than it. */
  insets(node: LayoutNode): Edges;
  contentWidth(node: LayoutNode, kind: WidthKind, context: Context): number;
  contentHeight(node: LayoutNode, width: number, context: Context): number;
  /** Whether less height makes it wider. */
  wrapsByHeight?(node: LayoutNode): boolean;
  /** Places the children, once the container has its size. */
  arrange(node: LayoutNode): void;
}
