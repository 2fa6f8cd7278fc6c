import type { ActionInput, InputProcessor, PointerInput } from '../../core/input/processor.js';
import { clamp } from '../../core/support/basics.js';
import { sameKey } from './items.js';

export const SELECTION_MODES = ['single', 'multiple', 'none'] as const;
export type SelectionMode = (typeof SELECTION_MODES)[number];

export interface Selectable {
  mode(): SelectionMode;
  count(): number;
  keyAt(index: number): unknown;
  selected(): readonly unknown[];
  /** The first row that shows whole, and how many do. */
  page(): { readonly first: number; readonly length: number };
  /** Whether the list itself has a player's focus, and not something inside it. */
  isFocused(player: number): boolean;
  select(keys: readonly unknown[], player: number): void;
  activate(index: number, player: number): void;
  cursorMoved(reveal: boolean): void;
}

const DOUBLE_CLICK_MS = 400;

/** A list's cursor, and the selection that it and clicks make. */
export class ListSelection implements InputProcessor {
  readonly actions = ['up', 'down', 'accept', 'key:Home', 'key:End', 'key:PageUp', 'key:PageDown'];
  #cursor: number | undefined;
  #lastClick: { readonly index: number; readonly time: number } | undefined;

  constructor(private readonly list: Selectable) {}

  /** The row that keys act on. Until they have moved it, it is the first in view. */
  get cursor(): number {
    return clamp(this.#cursor ?? this.list.page().first, 0, this.list.count() - 1);
  }

  isSelected(key: unknown): boolean {
    return this.list.selected().some((selected) => sameKey(selected, key));
  }

  /** A selection from outside has come into view, and the keys go on from there. */
  follow(index: number): void {
    this.#cursor = index;
  }

  /** It declines at either end, so that a direction can move focus out of the list. */
  onAction({ action, phase, player }: ActionInput): boolean {
    const { list, cursor } = this;
    if (phase === 'release' || list.mode() === 'none') return false;
    if (!list.isFocused(player) || list.count() === 0) return false;
    if (action === 'accept') {
      if (phase === 'press') this.#choose(cursor, player, true);
      return true;
    }
    const page = Math.max(1, list.page().length - 1);
    // With nothing selected, the first push selects the row that the cursor is already on.
    const step = list.mode() === 'single' && list.selected().length === 0 ? 0 : 1;
    const moves: Record<string, number> = {
      up: -1,
      down: step,
      'key:PageUp': -page,
      'key:PageDown': page,
      'key:Home': -Infinity,
      'key:End': Infinity,
    };
    const next = clamp(cursor + moves[action]!, 0, list.count() - 1);
    if (next === cursor && (action === 'up' || (action === 'down' && step > 0))) return false;
    this.#cursor = next;
    list.cursorMoved(true);
    if (list.mode() === 'single') this.#choose(next, player, false);
    return true;
  }

  clicked(index: number, { time, player }: PointerInput): void {
    const last = this.#lastClick;
    const isDouble = last?.index === index && time - last.time < DOUBLE_CLICK_MS;
    this.#lastClick = isDouble ? undefined : { index, time };
    this.#cursor = index;
    this.list.cursorMoved(false);
    this.#choose(index, player, isDouble);
  }

  #choose(index: number, player: number, activates: boolean): void {
    const { list } = this;
    const key = list.keyAt(index);
    const others = list.selected().filter((selected) => !sameKey(selected, key));
    const wasSelected = this.isSelected(key);
    if (list.mode() === 'multiple') list.select(wasSelected ? others : [...others, key], player);
    else if (!wasSelected || others.length > 0) list.select([key], player);
    if (activates) list.activate(index, player);
  }
}
