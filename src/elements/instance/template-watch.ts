import { rootsOf } from './find-template.js';

const CONTENT = { childList: true, subtree: true, characterData: true, attributes: true };

/** Hears that a template has come or gone, or that the content of those in `edited` has changed. */
type Watcher = (edited: ReadonlySet<Node>) => void;

function holdsTemplate(node: Node): boolean {
  return (
    node instanceof Element && (node.localName === 'template' || !!node.querySelector('template'))
  );
}

/** One observer for any number of instances, each of which would else get every sibling's records. */
class Watch {
  readonly #watchers = new Set<Watcher>();
  #observer: MutationObserver | undefined;

  add(watcher: Watcher, targets: readonly (readonly [Node, MutationObserverInit])[]): void {
    this.#watchers.add(watcher);
    this.#observer ??= new MutationObserver((records) => this.#deliver(records));
    for (const [node, options] of targets) this.#observer.observe(node, options);
  }

  remove(watcher: Watcher): void {
    this.#watchers.delete(watcher);
    if (this.#watchers.size === 0) this.#observer?.disconnect();
  }

  #deliver(records: readonly MutationRecord[]): void {
    const edited = new Set<Node>();
    let hasMoved = false;
    for (const { target, addedNodes, removedNodes } of records) {
      const element = target instanceof Element ? target : target.parentElement;
      const holder = target.isConnected ? element?.closest('template') : target.getRootNode();
      if (holder) edited.add(holder);
      hasMoved ||= [...addedNodes, ...removedNodes].some(holdsTemplate);
    }
    if (hasMoved || edited.size > 0) for (const watcher of [...this.#watchers]) watcher(edited);
  }
}

const found = new Watch();
/** Apart from the other, so that the whole page is observed only while a template is missing. */
const missing = new Watch();

/** Watches an instance's template, or for one to arrive. It replaces the watcher's last request. */
export function watchTemplate(
  watcher: Watcher,
  instance: Element,
  template: HTMLTemplateElement | undefined,
): void {
  (template ? missing : found).remove(watcher);
  if (template) {
    found.add(watcher, [
      [template, CONTENT],
      [template.content, CONTENT],
      [template.parentNode!, { childList: true }],
    ]);
  } else {
    const options = { childList: true, subtree: true };
    missing.add(
      watcher,
      rootsOf(instance).map((root) => [root, options]),
    );
  }
}

export function stopWatching(watcher: Watcher): void {
  found.remove(watcher);
  missing.remove(watcher);
}
