import type { HudTab } from '../tab/hud-tab.js';

function inDocumentOrder(first: Node, second: Node): number {
  return first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

function isUsable({ hidden, disabled }: HudTab): boolean {
  return !hidden && !disabled;
}

/** The tabs of a `hud-tabs`, and which of them its `value` stands for. */
export class TabSet {
  readonly #members = new Set<HudTab>();
  #ordered: readonly HudTab[] | undefined;
  /** A tab keeps its place when its text is translated, or when another has the same key. */
  #held: { readonly tab: HudTab; readonly wanted: string } | undefined;

  get all(): readonly HudTab[] {
    return (this.#ordered ??= [...this.#members].sort(inDocumentOrder));
  }

  /** Those that can be chosen. */
  get usable(): HudTab[] {
    return this.all.filter(isUsable);
  }

  setMember(tab: HudTab, isMember: boolean): void {
    if (isMember) this.#members.add(tab);
    else this.#members.delete(tab);
    this.#ordered = undefined;
  }

  keyOf(tab: HudTab): string {
    return tab.value ?? tab.text ?? String(this.all.indexOf(tab));
  }

  /** The tab that a value names, or else the first that can be chosen. */
  find(wanted: string | undefined): HudTab | undefined {
    const { usable } = this;
    const held = this.#held?.wanted === wanted ? this.#held?.tab : undefined;
    const isKept = held && usable.includes(held) && (held.value ?? wanted) === wanted;
    const named = isKept ? held : usable.find((tab) => this.keyOf(tab) === wanted);
    this.#held = named && { tab: named, wanted: wanted! };
    return named ?? usable[0];
  }

  hold(tab: HudTab): void {
    this.#held = { tab, wanted: this.keyOf(tab) };
  }
}
