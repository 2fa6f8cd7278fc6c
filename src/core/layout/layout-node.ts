import { EMPTY_RECT, type Size } from '../geometry/rect.js';
import type { Arranger } from './arranger.js';
import { type Answer, usesWholeHeight } from './content-size.js';
import type { Variable } from './dock-order.js';
import type { Docks } from './docks.js';
import type { Extent } from './extent.js';
import { freeArranger } from './free-arranger.js';
import type { LayoutHost } from './host.js';
import { countLayout } from './pass.js';

/** Bits of `LayoutNode.changes`. */
export const PLACE_CHANGED = 1;
export const CONTENT_CHANGED = 2;
export const CHILDREN_CHANGED = 4;
/** A child that holds docks or their targets came or went. */
export const LINKS_CHANGED = 8;

const NO_NODES: readonly LayoutNode[] = [];

/**
 * Layout's record of one widget. The widget reads its box and reports changes; the other members
 * belong to this folder.
 */
export class LayoutNode {
  /** From the parent's top left corner, before transforms and scrolling. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** Whether it `flows` is fixed right after construction. After a swap, invalidate both ways. */
  arranger: Arranger = freeArranger;

  parent: LayoutNode | undefined;
  children = NO_NODES;
  hasBox = false;
  /** Whether its height is given rather than found from its content, so that `%` can refer to it. */
  hasDefiniteHeight = false;
  /** What its limits of height are percentages of, where that bears on its children. */
  wholeHeight: number | undefined;

  /** What the widget has reported since the last pass. */
  changes = PLACE_CHANGED | CONTENT_CHANGED;
  /** The children that the next pass must visit, so that it never looks at the others. */
  pending: LayoutNode[] | undefined;
  isPending = false;
  needsPlace = false;
  needsArrange = false;
  countedIn = 0;

  /** The cache of `content-size.ts`. */
  answers: Answer | undefined;
  /** The height of its own content at its widest. */
  naturalHeight = 0;
  /** Those of its own properties on which its children's sizes last depended. */
  constraints = '';
  scrollExtent: Extent | undefined;

  docks: Docks | undefined;
  /** Whether it is among the dock graph's `linked`. */
  isLinked = false;
  /** Whether the dock graph places it, or did when it was last in a scene. */
  inGraph = false;
  /** The variables of its children in the dock graph, each after its inputs. */
  childVariables: Variable[] | undefined;

  constructor(readonly host: LayoutHost<LayoutNode>) {}

  /** For a widget that scrolls: the area that its shown children cover, with its end padding. */
  get extent(): Size {
    return this.scrollExtent?.size ?? EMPTY_RECT;
  }

  /** Takes the children in document order. Of a child that moves, either parent may hear first. */
  setChildren(children: readonly LayoutNode[]): void {
    const previous = this.children;
    let same = 0;
    while (children[same]?.parent === this && children[same] === previous[same]) same++;
    if (same === children.length && same === previous.length) return;

    const rest = children.slice(same);
    if (same < previous.length) this.#release(previous.slice(same), new Set(rest));
    if (same < previous.length) this.scrollExtent?.forgetChildren();
    this.children = [...children];
    for (const child of rest) {
      if (child.parent === this) continue;
      child.parent = this;
      child.isPending = false;
      if (child.inGraph) this.changes |= LINKS_CHANGED;
      child.invalidatePlace();
    }
    // What was asked of a leaf left out the questions that only children can make matter.
    this.#invalidate(CHILDREN_CHANGED | (previous.length === 0 ? PLACE_CHANGED : 0));
  }

  /** A property of `Placement` changed. */
  invalidatePlace(): void {
    this.#invalidate(PLACE_CHANGED);
  }

  /** What the host measures changed, or its padding, direction, or stack or grid properties. */
  invalidateContent(): void {
    this.#invalidate(CONTENT_CHANGED);
  }

  /** Leaves a trail from the root by which a pass finds this node. */
  enqueue(): void {
    if (this.isPending) return;
    this.isPending = true;
    if (!this.parent) return;
    (this.parent.pending ??= []).push(this);
    this.parent.enqueue();
  }

  place(
    x: number,
    y: number,
    width: number,
    height: number,
    hasDefiniteHeight: boolean,
    wholeHeight?: number,
  ): void {
    if (this.needsPlace) countLayout(this);
    this.needsPlace = false;
    const resized = !this.hasBox || width !== this.width || height !== this.height;
    if (!usesWholeHeight(this)) wholeHeight = undefined;
    const isSameKind =
      hasDefiniteHeight === this.hasDefiniteHeight && wholeHeight === this.wholeHeight;
    if (this.children.length > 0 && (resized || !isSameKind)) {
      this.needsArrange = true;
      this.enqueue();
    }
    this.hasDefiniteHeight = hasDefiniteHeight;
    this.wholeHeight = wholeHeight;
    if (!resized && x === this.x && y === this.y) return;
    countLayout(this);
    this.hasBox = true;
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    if (this.parent?.scrollExtent) this.enqueue();
    this.host.boxChanged(resized);
  }

  #invalidate(change: number): void {
    this.changes |= change;
    this.enqueue();
  }

  #release(previous: readonly LayoutNode[], kept: ReadonlySet<LayoutNode>): void {
    for (const child of previous) {
      if (kept.has(child)) continue;
      // A child that has moved may already have left the graph of another scene.
      if (child.inGraph || child.parent !== this) this.changes |= LINKS_CHANGED;
      if (child.parent === this) child.parent = undefined;
    }
    this.pending = this.pending?.filter((child) => child.parent === this);
  }
}
