import type { Rect } from '../geometry/rect.js';
import type { WidgetNode } from './node.js';

// These read the values in effect, so they are right at once, without a frame.

/** A node, then its ancestors up to its scene. */
export function chainOf(node: WidgetNode | undefined): WidgetNode[] {
  const chain: WidgetNode[] = [];
  for (let link = node; link; link = link.parent) chain.push(link);
  return chain;
}

/** As `chainOf`, but it ends at a popup, on which the masks and the scrolling beyond have no hold. */
export function chainInLayer(node: WidgetNode | undefined): WidgetNode[] {
  const chain: WidgetNode[] = [];
  for (let link = node; link; link = link.lift ? undefined : link.parent) chain.push(link);
  return chain;
}

/** The nearest of a node and its ancestors that passes a test. */
export function closest(
  node: WidgetNode | undefined,
  test: (candidate: WidgetNode) => boolean,
): WidgetNode | undefined {
  let link = node;
  while (link && !test(link)) link = link.parent;
  return link;
}

export function contains(ancestor: WidgetNode, node: WidgetNode | undefined): boolean {
  return closest(node, (link) => link === ancestor) !== undefined;
}

export function isShown(node: WidgetNode): boolean {
  return !!node.scene && node.client.isPresent && !closest(node, (link) => link.values.hidden);
}

export function isDisabled(node: WidgetNode): boolean {
  return closest(node, (link) => link.values.disabled) !== undefined;
}

/** Whether input can find it: it shows, is not inert, and no modal scene covers it. */
export function isReachable(node: WidgetNode, player: number): boolean {
  if (!isShown(node) || !node.scene!.isOpenTo(player)) return false;
  return !closest(node, (link) => link.values.inert);
}

/** Whether input can find it and it may react. */
export function isOperable(node: WidgetNode, player: number): boolean {
  return isReachable(node, player) && !isDisabled(node);
}

/** Its box in its scene's units, before transforms and scrolling. */
export function sceneBounds(node: WidgetNode): Rect {
  let x = 0;
  let y = 0;
  for (const { layout, lift } of chainInLayer(node)) {
    x += layout.x + (lift?.position?.x ?? 0);
    y += layout.y + (lift?.position?.y ?? 0);
  }
  return { x, y, width: node.layout.width, height: node.layout.height };
}

export function forEachIn(root: WidgetNode, visit: (node: WidgetNode) => void): void {
  visit(root);
  for (const child of root.children) forEachIn(child, visit);
}

/** The first node of a subtree that passes a test, in document order or its reverse. Popups are passed by. */
export function findIn(
  root: WidgetNode,
  test: (candidate: WidgetNode) => boolean,
  backwards = false,
): WidgetNode | undefined {
  if (root.values.hidden || root.lift) return undefined;
  if (!backwards && test(root)) return root;
  for (const child of backwards ? root.children.toReversed() : root.children) {
    const found = findIn(child, test, backwards);
    if (found) return found;
  }
  return backwards && test(root) ? root : undefined;
}
