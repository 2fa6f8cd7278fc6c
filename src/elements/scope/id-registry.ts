import { removeFrom } from '../../core/support/basics.js';

/** The ids in one stage. An id belongs to the nearest row or scene, or else to the stage. */
export class IdRegistry {
  readonly #entries = new Map<string, Map<object, Element[]>>();
  readonly #depths = new WeakMap<object, number>();
  readonly #listeners = new Set<() => void>();

  /** Returns the function that takes the element out again. */
  add(id: string, owners: readonly object[], element: Element): () => void {
    const owner = owners[0] ?? this;
    const byOwner = this.#entries.get(id) ?? new Map<object, Element[]>();
    const elements = byOwner.get(owner) ?? [];
    elements.push(element);
    this.#entries.set(id, byOwner.set(owner, elements));
    this.#depths.set(owner, owners.length);
    this.#changed();
    return () => {
      removeFrom(elements, element);
      if (elements.length === 0) byOwner.delete(owner);
      if (byOwner.size === 0) this.#entries.delete(id);
      this.#changed();
    };
  }

  /**
   * Looks in each of the asker's owners, then in the stage and its scenes, but in no other row.
   * Copies of one component repeat their ids, so one in the asker's own shadow root comes first.
   */
  find(id: string, owners: readonly object[], asker?: Element): Element | undefined {
    const byOwner = this.#entries.get(id);
    if (!byOwner) return undefined;
    const near = [...owners, this].find((owner) => byOwner.has(owner));
    if (near) {
      const elements = byOwner.get(near)!;
      const root = elements.length > 1 && asker?.getRootNode();
      return (root && elements.find((element) => element.getRootNode() === root)) || elements[0];
    }
    for (const [owner, elements] of byOwner) if (this.#depths.get(owner) === 1) return elements[0];
    return undefined;
  }

  ids(): Iterable<string> {
    return this.#entries.keys();
  }

  /** Calls `listener` whenever an id comes or goes. Returns a way to stop. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
