import type { Look } from '../skin/look.js';
import { Skin } from '../skin/skin.js';
import { closest } from './ancestry.js';
import type { WidgetNode } from './node.js';

const floatingLooks = new WeakMap<Look, Look>();

export function hasBackdrop({ background, image }: Look): boolean {
  return !!(background ?? image);
}

/**
 * The look for a widget's text. Text in the default skin's pale ink with nothing of the UI behind
 * it may lie over anything, a white page too, so it also takes the style `floating`.
 */
export function textLook(node: WidgetNode): Look {
  const { look } = node;
  const isPlain = !hasBackdrop(look) && !look.outline && !look.textShadow;
  if (!isPlain || look.color !== Skin.default.look({ styles: [] }).color) return look;
  if (closest(node.parent, (ancestor) => hasBackdrop(ancestor.look))) return look;
  if (!floatingLooks.has(look))
    floatingLooks.set(look, { ...look, ...node.client.skin.valuesOf('floating') });
  return floatingLooks.get(look)!;
}
