type Listener = () => void;

class Branch {
  readonly listeners = new Set<Listener>();
  readonly children = new Map<string, Branch>();

  collectAll(into: Set<Listener>): void {
    for (const listener of this.listeners) into.add(listener);
    for (const child of this.children.values()) child.collectAll(into);
  }
}

/** Listeners filed by path, so that a change finds those it concerns without a scan. */
export class PathListeners {
  readonly #root = new Branch();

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

  /** Gathers the listeners of a path, of its parents and of its children. */
  collect(keys: readonly string[], into: Set<Listener>): void {
    let branch: Branch | undefined = this.#root;
    for (const key of keys) {
      for (const listener of branch.listeners) into.add(listener);
      branch = branch.children.get(key);
      if (!branch) return;
    }
    branch.collectAll(into);
  }
}
