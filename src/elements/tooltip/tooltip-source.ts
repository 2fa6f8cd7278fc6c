import { writeAttribute } from '../../browser/dom.js';
import { HudError } from '../../core/errors.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { widgetOf } from '../base/find-widget.js';
import { coreOf } from '../base/widget-core.js';

/** The description that each widget was last given here. Any other is its author's, and stays. */
const descriptions = new WeakMap<Element, string | undefined>();

export function tooltipText(node: WidgetNode): string | undefined {
  const { tooltip } = widgetOf(node);
  return tooltip === '' ? undefined : tooltip;
}

/** A widget's `tooltip-template`, looked for in its row, scene and stage, then in the page. */
export function tooltipTemplate(node: WidgetNode): HTMLTemplateElement | undefined {
  const core = coreOf(node);
  const { element, scope } = core;
  const id = widgetOf(node).tooltipTemplate;
  if (!id) return undefined;
  for (const place of [...scope.idOwners, scope.stage?.element, element.getRootNode(), document]) {
    const found = (place as Partial<ParentNode> | undefined)?.querySelector?.(
      `template#${CSS.escape(id)}`,
    );
    if (found instanceof HTMLTemplateElement) return found;
  }
  const message = `tooltip-template names the id "${id}", which no <template> has. Give that id to one.`;
  core.report(new HudError('unknown-id', message), `tooltip-template ${id}`);
  return undefined;
}

/** Has screen readers say a text after a widget's name, whether or not its tooltip shows. */
export function describe(element: Element, text: string | undefined): void {
  const written = element.getAttribute('aria-description') ?? undefined;
  if (written !== undefined && written !== descriptions.get(element)) return;
  descriptions.set(element, text);
  writeAttribute(element, 'aria-description', text);
}
