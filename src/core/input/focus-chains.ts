import { chainOf } from '../tree/ancestry.js';
import type { WidgetNode } from '../tree/node.js';

/** A widget on a focus chain, with the siblings that it had, which outlast its removal. */
export interface ChainLink {
  readonly node: WidgetNode;
  readonly siblings: readonly WidgetNode[];
}

/** Where each player's focus is in one scene, or was when they were last there. */
export class FocusChains {
  readonly #chains = new Map<number, readonly ChainLink[]>();
  readonly #groups = new WeakMap<WidgetNode, Map<number, WeakRef<WidgetNode>>>();

  /** From the focused widget out to the scene. */
  of(player: number): readonly ChainLink[] {
    return this.#chains.get(player) ?? [];
  }

  /** The widget that a player last focused inside a `nav-group`. */
  lastIn(group: WidgetNode, player: number): WidgetNode | undefined {
    return this.#groups.get(group)?.get(player)?.deref();
  }

  set(player: number, focused: WidgetNode | undefined): void {
    const chain = chainOf(focused);
    this.#chains.set(
      player,
      chain.map((node) => ({ node, siblings: node.parent?.children ?? [] })),
    );
    for (const group of chain.filter((node) => node.values.navGroup)) {
      const memory = this.#groups.get(group) ?? new Map<number, WeakRef<WidgetNode>>();
      this.#groups.set(group, memory.set(player, new WeakRef(focused!)));
    }
  }

  /** Lets go of removed widgets. The root stands in for one on a chain, to mark its place. */
  forgetRemoved(root: WidgetNode): void {
    const isHere = (node: WidgetNode): boolean => node.scene === root.scene;
    for (const [player, chain] of this.#chains) {
      const gone = chain.findLastIndex(({ node }) => !isHere(node));
      const kept = chain.slice(Math.max(gone, 0)).map((link) => {
        if (isHere(link.node) && link.siblings === link.node.parent?.children) return link;
        const node = isHere(link.node) ? link.node : root;
        const siblings = link.siblings.map((other) => (other === link.node ? node : other));
        return { node, siblings: siblings.filter(isHere) };
      });
      this.#chains.set(player, kept);
    }
  }
}
