import { chainOf, closest, contains, findIn, isOperable } from '../tree/ancestry.js';
import type { WidgetNode } from '../tree/node.js';
import type { ChainLink } from './focus-chains.js';

/** Whether it is a kind of widget, in a kind of scene, that takes focus. Any scene's popups may. */
export function isFocusable(node: WidgetNode): boolean {
  if (!(node.values.focusable ?? node.client.isFocusableByDefault)) return false;
  return !node.scene?.values.passive || !!closest(node, (link) => !!link.lift);
}

export function canFocus(node: WidgetNode | undefined, player: number): boolean {
  return !!node && isFocusable(node) && isOperable(node, player);
}

export function firstFocusable(
  root: WidgetNode,
  player: number,
  backwards = false,
): WidgetNode | undefined {
  return findIn(root, (node) => canFocus(node, player), backwards);
}

/** The widget marked `initial-focus` in a subtree, or the first inside it that takes focus. */
export function initialFocus(root: WidgetNode, player: number): WidgetNode | undefined {
  const marked = findIn(root, (node) => node.values.initialFocus && !!firstFocusable(node, player));
  return marked && firstFocusable(marked, player);
}

/** Where focus enters a container: its last place in a `nav-group`, else its default. */
export function entryOf(root: WidgetNode, player: number): WidgetNode | undefined {
  return lastPlaceIn(root, player) ?? initialFocus(root, player) ?? firstFocusable(root, player);
}

/** The widget that a player last focused in a `nav-group`, if it can still have focus. */
export function lastPlaceIn(group: WidgetNode, player: number): WidgetNode | undefined {
  const last = group.scene?.focus.lastIn(group, player);
  return last && contains(group, last) && canFocus(last, player) ? last : undefined;
}

/** The outermost `nav-group` that a move from one widget to another goes into. */
export function groupEntered(target: WidgetNode, from: WidgetNode): WidgetNode | undefined {
  return chainOf(target).findLast((node) => node.values.navGroup && !contains(node, from));
}

function firstAmong(
  nodes: readonly WidgetNode[],
  player: number,
  backwards: boolean,
): WidgetNode | undefined {
  for (const node of backwards ? nodes.toReversed() : nodes) {
    const found = firstFocusable(node, player, backwards);
    if (found) return found;
  }
  return undefined;
}

/** The widget that Tab, or Shift+Tab, reaches from this one without leaving its scene. */
export function nextInOrder(
  from: WidgetNode,
  player: number,
  backwards: boolean,
): WidgetNode | undefined {
  let found = backwards ? undefined : firstAmong(from.children, player, false);
  for (let node = from; !found && node.parent; node = node.parent) {
    const { children } = node.parent;
    const step = backwards ? -1 : 1;
    for (let at = children.indexOf(node) + step; !found && children[at]; at += step) {
      found = firstFocusable(children[at]!, player, backwards);
    }
    if (!found && backwards && canFocus(node.parent, player)) found = node.parent;
  }
  return found;
}

/**
 * Where focus goes when the head of a chain may have lost it: there still, else to a neighbour,
 * else to the default of the nearest ancestor that has anything to offer.
 */
export function recoverFocus(chain: readonly ChainLink[], player: number): WidgetNode | undefined {
  const head = chain[0]?.node;
  const root = chain.at(-1)?.node;
  if (!head || !root || (contains(root, head) && canFocus(head, player))) return head;
  for (const [depth, { node, siblings }] of chain.entries()) {
    const parent = chain[depth + 1]?.node;
    if (!parent || !contains(root, parent) || !isOperable(parent, player)) continue;
    const at = siblings.indexOf(node);
    const remain = (sibling: WidgetNode): boolean => sibling.parent === parent;
    const found =
      (depth > 0 ? initialFocus(parent, player) : undefined) ??
      firstAmong(siblings.slice(at + 1).filter(remain), player, false) ??
      firstAmong(siblings.slice(0, at).filter(remain), player, true) ??
      firstFocusable(parent, player);
    const group = found && groupEntered(found, parent);
    if (found) return group ? entryOf(group, player) : found;
  }
  return undefined;
}
