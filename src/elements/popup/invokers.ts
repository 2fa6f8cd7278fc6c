import { chainInLayer, findIn } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { perStage } from '../scope/stage-services.js';

/** The widgets of one stage that have some kind of popup. One set of listeners serves them all. */
export class Invokers {
  readonly #nodes = new Set<WidgetNode>();
  #listening: AbortController | undefined;

  /** `listen` is called when the first comes, and its signal is aborted when the last has gone. */
  constructor(private readonly listen: (signal: AbortSignal) => void) {}

  add(node: WidgetNode): void {
    this.#nodes.add(node);
    if (this.#listening) return;
    this.#listening = new AbortController();
    this.listen(this.#listening.signal);
  }

  has(node: WidgetNode): boolean {
    return this.#nodes.has(node);
  }

  delete(node: WidgetNode): void {
    this.#nodes.delete(node);
    if (this.#nodes.size > 0) return;
    this.#listening?.abort();
    this.#listening = undefined;
  }

  /** The nearest of a widget and its ancestors, within its popup if it is in one. */
  around(node: WidgetNode | undefined): WidgetNode | undefined {
    return chainInLayer(node).find((link) => this.#nodes.has(link));
  }

  /** The one that a focused widget stands for. A list keeps focus itself, on behalf of its current row. */
  forFocus(focused: WidgetNode | undefined): WidgetNode | undefined {
    const row = focused && findIn(focused, ({ states }) => states.includes('current'));
    const inRow = row && findIn(row, (node) => this.#nodes.has(node));
    return inRow ?? this.around(focused);
  }
}

/** Each is called when another row of a list becomes the one that focus stands for. */
export const cursorWatchersOf = perStage(() => new Set<() => void>());
