import { flatParent } from '../../browser/dom.js';

/** The elements whose ids nothing outside them sees. */
const PRIVATE = 'hud-instance, hud-list-row';
const OWNERS = `${PRIVATE}, hud-scene, hud-stage`;

/** The tree that an element is in, then that of each shadow host round it. */
export function rootsOf(element: Element): ParentNode[] {
  const root = element.getRootNode() as ParentNode;
  return root instanceof ShadowRoot ? [root, ...rootsOf(root.host)] : [root];
}

/** The template that an id names from an element: the nearest, else one that is open to all. */
export function findTemplate(from: Element, id: string): HTMLTemplateElement | undefined {
  const selector = `template#${CSS.escape(id)}`;
  const named = rootsOf(from).flatMap((root) => [
    ...root.querySelectorAll<HTMLTemplateElement>(selector),
  ]);
  const byOwner = new Map(named.toReversed().map((each) => [each.closest(OWNERS), each]));
  for (let link: Element | null = from; link; link = flatParent(link)) {
    if (byOwner.has(link)) return byOwner.get(link);
  }
  return named.find((template) => !template.closest(PRIVATE));
}
