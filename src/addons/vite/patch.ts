import type { Copy, PatchTools } from '../../elements/markup-file/hot.js';
import { matchElements } from './match.js';

/** Once the player has changed one of these, its attribute is only a default, as in an HTML form. */
const PLAYERS_OWN = new Map([
  ['value', 'value'],
  ['checked', 'checked'],
  ['selected', 'selected'],
  ['sort', 'sort'],
  ['scroll-x', 'scrollX'],
  ['scroll-y', 'scrollY'],
]);

function ownText(element: ParentNode): string {
  const texts = [...element.childNodes].filter((node) => node instanceof Text);
  return texts.map(({ data }) => data.trim()).join('');
}

function hasPlayerChanged(live: Element, old: Element, property: string): boolean {
  const isEditable = 'writeOn' in live || (property.startsWith('scroll') && 'current' in live);
  if (!isEditable || !(property in live)) return false;
  const untouched = document.importNode(old, false);
  // The property of a select or of tabs names their first choice even while nothing was chosen.
  const read = (element: Element): string =>
    JSON.stringify((element as Element & { current(name: string): unknown }).current(property));
  return read(live) !== read(untouched);
}

/** Applies only what the edit changed, so that what the game has changed stays. */
function patchAttributes(live: Element, old: Element, next: Element, tools: PatchTools): void {
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (value === old.getAttribute(name)) continue;
    const property = PLAYERS_OWN.get(name);
    const isKept = property && hasPlayerChanged(live, old, property);
    const kept = isKept ? { [property]: Reflect.get(live, property) as unknown } : {};
    tools.write(live, name, value);
    Object.assign(live, kept);
  }
}

/** Moves only the nodes that are out of order, since a move disconnects an element. */
function arrange(parent: Element, nodes: readonly ChildNode[]): void {
  let previous: ChildNode | undefined;
  for (const node of nodes) {
    const follows =
      (previous?.compareDocumentPosition(node) ?? ~0) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (node.parentNode !== parent || !follows) {
      if (previous) previous.after(node);
      else parent.prepend(node);
    }
    previous = node;
  }
}

/**
 * Edits the live copy of a file into one of its new version. An element that is in both stays, and
 * with it its state, its listeners and the game's references to it.
 */
export function patch(host: Element, old: Copy, pattern: ParentNode, tools: PatchTools): Element[] {
  const olds = [...old.pattern.querySelectorAll('*')];
  const liveOf = new Map(olds.map((element, index) => [element, old.elements[index]!]));
  const matches = matchElements(old.pattern, pattern);
  // What the game has moved or removed is left where the game put it.
  const strayed = new Set(
    olds.filter(
      (each) => liveOf.get(each)!.parentNode !== (liveOf.get(each.parentElement!) ?? host),
    ),
  );
  const staying = new Set(matches.values());
  for (const [element, live] of liveOf) if (!staying.has(element)) live.remove();

  const news = [...pattern.querySelectorAll('*')];
  const copies = new Map(
    news.map((next) => {
      const match = matches.get(next);
      return [
        next,
        match ? liveOf.get(match)! : document.importNode(next, next.localName === 'template'),
      ];
    }),
  );
  const fill = (live: Element, next: ParentNode, hasNewText: boolean): void => {
    if (hasNewText)
      for (const node of [...live.childNodes]) if (node instanceof Text) node.remove();
    const nodes = [...next.childNodes].flatMap((node): ChildNode[] => {
      if (node instanceof Element)
        return strayed.has(matches.get(node)!) ? [] : [copies.get(node)!];
      return hasNewText && node instanceof Text ? [new Text(node.data)] : [];
    });
    arrange(live, nodes);
  };

  for (const next of pattern.children) tools.claim(copies.get(next)!);
  fill(host, pattern, false);
  for (const [next, live] of copies) {
    const match = matches.get(next);
    if (match) patchAttributes(live, match, next, tools);
    fill(live, next, !match || ownText(match) !== ownText(next));
  }
  return [...copies.values()];
}
