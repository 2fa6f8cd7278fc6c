import { eventPath } from '../../browser/dom.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { HudWidget } from './hud-widget.js';
import { coreOf, widgetCoreOf } from './widget-core.js';

/** A node's element, with the properties that every widget has. */
export function widgetOf(node: WidgetNode): HudWidget {
  return coreOf(node).element as unknown as HudWidget;
}

/** The widget at which an event was first fired. */
export function sourceOf(event: Event): WidgetNode | undefined {
  return widgetCoreOf(eventPath(event).find(widgetCoreOf))?.node;
}
