/** What two elements must share to be taken for one. Without a value, an element is passed over. */
type Likeness = (element: Element) => string | undefined;

const nameOf = (element: Element): string => element.getAttribute('guid') ?? element.id;
const markupOf = (element: Element): string => new XMLSerializer().serializeToString(element);

/** Those who use a template see an edit only as a new element. */
const kindOf = (element: Element): string =>
  element.localName === 'template' ? markupOf(element) : element.localName;

const sameName: Likeness = (element) =>
  nameOf(element) ? `${kindOf(element)} ${nameOf(element)}` : undefined;

const sameAttributes: Likeness = (element) =>
  JSON.stringify([
    kindOf(element),
    ...[...element.attributes].map((each) => [each.name, each.value]),
  ]);

/** For the elements of a file's new version, the elements of the old that they are. */
export function matchElements(oldRoot: ParentNode, newRoot: ParentNode): Map<Element, Element> {
  const matches = new Map<Element, Element>();
  const taken = new Set<Element>();

  const pair = (olds: Iterable<Element>, news: Iterable<Element>, likeness: Likeness): void => {
    const free = new Map<string | undefined, Element[]>();
    for (const old of olds) {
      const key = taken.has(old) ? undefined : likeness(old);
      if (key && !free.get(key)?.push(old)) free.set(key, [old]);
    }
    for (const next of news) {
      const candidates = matches.has(next) ? [] : (free.get(likeness(next)) ?? []);
      // Two names mean two widgets, but one may be given a name or lose it.
      const isOther = (old: Element): boolean =>
        !!nameOf(old) && !!nameOf(next) && nameOf(old) !== nameOf(next) && old.id !== next.id;
      const index = candidates.findIndex((old) => !isOther(old));
      if (index < 0) continue;
      const old = candidates.splice(index, 1)[0]!;
      matches.set(next, old);
      taken.add(old);
    }
  };

  const pairChildren = (old: ParentNode | undefined, next: ParentNode): void => {
    for (const likeness of [markupOf, sameAttributes, kindOf])
      pair(old?.children ?? [], next.children, likeness);
    for (const child of next.children) pairChildren(matches.get(child), child);
  };

  const [olds, news] = [oldRoot.querySelectorAll('*'), newRoot.querySelectorAll('*')];
  pair(olds, news, sameName);
  pairChildren(oldRoot, newRoot);
  // What is left may have been moved into another container.
  for (const likeness of [markupOf, sameAttributes]) pair(olds, news, likeness);
  pairChildren(oldRoot, newRoot);
  return matches;
}
