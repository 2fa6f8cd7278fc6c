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
  readonly #groups = new WeakMap<WidgetNode, Map<number, WidgetNode>>();

  /** From the focused widget out to the scene. */
  of(player: number): readonly ChainLink[] {
    return this.#chains.get(player) ?? [];
  }

  /** The widget that a player last focused inside a `nav-group`. */
  lastIn(group: WidgetNode, player: number): WidgetNode | undefined {
    return this.#groups.get(group)?.get(player);
  }

  set(player: number, focused: WidgetNode | undefined): void {
    const chain = chainOf(focused);
    this.#chains.set(
      player,
      chain.map((node) => ({ node, siblings: node.parent?.children ?? [] })),
    );
    for (const group of chain.filter((node) => node.values.navGroup)) {
      const memory = this.#groups.get(group) ?? new Map<number, WidgetNode>();
      this.#groups.set(group, memory.set(player, focused!));
    }
  }
}
