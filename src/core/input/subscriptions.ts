import { closest } from '../tree/ancestry.js';
import type { WidgetNode } from '../tree/node.js';
import type { InputProcessor } from './processor.js';

export interface Subscription {
  readonly node: WidgetNode;
  readonly processor: InputProcessor;
  readonly action: string;
  /** Its widget's place on the focus chain. Global subscriptions count on from the chain's end. */
  readonly rank: number;
}

interface Table {
  readonly chain: readonly WidgetNode[];
  readonly byAction: ReadonlyMap<string, readonly Subscription[]>;
}

/**
 * One scene's table from an action to those who may take it: the focused widget, its ancestors,
 * then the global listeners, nearest relatives first. It is rebuilt only after focus or a
 * processor has changed, and then from the chain and the globals alone.
 */
export class Subscriptions {
  /** The widgets that listen without focus. */
  readonly #globals = new Set<WidgetNode>();
  readonly #tables = new Map<number, Table>();

  /** A widget has joined the scene, or its processors have changed. */
  update(node: WidgetNode): void {
    if (node.processors.some((processor) => processor.global)) this.#globals.add(node);
    else this.#globals.delete(node);
    if (this.#tables.size > 0) this.#tables.clear();
  }

  remove(node: WidgetNode): void {
    this.#globals.delete(node);
    if (this.#tables.size > 0) this.#tables.clear();
  }

  /** `chain` is the player's focus chain, and is empty if their focus is in another scene. */
  lookUp(action: string, player: number, chain: readonly WidgetNode[]): readonly Subscription[] {
    let table = this.#tables.get(player);
    if (table?.chain.length !== chain.length || table.chain[0] !== chain[0]) {
      table = this.#build(chain);
      this.#tables.set(player, table);
    }
    return table.byAction.get(action) ?? [];
  }

  #build(chain: readonly WidgetNode[]): Table {
    const byAction = new Map<string, Subscription[]>();
    const add = (node: WidgetNode, processor: InputProcessor, rank: number): void => {
      for (const action of processor.actions ?? []) {
        if (!byAction.has(action)) byAction.set(action, []);
        byAction.get(action)!.push({ node, processor, action, rank });
      }
    };
    chain.forEach((node, rank) => {
      for (const processor of node.processors) if (!processor.global) add(node, processor, rank);
    });
    for (const node of this.#globals) {
      const relative = closest(node, (ancestor) => chain.includes(ancestor));
      const rank = chain.length + (relative ? chain.indexOf(relative) : 0);
      for (const processor of node.processors) if (processor.global) add(node, processor, rank);
    }
    for (const list of byAction.values()) list.sort((a, b) => a.rank - b.rank);
    return { chain, byAction };
  }
}
