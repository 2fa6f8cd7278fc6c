import { type NodeKey, parseTree, type SceneNode, type SceneTree } from './scene-tree.js';
import { inTextOrder, type Splice } from './splice.js';
import { type Revision, TextFile } from './text-file.js';

/** A splice that may put back elements that another took away, as a move does. */
export interface SceneSplice extends Splice {
  /** The keys of the elements in its text, in order. Without it they are new. */
  readonly keys?: readonly NodeKey[];
}

export interface SceneRevision extends Revision {
  readonly keys: readonly NodeKey[];
}

/** Keys are never used again, even by another file, so a stale one finds nothing. */
let lastKey = 0;

/** A scene's or a prefab's HTML, and the tree that is read from it. */
export class SceneFile extends TextFile {
  #tree: SceneTree;

  constructor(url: string | undefined, text: string) {
    super(url, text);
    this.#tree = parseTree(text, () => ++lastKey);
  }

  /** A new object after each edit. */
  get tree(): SceneTree {
    return this.#tree;
  }

  /** The `<hud-scene>` or `<template>` round everything. A file may have none. */
  get root(): SceneNode | undefined {
    const roots = this.#tree.roots.filter(({ tag }) => tag !== 'meta' && tag !== 'title');
    const isWrapper = roots.length === 1 && ['hud-scene', 'template'].includes(roots[0]!.tag);
    return isWrapper ? roots[0] : undefined;
  }

  node(key: NodeKey | undefined): SceneNode | undefined {
    return key === undefined ? undefined : this.#tree.nodes.get(key);
  }

  /** Returns the elements that the splices made. */
  override apply(splices: readonly SceneSplice[]): SceneNode[] {
    if (splices.length === 0) return [];
    const keyAt = carryKeys(this.#tree, inTextOrder(splices));
    const newest = lastKey;
    super.apply(splices);
    this.#tree = parseTree(this.text, (offset) => keyAt(offset) ?? ++lastKey);
    return [...this.#tree.nodes.values()].filter(({ key }) => key > newest);
  }

  override capture(): SceneRevision {
    return { text: this.text, keys: [...this.#tree.nodes.keys()] };
  }

  override restore(revision: SceneRevision): void {
    super.restore(revision);
    let index = 0;
    this.#tree = parseTree(this.text, () => revision.keys[index++]!);
  }

  /** A working copy, whose elements have the same keys. */
  fork(): SceneFile {
    const copy = new SceneFile(this.url, '');
    copy.restore(this.capture());
    return copy;
  }
}

/** Gives the key that the element at an offset of the new text had, if it is not new. */
function carryKeys(
  { nodes }: SceneTree,
  splices: readonly SceneSplice[],
): (offset: number) => NodeKey | undefined {
  const olds = [...nodes.values()].sort((a, b) => a.start - b.start);
  const stayed = new Map<number, NodeKey>();
  const moved: { start: number; end: number; keys: NodeKey[] }[] = [];
  let [index, shift] = [0, 0];
  const keepUpTo = (offset: number): void => {
    for (; index < olds.length && olds[index]!.start < offset; index++)
      stayed.set(olds[index]!.start + shift, olds[index]!.key);
  };
  for (const { start, end, text, keys } of splices) {
    keepUpTo(start);
    while (index < olds.length && olds[index]!.start < end) index++;
    if (keys)
      moved.push({ start: start + shift, end: start + shift + text.length, keys: [...keys] });
    shift += text.length - (end - start);
  }
  keepUpTo(Infinity);
  return (offset) =>
    stayed.get(offset) ??
    moved.find(({ start, end }) => offset >= start && offset < end)?.keys.shift();
}
