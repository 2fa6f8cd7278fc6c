import { flatParent } from '../../browser/dom.js';

/** Where some markup was copied from. */
export interface Origin {
  /** A file's URL, or a template. */
  readonly source: string | HTMLTemplateElement;
  /** What its URLs are relative to, unless that is the page. */
  readonly base: string | undefined;
}

/** For the outermost elements of each copy. */
export const origins = new WeakMap<Element, Origin>();

/** The origins of an element and of the copies round it, innermost first. */
export function originsOf(element: Element): Origin[] {
  const found: Origin[] = [];
  for (let link: Element | null = element; link; link = flatParent(link)) {
    const origin = origins.get(link);
    if (origin) found.push(origin);
  }
  return found;
}
