/** A node's own property. A form hides it behind any field of that name, such as `children`. */
export function builtIn<Owner extends Node, Name extends keyof Owner>(
  node: Owner,
  name: Name,
): Owner[Name] {
  if (!(node instanceof HTMLFormElement)) return node[name];
  return Reflect.get(HTMLFormElement.prototype, name, node);
}

/** The element that one is shown in: its slot, its parent, or the host of its shadow root. */
export function flatParent(node: Element): Element | null {
  const parent = builtIn(node, 'assignedSlot') ?? builtIn(node, 'parentNode');
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

/** The elements that are shown in one, through shadow roots and slots. */
export function flatChildren(element: Element): Iterable<Element> {
  if (element instanceof HTMLSlotElement) return element.assignedElements({ flatten: true });
  return builtIn(element, 'shadowRoot')?.children ?? builtIn(element, 'children');
}

/** Whether `node` is `ancestor`, or is shown inside it. */
export function flatContains(ancestor: Element, node: Element | null): boolean {
  let link = node;
  while (link && link !== ancestor) link = flatParent(link);
  return link !== null;
}

/** Innermost first. */
export function shadowRootsRound(node: Node): ShadowRoot[] {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? [root, ...shadowRootsRound(root.host)] : [];
}

/** The closed shadow roots that have a stage inside, by their hosts. */
const closedRoots = new WeakMap<EventTarget, ShadowRoot>();

/** Lets `activeElement` and `eventPath` see into the closed shadow roots round an element. */
export function noteClosedRoots(element: Element): void {
  for (const root of shadowRootsRound(element)) {
    if (root.mode === 'closed') closedRoots.set(root.host, root);
  }
}

/** Goes down through shadow roots, for as long as `pick` finds something further in. */
function innermost(from: Element, pick: (root: ShadowRoot) => Element | null): Element {
  const root = from.shadowRoot ?? closedRoots.get(from);
  const inner = root && pick(root);
  return inner && inner.getRootNode() === root ? innermost(inner, pick) : from;
}

/** The element with the page's focus, however deep in shadow roots. */
export function activeElement(): Element | null {
  const outermost = document.activeElement;
  return outermost && innermost(outermost, (root) => root.activeElement);
}

/**
 * As `composedPath`, for a listener outside the stage. The browser ends that at the host of a closed
 * shadow root, so the rest is found from where the pointer or the focus is.
 */
export function eventPath(event: Event): EventTarget[] {
  const path = event.composedPath();
  const [host] = path;
  if (!(host instanceof Element && closedRoots.has(host))) return path;
  const point = (event as Partial<TouchEvent>).changedTouches?.[0] ?? event;
  const { clientX, clientY = 0 } = point as Partial<Touch>;
  const inside: Element[] = [];
  let link: Element | null = innermost(host, (root) =>
    clientX === undefined ? root.activeElement : root.elementFromPoint(clientX, clientY),
  );
  for (; link && link !== host; link = flatParent(link)) inside.push(link);
  return [...inside, ...path];
}

/** Whether an element is the page itself or a game's canvas, and so has no use for focus. */
export function isBackground(target: EventTarget | null | undefined): boolean {
  if (!(target instanceof Element)) return true;
  return (
    target === document.body || target === document.documentElement || target.localName === 'canvas'
  );
}

export function isNativeField(target: EventTarget | undefined): boolean {
  if (!(target instanceof HTMLElement)) return false;
  return target.isContentEditable || ['input', 'textarea', 'select'].includes(target.localName);
}

/** The class of an unseen native field, whose widget draws its text and stops its events. */
export const DRAWN_FIELD = 'hud-field';

/** The widget at whose native field an event was aimed, if it was aimed at one. */
export function drawnFieldOwner(event: Event): Element | undefined {
  const [target] = eventPath(event);
  const isField = target instanceof Element && target.classList.contains(DRAWN_FIELD);
  return isField ? (target.getRootNode() as Partial<ShadowRoot>).host : undefined;
}

/** Sets an attribute, or removes it for `undefined`. An equal value is not written again. */
export function writeAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function slotNamed(name: string): HTMLSlotElement {
  return Object.assign(document.createElement('slot'), { name });
}

let hasLoaded = false;

/** Pending until the page has been parsed and its deferred scripts have run. */
export function documentLoading(): Promise<unknown> | undefined {
  if (hasLoaded) return undefined;
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // The state is `interactive` both before and after DOMContentLoaded.
  const hasFired =
    document.readyState === 'interactive' && navigation?.domContentLoadedEventStart !== 0;
  hasLoaded = document.readyState === 'complete' || hasFired;
  if (hasLoaded) return undefined;
  return new Promise((resolve) => {
    document.addEventListener('DOMContentLoaded', resolve, { once: true });
    window.addEventListener('load', resolve, { once: true });
  });
}
