import { flatChildren } from '../../browser/dom.js';
import { type WidgetCore, widgetCoreOf } from '../base/widget-core.js';
import { homeOfMenu, menuOfHome } from '../menu/loans.js';

/** What the keys of the widgets at one place in the tree start with. */
interface Place {
  /** The key of the prefab instance round them, since all its copies hold the same guids. */
  readonly instance: string;
  /** That, or else the key of their scene. Each has ids of its own. */
  readonly owner: string;
  readonly parent: string;
}

/** Rows and tooltips come and go, and what they show is their data's. They have ids of their own. */
function isTransient({ scope, element }: WidgetCore): boolean {
  const [owner] = scope.idOwners as (Element | undefined)[];
  const isLasting = owner?.localName === 'hud-instance' || scope.idOwners.length <= 1;
  return !isLasting || element.localName === 'hud-tooltip';
}

/**
 * Leaves out what a built-in widget makes for itself in its shadow tree. A menu that is open in
 * another scene counts where it was written.
 */
function childrenOf(container: Element): Element[] {
  const isOurs = container.localName.startsWith('hud-');
  const holder = isOurs ? container : (container.shadowRoot ?? container);
  const nodes = holder instanceof HTMLSlotElement ? flatChildren(holder) : holder.childNodes;
  return [...nodes].flatMap((node) =>
    node instanceof Element && !homeOfMenu.has(node) ? node : (menuOfHome.get(node) ?? []),
  );
}

function widgetsIn(container: Element): WidgetCore[] {
  return childrenOf(container).flatMap((child) => {
    const core = widgetCoreOf(child);
    if (!core) return child.localName === 'hud-stage' ? [] : widgetsIn(child);
    return core.isPresent && !isTransient(core) ? [core] : [];
  });
}

/** A stage's widgets in tree order, each under its written guid, else its id, else its path. */
export function keyWidgets(stage: Element): Map<string, WidgetCore> {
  const keyed = new Map<string, WidgetCore>();
  const visit = (container: Element, place: Place): void => {
    const counts = new Map<string, number>();
    for (const core of widgetsIn(container)) {
      const { id, localName: tag } = core.element;
      const guid = core.values.rest('guid') as string | undefined;
      const names = [guid && `${place.instance}@${guid}`, id && `${place.owner}#${id}`];
      let key = names.find((name) => name && !keyed.has(name));
      if (!key) {
        counts.set(tag, (counts.get(tag) ?? 0) + 1);
        key = `${place.parent}/${tag}[${counts.get(tag)!}]`;
      }
      keyed.set(key, core);
      const instance = tag === 'hud-instance' ? key : place.instance;
      const isOwner = instance === key || core.scope.scene?.root === core.node;
      visit(core.element, { instance, owner: isOwner ? key : place.owner, parent: key });
    }
  };
  visit(stage, { instance: '', owner: '', parent: '' });
  return keyed;
}

/** The keys that end in an id which no other of them ends in, by that id. */
function byLoneId(keys: Iterable<string>): Map<string, string | undefined> {
  const found = new Map<string, string | undefined>();
  for (const key of keys) {
    const id = /#[^#@/]*$/.exec(key)?.[0];
    if (id) found.set(id, found.has(id) ? undefined : key);
  }
  return found;
}

/**
 * The live widget for each saved key that has one. An id that only one widget has is enough, if the
 * scene round it has no name and so may have changed its place.
 */
export function matchKeys(saved: readonly string[], stage: Element): Map<string, WidgetCore> {
  const live = keyWidgets(stage);
  const [savedIds, liveIds] = [byLoneId(saved), byLoneId(live.keys())];
  const moved = new Map<string | undefined, string | undefined>();
  for (const [id, key] of savedIds) if (key?.startsWith('/')) moved.set(key, liveIds.get(id));
  const matches = new Map<string, WidgetCore>();
  for (const key of saved) {
    const core = live.get(key) ?? live.get(moved.get(key) ?? '');
    if (core) matches.set(key, core);
  }
  return matches;
}
