import { remeasure } from './content-size.js';
import { DockGraph } from './dock-graph.js';
import { isLinked, resolveDocks, sameTargets } from './docks.js';
import { Extent } from './extent.js';
import { arrangeIfNeeded, placeFreely } from './free-arranger.js';
import type { SceneFrames } from './host.js';
import {
  CHILDREN_CHANGED,
  CONTENT_CHANGED,
  type LayoutNode,
  LINKS_CHANGED,
  PLACE_CHANGED,
} from './layout-node.js';
import { NO_FRAMES, runPass } from './pass.js';

const NO_NODES: readonly LayoutNode[] = [];

/** Those of a container's own properties that bear on its children, besides its size. */
function constraintsOf({ arranger, host }: LayoutNode): string {
  if (!arranger.flows) return host.scrollsX ? 'scrolls' : '';
  const { minWidth, maxWidth, minHeight, maxHeight } = host.values;
  return `${minWidth} ${maxWidth} ${minHeight} ${maxHeight}`;
}

/** Lays out one scene. Every step of a pass follows the trail of pending nodes, and no others. */
export class SceneLayout {
  readonly #root: LayoutNode;
  #frames = NO_FRAMES;
  /** `undefined` when it must be built again. */
  #graph: DockGraph | undefined;
  #hasNewIds = false;

  constructor(root: LayoutNode) {
    this.#root = root;
    root.enqueue();
  }

  get isDirty(): boolean {
    return this.#root.isPending || this.#hasNewIds;
  }

  setFrames(frames: SceneFrames): void {
    this.#frames = frames;
    this.#root.invalidatePlace();
    for (const node of this.#graph?.linked ?? NO_NODES) {
      if (node.host.values.relativeTo !== 'parent') node.invalidatePlace();
    }
  }

  /** Has the targets of docks looked up again. */
  idsChanged(): void {
    if (this.#graph?.linked.length) this.#hasNewIds = true;
  }

  /** Lays out what is dirty, and returns how many nodes it measured, solved, moved or resized. */
  run(): number {
    if (!this.isDirty) return 0;
    const root = this.#root;
    return runPass(this.#frames, () => {
      this.#reviewDocks(root);
      if (this.#hasNewIds) this.#reviewTargets();
      if (!root.isPending && this.#graph) return;
      const graph = (this.#graph ??= new DockGraph(root));

      root.enqueue();
      this.#spreadChanges(root, graph);
      const { width, height } = this.#frames.sceneSize;
      if (root.needsPlace) root.place(0, 0, width, height, true);
      graph.solve();

      const changedMeanwhile: LayoutNode[] = [];
      this.#placeChildren(root, changedMeanwhile);
      for (const node of changedMeanwhile) node.enqueue();
    });
  }

  /** Reads the docks of changed nodes, and drops the graph if it no longer fits them. */
  #reviewDocks(node: LayoutNode): void {
    // Which dock of a cycle is ignored depends on the order of the children.
    const upsets = LINKS_CHANGED | (this.#graph?.hasMistakes ? CHILDREN_CHANGED : 0);
    if (node.changes & upsets) this.#graph = undefined;
    if (node.changes & PLACE_CHANGED && node !== this.#root) {
      const previous = node.docks;
      node.docks = resolveDocks(node, this.#root);
      const fits =
        isLinked(node) === node.isLinked &&
        (!node.inGraph || (sameTargets(previous, node.docks) && this.#graph?.fits(node)));
      if (!fits) this.#graph = undefined;
    }
    if (node.changes & (PLACE_CHANGED | CONTENT_CHANGED)) this.#reviewConstraints(node);
    for (const child of node.pending ?? NO_NODES) this.#reviewDocks(child);
  }

  #reviewConstraints(node: LayoutNode): void {
    const { scrollsX, scrollsY } = node.host;
    node.scrollExtent = scrollsX || scrollsY ? (node.scrollExtent ?? new Extent(node)) : undefined;
    const constraints = constraintsOf(node);
    if (constraints === node.constraints) return;
    node.constraints = constraints;
    node.changes |= CONTENT_CHANGED;
    if (!node.arranger.flows) for (const child of node.children) child.invalidatePlace();
  }

  #reviewTargets(): void {
    this.#hasNewIds = false;
    const isSame = (node: LayoutNode): boolean =>
      sameTargets(node.docks, resolveDocks(node, this.#root));
    if (!this.#graph?.linked.every(isSame)) this.#graph = undefined;
  }

  /** Turns changes into work, from the leaves up. Returns whether the parent is affected. */
  #spreadChanges(node: LayoutNode, graph: DockGraph): boolean {
    const { changes, host } = node;
    node.changes = 0;
    let hasNewContent = (changes & (CONTENT_CHANGED | CHILDREN_CHANGED)) !== 0;
    for (const child of node.pending ?? NO_NODES) {
      if (this.#spreadChanges(child, graph)) hasNewContent = true;
    }

    if (changes & CONTENT_CHANGED && node.scrollExtent) node.scrollExtent.isStale = true;
    if (hasNewContent && node.arranger.flows) node.needsArrange = true;
    if (changes & PLACE_CHANGED) {
      const isFixed = host.values.width !== 'auto' && host.values.height !== 'auto';
      // Whatever depends on the node asks again, so old questions need not be kept.
      if (hasNewContent || (isFixed && node.children.length === 0)) node.answers = undefined;
      node.needsPlace = true;
    } else if (hasNewContent && remeasure(node)) {
      node.needsPlace = true;
    }
    if (node.inGraph && (node.needsPlace || node.needsArrange)) graph.invalidate(node);
    return node.needsPlace;
  }

  #placeChildren(node: LayoutNode, changedMeanwhile: LayoutNode[]): void {
    if (node.needsArrange && node.scrollExtent) node.scrollExtent.isStale = true;
    arrangeIfNeeded(node);
    for (const child of node.pending ?? NO_NODES) {
      if (child.needsPlace && !child.inGraph && !node.arranger.flows) placeFreely(child, node);
      this.#placeChildren(child, changedMeanwhile);
    }
    node.scrollExtent?.update(node.pending ?? NO_NODES);
    node.pending = undefined;
    node.isPending = false;
    if (node.changes) changedMeanwhile.push(node);
  }
}
