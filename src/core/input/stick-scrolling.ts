import type { Point } from '../geometry/rect.js';
import { findIn, isOperable } from '../tree/ancestry.js';
import type { WidgetNode } from '../tree/node.js';
import { askProcessors } from './processor.js';
import { Scroller } from './scroller.js';

/** A stick is never quite straight. Its lesser axis counts from this share of its greater. */
const SLANT = 0.4;

function canScroll({ processors }: WidgetNode): boolean {
  return processors.some((processor) => processor instanceof Scroller && processor.hasRoom);
}

/**
 * Offers each axis of a stick's push along a focus chain. If nothing there scrolls, the view that is
 * the nearest relative of the focus does, such as the text above a dialog's buttons.
 */
export function scrollByStick(chain: readonly WidgetNode[], { x, y }: Point, player: number): void {
  let beside: WidgetNode | undefined;
  for (const ancestor of chain.some(canScroll) ? [] : chain) {
    beside ??= findIn(ancestor, (node) => canScroll(node) && isOperable(node, player));
  }
  const nodes = beside ? [...chain, beside] : chain;
  const offer = (delta: Point): boolean =>
    nodes.some((node) => askProcessors(node, 'onWheel', (own) => own.onWheel?.(delta, true)));
  if (Math.abs(x) > Math.abs(y) * SLANT) offer({ x, y: 0 });
  if (Math.abs(y) > Math.abs(x) * SLANT) offer({ x: 0, y });
}
