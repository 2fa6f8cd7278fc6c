import { documentLoading, flatContains } from '../../browser/dom.js';

const loads = new Map<Promise<unknown>, Element>();

/** Has `settled` wait for a file that is meant for `served` and its subtree. It must not reject. */
export function trackLoad(served: Element, load: Promise<unknown>): void {
  loads.set(load, served);
  void load.then(() => loads.delete(load));
}

/** Pending while the page is being read, or a file that bears on an element is loading. */
export function loadingFor(element: Element): Promise<unknown> | undefined {
  const page = documentLoading();
  if (page) return page;
  const related = [...loads]
    .filter(([, served]) => flatContains(served, element) || flatContains(element, served))
    .map(([load]) => load);
  return related.length > 0 ? Promise.all(related) : undefined;
}

const checks = new Set<Promise<unknown>>();

/** Has `settled` wait for a check that may still report a mistake. It must not reject. */
export function trackCheck(check: Promise<unknown>): void {
  checks.add(check);
  void check.then(() => checks.delete(check));
}

export function pendingChecks(): Promise<unknown> | undefined {
  return checks.size > 0 ? Promise.all(checks) : undefined;
}
