import { flatParent } from '../../browser/dom.js';

/** A `<hud-tabs>`, as its tabs see it. */
export interface TabHolder<Tab> {
  /** A tab has come or gone, or its header must change. */
  tabChanged(tab: Tab, isMember: boolean): void;
}

export const tabHolders = new WeakMap<Element, TabHolder<never>>();

export function holderRound<Tab extends Element>(tab: Tab): TabHolder<Tab> | undefined {
  let outer = flatParent(tab);
  while (outer && !tabHolders.has(outer)) outer = flatParent(outer);
  return outer ? tabHolders.get(outer) : undefined;
}
