import { builtIn } from '../../browser/dom.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { CORE } from '../base/declarations.js';
import { elementOf } from '../base/widget-core.js';
import { elementText } from '../text/element-text.js';
import type { TextWidget } from '../text/text-widget.js';

/** What a list asks of the widgets in it. Any widget that takes focus will do without these. */
export interface Choice {
  readonly label?: string;
  readonly hasSubmenu?: boolean;
  openSubmenu?(takesFocus: boolean): void;
}

export function choiceOf(node: WidgetNode): Choice {
  return elementOf(node) as Choice;
}

/** A widget's text without styles or pictures. */
export function plainText(widget: TextWidget): string {
  if (widget.markup !== undefined) return widget[CORE].box.text;
  return widget.text ?? elementText(widget, () => undefined);
}

/** Sends the child of `owner` that is, or holds, an element to the slot inside the owner's popup. */
export function slotInto(owner: Element, element: Element, slot: string): void {
  let child = element;
  for (let up = child.parentElement; up && up !== owner; up = builtIn(up, 'parentElement'))
    child = up;
  if (child.slot !== slot) child.slot = slot;
}
