import type { Delivery } from '../../core/input/action-router.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { elementOf, widgetCoreOf } from '../base/widget-core.js';
import { HudActionEvent } from '../events.js';

/**
 * Fires one `hud-action`, which bubbles along the chain. A listener added last to each element gives
 * that widget's processors their turn, so they come after its listeners and before its parent's.
 */
export function announceAction(
  stage: Element,
  delivery: Delivery,
  chain: readonly WidgetNode[],
  afterListeners: (index: number) => void,
): void {
  const { phase, player, device } = delivery.stroke;
  const event = new HudActionEvent(delivery.action!, phase, player, device);
  const showDelivery = (): void => {
    event.handledBy = delivery.handledBy ? elementOf(delivery.handledBy) : null;
  };
  const noteCancel = (by: EventTarget | null): void => {
    if (!event.defaultPrevented || delivery.isSpent) return;
    delivery.isSpent = true;
    delivery.handledBy = widgetCoreOf(by)?.node ?? delivery.handledBy;
  };

  const elements: EventTarget[] = chain.map(elementOf);
  const takeTurn = (heard: Event): void => {
    if (heard !== event) return;
    noteCancel(event.currentTarget);
    afterListeners(elements.indexOf(event.currentTarget!));
    showDelivery();
  };
  for (const element of elements) element.addEventListener('hud-action', takeTurn);
  showDelivery();
  (elements[0] ?? stage).dispatchEvent(event);
  for (const element of elements) element.removeEventListener('hud-action', takeTurn);
  noteCancel(null);
}
