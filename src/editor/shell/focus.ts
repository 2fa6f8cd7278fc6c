function childrenOf(element: Element): Element[] {
  if (element instanceof HTMLSlotElement) return element.assignedElements({ flatten: true });
  return [...(element.shadowRoot ?? element).children];
}

/** The element that has focus, inside any shadow roots. */
export function focusedElement(): HTMLElement | undefined {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused instanceof HTMLElement && focused !== document.body ? focused : undefined;
}

/** The elements that Tab would stop at, from `root` inward. */
export function* tabStopsIn(root: Element): Generator<HTMLElement> {
  if (!(root instanceof HTMLElement) || root.inert || root.hidden) return;
  if (root.tabIndex >= 0 && !root.matches(':disabled') && root.checkVisibility()) yield root;
  for (const child of childrenOf(root)) yield* tabStopsIn(child);
}

/** Where a key leads in a row or a column of `count` items, which wraps round. */
export function indexAfterKey(
  key: string,
  index: number,
  count: number,
  axis: 'row' | 'column',
): number | undefined {
  const [back, forward] = axis === 'row' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
  const steps: Record<string, number> = {
    [back]: Math.max(index, 0) - 1,
    [forward]: index + 1,
    Home: 0,
    End: -1,
  };
  const next = steps[key];
  return next === undefined || count === 0 ? undefined : (next + count) % count;
}

/** Moves focus from one part of the window to the next, to where it last was in each. */
export class RegionFocus {
  readonly #last = new WeakMap<Element, HTMLElement>();

  constructor(private readonly regions: () => Element[]) {}

  step(by: 1 | -1): void {
    const regions = this.regions();
    const from = regions.findIndex((region) => region.matches(':focus-within'));
    const focused = focusedElement();
    if (from >= 0 && focused) this.#last.set(regions[from]!, focused);
    const others = [...regions.slice(from + 1), ...regions.slice(0, Math.max(from, 0))];
    (by > 0 ? others : others.reverse()).some((region) => this.#enter(region));
  }

  #enter(region: Element): boolean {
    this.#last.get(region)?.focus();
    if (!region.matches(':focus-within')) {
      const [first] = tabStopsIn(region);
      first?.focus();
    }
    return region.matches(':focus-within');
  }
}
