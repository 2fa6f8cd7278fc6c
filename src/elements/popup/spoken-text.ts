import type { WidgetNode } from '../../core/tree/node.js';
import { coreOf } from '../base/widget-core.js';
import { elementText } from '../text/element-text.js';

/** The names and the texts of some widgets and of all that show inside them, for a screen reader. */
export function spokenText(nodes: readonly WidgetNode[]): string {
  const texts = nodes.flatMap((node) => {
    if (node.values.hidden || node.lift) return [];
    const { element, box } = coreOf(node);
    const own = element.ariaLabel ?? (box.text || elementText(element, () => undefined));
    return [own, spokenText(node.children)];
  });
  return texts.filter((text) => text !== '').join(' ');
}
