import type { ActionInput, InputProcessor } from '../input/processor.js';
import { clamp } from '../support/basics.js';
import { comparable, type Entry } from './item-view.js';
import type { Moves } from './relocate.js';
import type { RowGeometry } from './row-geometry.js';

export const SELECTION_MODES = ['single', 'multiple', 'none'] as const;
export type SelectionMode = (typeof SELECTION_MODES)[number];

export interface Selectable {
  geometry(): RowGeometry;
  mode(): SelectionMode;
  entryAt(index: number): Entry;
  /** -1 if no row has that key. */
  indexOfKey(key: unknown): number;
  selected(): readonly unknown[];
  /** The first row that shows whole, and the one after the last. */
  page(): readonly [first: number, end: number];
  /** Whether the list itself has a player's focus, and not something inside it. */
  isFocused(player: number): boolean;
  /** Whether Shift is down. */
  isExtending(): boolean;
  select(keys: readonly unknown[], player: number): void;
  activate(entry: Entry, player: number): void;
  cursorMoved(reveal: boolean): void;
}

const DOUBLE_CLICK_MS = 400;
const DIRECTIONS = ['up', 'down', 'left', 'right'];

/** A list's cursor, and the selection that it and clicks make. */
export class ListSelection implements InputProcessor {
  readonly actions = [...DIRECTIONS, 'accept', 'key:Home', 'key:End', 'key:PageUp', 'key:PageDown'];
  /** The row that the cursor was put on, if it has been. */
  current: Entry | undefined;
  /** Where a range starts, and what was selected besides it. */
  #range: { readonly start: number; readonly others: readonly unknown[] } | undefined;
  #keys: ReadonlySet<unknown> | undefined;
  #isSelectionNew = false;
  #lastClick: { readonly key: unknown; readonly time: number } | undefined;

  constructor(private readonly list: Selectable) {}

  /** The row that keys act on. Until they have moved it, it is the first in view. */
  get cursor(): number {
    return clamp(this.current?.index ?? this.list.page()[0], 0, this.#count - 1);
  }

  get #count(): number {
    return this.list.geometry().shape.count;
  }

  isSelected(key: unknown): boolean {
    this.#keys ??= new Set(this.list.selected().map(comparable));
    return this.#keys.size > 0 && this.#keys.has(comparable(key));
  }

  /** Call when the selected keys have changed, whoever changed them. */
  selectionChanged(): void {
    this.#keys = undefined;
    this.#isSelectionNew = true;
  }

  /** The keys go on from a selection that was made from outside, once it is among the rows. */
  notice(shown: readonly Entry[]): void {
    if (!this.#isSelectionNew || this.list.mode() !== 'single') return;
    const chosen = [this.current, ...shown].find((entry) => entry && this.isSelected(entry.key));
    this.current = chosen ?? this.current;
    this.#isSelectionNew = !chosen && this.list.selected().length > 0;
  }

  /** The cursor stays on its item, or else in its place. */
  follow(moves: Moves): void {
    const { current } = this;
    const moved = current && moves.get(current);
    if (moved?.index !== current?.index) this.#range = undefined;
    this.current =
      current && this.#count > 0 ? (moved ?? this.list.entryAt(this.cursor)) : undefined;
  }

  /** It declines at each edge, so that a direction can move focus out of the list. */
  onAction({ action, phase, player }: ActionInput): boolean {
    const { list } = this;
    if (phase === 'release' || list.mode() === 'none') return false;
    if (!list.isFocused(player) || this.#count === 0) return false;
    this.#seekSelection();
    if (action === 'accept') {
      if (phase === 'press') this.#choose(this.cursor, player, true);
      return true;
    }
    const next = this.#destination(action);
    if (next !== undefined) this.moveTo(next, player, list.isExtending());
    return next !== undefined;
  }

  moveTo(index: number, player: number, isExtending = false): void {
    const { list } = this;
    const extendsRange = isExtending && list.mode() === 'multiple';
    if (extendsRange) this.#extendTo(index, player);
    else this.#range = undefined;
    this.current = list.entryAt(index);
    list.cursorMoved(true);
    if (list.mode() === 'single') this.#choose(index, player, false);
  }

  /** `time` is absent for a click that no pointer made, which is never half of a double one. */
  clicked(entry: Entry, player: number, time: number | undefined, isExtending: boolean): void {
    const { list } = this;
    const { index, key } = entry;
    const last = this.#lastClick;
    const isDouble =
      time !== undefined && !!last && last.key === key && time - last.time < DOUBLE_CLICK_MS;
    this.#lastClick = isDouble || time === undefined ? undefined : { key, time };
    if (list.mode() === 'multiple' && isExtending && this.current) {
      this.moveTo(index, player, true);
    } else {
      this.#choose(index, player, isDouble);
    }
  }

  selectAll(player: number): void {
    this.list.select(this.#keysBetween(0, this.#count - 1), player);
  }

  /** A selection that is out of view is looked for only when a key needs to go on from it. */
  #seekSelection(): void {
    const { list } = this;
    if (!this.#isSelectionNew || list.mode() !== 'single') return;
    this.#isSelectionNew = false;
    const index = list.selected().length > 0 ? list.indexOfKey(list.selected()[0]) : -1;
    if (index >= 0) this.current = list.entryAt(index);
  }

  #destination(action: string): number | undefined {
    const { list, cursor } = this;
    const geometry = list.geometry();
    const { perLine, shape } = geometry;
    const last = this.#count - 1;
    if (!DIRECTIONS.includes(action)) {
      const [first, end] = list.page();
      const page = Math.max(1, geometry.lineOf(end - first - 1)) * perLine;
      if (action === 'key:PageUp') return Math.max(cursor % perLine, cursor - page);
      if (action === 'key:PageDown') return Math.min(last, cursor + page);
      return action === 'key:Home' ? 0 : last;
    }
    const isAcross = action === 'left' || action === 'right';
    if (isAcross && !shape.tileWidth) return undefined;
    const isOnward = isAcross ? (action === 'right') !== shape.rtl : action === 'down';
    // With nothing selected, the first push selects the row that the cursor is already on.
    if (isOnward && list.mode() === 'single' && list.selected().length === 0) return cursor;
    const next = Math.min(last, cursor + (isOnward ? 1 : -1) * (isAcross ? 1 : perLine));
    const isSameLine = geometry.lineOf(next) === geometry.lineOf(cursor);
    return next >= 0 && next !== cursor && isSameLine === isAcross ? next : undefined;
  }

  #keysBetween(from: number, to: number): unknown[] {
    const first = Math.min(from, to);
    const length = Math.abs(to - from) + 1;
    return Array.from({ length }, (_, step) => this.list.entryAt(first + step).key);
  }

  #extendTo(index: number, player: number): void {
    const { start, others } = (this.#range ??= {
      start: this.cursor,
      others: this.list.selected(),
    });
    const keys = [...others, ...this.#keysBetween(start, index)];
    this.list.select([...new Map(keys.map((key) => [comparable(key), key])).values()], player);
  }

  #choose(index: number, player: number, activates: boolean): void {
    const { list } = this;
    const entry = (this.current = list.entryAt(index));
    const { key } = entry;
    this.#range = undefined;
    list.cursorMoved(false);
    const others = list.selected().filter((other) => comparable(other) !== comparable(key));
    const wasSelected = this.isSelected(key);
    if (list.mode() === 'multiple') list.select(wasSelected ? others : [...others, key], player);
    else if (!wasSelected || others.length > 0) list.select([key], player);
    if (activates) list.activate(entry, player);
  }
}
