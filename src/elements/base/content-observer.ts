import { builtIn } from '../../browser/dom.js';

const CONTENT: MutationObserverInit = { childList: true, characterData: true, subtree: true };

const listeners = new WeakMap<Node, () => void>();
let observer: MutationObserver | undefined;

function deliver(records: readonly MutationRecord[]): void {
  for (const { target } of records) {
    let node: Node | null = target;
    while (node && !listeners.has(node)) node = builtIn(node, 'parentNode');
    if (node) listeners.get(node)!();
  }
}

/** Calls `onChange` when the nodes or the text inside an element change. One observer serves all. */
export function observeContent(element: Node, onChange: () => void, what = CONTENT): void {
  listeners.set(element, onChange);
  observer ??= new MutationObserver(deliver);
  observer.observe(element, what);
}

/** The browser would tell of changes only after a `tick` that ought to show them. */
export function drainContentChanges(): void {
  if (observer) deliver(observer.takeRecords());
}
