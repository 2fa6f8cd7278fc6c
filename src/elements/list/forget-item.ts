import type { WidgetNode } from '../../core/tree/node.js';
import { ControlCore } from '../base/control-core.js';
import { coreOf } from '../base/widget-core.js';
import { motionOf } from '../motion/hooks.js';

const SCROLLING = [
  ['scrollX', 'scroll-x'],
  ['scrollY', 'scroll-y'],
] as const;

/**
 * Readies a widget of a recycled row. A health bar must not ease from the last item's value, a field
 * show its error, or a rail of cards begin where that one was left.
 */
export function forgetItem(node: WidgetNode): void {
  const core = coreOf(node);
  motionOf(core)?.restart();
  if (core instanceof ControlCore) core.forgetUse();
  if (!node.clipsChildren) return;
  for (const [name, attribute] of SCROLLING) {
    if (core.values.current[name] && !core.values.isBound(name))
      core.attributeChanged(attribute, core.element.getAttribute(attribute));
  }
}
