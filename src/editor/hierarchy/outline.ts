import type { Place } from '../document/element-edits.js';
import type { SceneFile } from '../document/scene-file.js';
import type { NodeKey, SceneNode, SceneTree } from '../document/scene-tree.js';
import { isContainer } from './kinds.js';
import { isListed, placeAfter } from './places.js';

/** One line of the tree. */
export interface Row {
  readonly node: SceneNode;
  readonly index: number;
  /** From 1, as are `position` and `count`, which place it among its siblings. */
  readonly level: number;
  readonly position: number;
  readonly count: number;
  /** `undefined` if it holds nothing. */
  readonly isExpanded: boolean | undefined;
}

/** Where a drop would put things, and how the tree shows that. */
export interface DropSpot {
  readonly place: Place;
  readonly row: Row | undefined;
  readonly side: 'before' | 'inside' | 'after';
}

/** The lines of the tree: a file's elements, but for those inside folded ones. */
export class Outline {
  readonly #folded = new Set<NodeKey>();
  #tree: SceneTree | undefined;
  #rows: Row[] = [];

  rowsOf({ tree }: SceneFile): readonly Row[] {
    if (tree === this.#tree) return this.#rows;
    this.#tree = tree;
    this.#rows = [];
    const among = (nodes: readonly SceneNode[], level: number) =>
      nodes.map((node, at) => ({ node, level, position: at + 1, count: nodes.length })).reverse();
    const pending = among(tree.roots.filter(isListed), 1);
    for (let next = pending.pop(); next; next = pending.pop()) {
      const children = next.node.children.filter(isListed);
      const isExpanded = children.length > 0 ? !this.#folded.has(next.node.key) : undefined;
      this.#rows.push({ ...next, index: this.#rows.length, isExpanded });
      if (isExpanded) for (const child of among(children, next.level + 1)) pending.push(child);
    }
    return this.#rows;
  }

  setExpanded({ key }: SceneNode, isExpanded: boolean): void {
    if (isExpanded !== this.#folded.has(key)) return;
    if (isExpanded) this.#folded.delete(key);
    else this.#folded.add(key);
    this.#tree = undefined;
  }

  reveal(node: SceneNode): void {
    for (let link = node.parent; link; link = link.parent) this.setExpanded(link, true);
  }

  /** The spot at a height, measured in rows. A row's middle is inside it, and its edges beside it. */
  spotAt(file: SceneFile, height: number): DropSpot {
    const row = this.rowsOf(file)[Math.max(0, Math.floor(height))];
    if (!row) return { place: { parent: file.root }, row: this.#rowOf(file.root), side: 'inside' };
    const { node } = row;
    const edge = isContainer(node) ? 0.25 : 0.35;
    const part = height - row.index;
    if (node !== file.root && part < edge)
      return { place: { parent: node.parent, before: node }, row, side: 'before' };
    if (node === file.root || part <= 1 - edge)
      return { place: { parent: node }, row, side: 'inside' };
    // Under an open row comes its first child.
    if (row.isExpanded) return this.spotAt(file, row.index + 1);
    return { place: placeAfter(file, node), row, side: 'after' };
  }

  #rowOf(node: SceneNode | undefined): Row | undefined {
    return this.#rows.find((row) => row.node === node);
  }
}
