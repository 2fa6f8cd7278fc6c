import type { DrawItem } from '../paint/draw-item.js';
import type { WidgetNode } from './node.js';
import type { Scene } from './scene.js';
import { inDrawOrder } from './spatial-index.js';

function collectItems(node: WidgetNode, items: DrawItem[]): void {
  if (node.values.hidden) return;
  items.push(node.item);
  const children = inDrawOrder(node);
  let { overlay } = node;
  for (const child of children) {
    collectItems(child, items);
    if (!overlay || child !== node.overlayAfter) continue;
    items.push(overlay);
    overlay = undefined;
  }
  // A ring reaches outside its widget, so it goes over the widget's siblings.
  for (const { focusRing, values } of children) {
    if (focusRing && !values.hidden) items.push(focusRing);
  }
  if (overlay) items.push(overlay);
}

/** All that a stage draws, back to front: each scene over its scrim, then the popups. */
export function itemsInDrawOrder(
  scenes: readonly Scene[],
  popups: readonly WidgetNode[],
): DrawItem[] {
  const items: DrawItem[] = [];
  for (const { root, scrim } of scenes) {
    items.push(scrim.item);
    collectItems(root, items);
  }
  for (const popup of popups) collectItems(popup, items);
  return items;
}
