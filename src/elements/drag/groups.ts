import { splitWords } from '../../core/support/basics.js';
import type { WidgetNode } from '../../core/tree/node.js';

function groupsIn({ values }: WidgetNode, property: 'dragType' | 'dropAccepts'): string[] {
  return splitWords((values as { dragType?: string; dropAccepts?: string })[property] ?? '');
}

export function dragTypesOf(node: WidgetNode): string[] {
  return groupsIn(node, 'dragType');
}

export function isSource(node: WidgetNode): boolean {
  return dragTypesOf(node).length > 0;
}

export function acceptsAny(node: WidgetNode, types: readonly string[]): boolean {
  return groupsIn(node, 'dropAccepts').some((group) => types.includes(group));
}
