import { offset, type Rect } from '../geometry/rect.js';
import type { WidgetNode } from '../tree/node.js';

/** Scrolls each view round a widget until the widget shows. */
export function revealNode(node: WidgetNode): void {
  let rect: Rect = node.box;
  for (let inner = node; inner.parent && !inner.lift; inner = inner.parent) {
    const view = inner.parent;
    rect = offset(rect, inner.layout);
    for (const processor of view.processors) processor.reveal?.(rect);
    rect = offset(rect, { x: -view.scroll.x, y: -view.scroll.y });
  }
}
