class Branch<Listener> {
  readonly listeners = new Set<Listener>();
  readonly children = new Map<string, Branch<Listener>>();

  visitAll(visit: (listener: Listener) => void): void {
    this.listeners.forEach(visit);
    for (const child of this.children.values()) child.visitAll(visit);
  }
}

/** Listeners filed by path, so that a change finds those it concerns without a scan. */
export class PathListeners<Listener> {
  readonly #root = new Branch<Listener>();

  /** Returns the function that removes the listener again. */
  add(keys: readonly string[], listener: Listener): () => void {
    const trail = [this.#root];
    for (const key of keys) {
      const { children } = trail.at(-1)!;
      if (!children.has(key)) children.set(key, new Branch());
      trail.push(children.get(key)!);
    }
    trail.at(-1)!.listeners.add(listener);
    return () => {
      if (!trail.at(-1)!.listeners.delete(listener)) return;
      for (let depth = keys.length; depth > 0; depth--) {
        const { listeners, children } = trail[depth]!;
        if (listeners.size + children.size > 0) break;
        trail[depth - 1]!.children.delete(keys[depth - 1]!);
      }
    };
  }

  /** Visits the listeners of a path, of its parents and of its children. */
  visit(keys: readonly string[], visit: (listener: Listener) => void): void {
    let branch: Branch<Listener> | undefined = this.#root;
    for (const key of keys) {
      branch.listeners.forEach(visit);
      branch = branch.children.get(key);
      if (!branch) return;
    }
    branch.visitAll(visit);
  }
}
