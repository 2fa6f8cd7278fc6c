import type { NodeKey } from '../document/scene-tree.js';
import { clamp } from '../geometry/plane.js';
import type { Session } from '../session/session.js';
import { nameOf } from './kinds.js';
import type { Outline, Row } from './outline.js';

const PAGE = 10;
const TYPING_PAUSE = 700;

type Modifiers = Pick<KeyboardEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** The row that the keyboard is on, and what presses and keys do to the selection. */
export class TreeCursor {
  #key: NodeKey | undefined;
  /** Where a range starts. */
  #anchor: NodeKey | undefined;
  #typed = { text: '', time: 0 };
  #isSelecting = false;

  constructor(
    private readonly session: Session,
    private readonly outline: Outline,
  ) {}

  get row(): Row | undefined {
    return this.#rowOf(this.#key) ?? this.#rows[0];
  }

  get #rows(): readonly Row[] {
    return this.outline.rowsOf(this.session.scene);
  }

  /** Goes to what something else has selected. */
  followSelection(): void {
    const last = this.session.selection.at(-1);
    if (this.#isSelecting || !last) return;
    this.outline.reveal(last);
    this.#key = this.#anchor = last.key;
  }

  /** Shift selects a range, and Ctrl or Command turns one row on or off. */
  choose({ node, index }: Row, { shiftKey, ctrlKey, metaKey }: Modifiers): void {
    const { key } = node;
    const others = ctrlKey || metaKey ? this.session.selection.map((each) => each.key) : [];
    const from = shiftKey ? this.#rowOf(this.#anchor)?.index : undefined;
    this.#key = key;
    if (from === undefined) {
      this.#anchor = key;
      this.#select(others.includes(key) ? others.filter((each) => each !== key) : [...others, key]);
      return;
    }
    const range = this.#rows.slice(Math.min(from, index), Math.max(from, index) + 1);
    this.#select([...others, ...range.map((row) => row.node.key)]);
  }

  /** Returns whether the key was the tree's. */
  press(event: KeyboardEvent): boolean {
    const { row } = this;
    const { key, altKey, shiftKey } = event;
    const hasMod = event.ctrlKey || event.metaKey;
    if (!row || altKey) return false;
    if (key === ' ') this.choose(row, { shiftKey, ctrlKey: true, metaKey: false });
    else if (hasMod && key.toLowerCase() === 'a') this.#selectAll();
    else if (key === 'ArrowRight' && row.isExpanded === false)
      this.outline.setExpanded(row.node, true);
    else if (key === 'ArrowLeft' && row.isExpanded) this.outline.setExpanded(row.node, false);
    else return this.#travel(row, event);
    return true;
  }

  #travel(row: Row, event: KeyboardEvent): boolean {
    const rows = this.#rows;
    const hasMod = event.ctrlKey || event.metaKey;
    const isLetter = !hasMod && /^[\p{L}\p{N}-]$/u.test(event.key);
    const indexes: Record<string, number> = {
      ArrowUp: row.index - 1,
      ArrowDown: row.index + 1,
      PageUp: row.index - PAGE,
      PageDown: row.index + PAGE,
      Home: 0,
      End: Infinity,
      ArrowRight: row.index + (row.isExpanded ? 1 : 0),
      ArrowLeft: (this.#rowOf(row.node.parent?.key) ?? row).index,
    };
    const index = isLetter ? this.#search(row, event) : indexes[event.key];
    if (index === undefined) return isLetter;
    const next = rows[clamp(index, 0, rows.length - 1)]!;
    if (hasMod && !event.shiftKey) this.#key = next.node.key;
    else
      this.choose(next, { shiftKey: event.shiftKey && !isLetter, ctrlKey: false, metaKey: false });
    return true;
  }

  #search(row: Row, { key, timeStamp }: KeyboardEvent): number | undefined {
    const earlier = timeStamp - this.#typed.time < TYPING_PAUSE ? this.#typed.text : '';
    const text = earlier + key.toLowerCase();
    this.#typed = { text, time: timeStamp };
    const from = row.index + (earlier ? 0 : 1);
    const rows = [...this.#rows.slice(from), ...this.#rows.slice(0, from)];
    return rows.find(({ node }) => nameOf(node).toLowerCase().startsWith(text))?.index;
  }

  #selectAll(): void {
    const { root } = this.session.scene;
    this.#select(this.#rows.flatMap(({ node }) => (node === root ? [] : [node.key])));
  }

  #select(keys: NodeKey[]): void {
    this.#isSelecting = true;
    this.session.select(keys);
    this.#isSelecting = false;
  }

  #rowOf(key: NodeKey | undefined): Row | undefined {
    return this.#rows.find(({ node }) => node.key === key);
  }
}
