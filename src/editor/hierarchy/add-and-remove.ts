import { insert, markupOf, type Place, remove } from '../document/element-edits.js';
import { SceneFile } from '../document/scene-file.js';
import { outermost, type SceneNode } from '../document/scene-tree.js';
import type { Session } from '../session/session.js';
import { freshPieces, piecesIn } from './copies.js';
import { nameOf } from './kinds.js';
import { isListed, placeAfter, placeFor, siblingsOf } from './places.js';
import { brokenMarkup, obstacleTo, restructure } from './restructure.js';

export function describeNodes(nodes: readonly SceneNode[]): string {
  return nodes.length === 1 ? `"${nameOf(nodes[0]!)}"` : `${nodes.length} elements`;
}

export function markupOfAll(file: SceneFile, nodes: readonly SceneNode[]): string {
  return nodes.map((node) => markupOf(file, node)).join(file.newline);
}

/** Inserts pieces of markup, inside an edit, and returns the element that each became. */
export function put(file: SceneFile, place: Place, pieces: readonly string[]): SceneNode[] {
  const made = outermost(file.apply([insert(file, place, ...pieces)]));
  const arePlaced = made.every(({ parent }) => parent?.key === place.parent?.key);
  if (made.length !== pieces.length || !arePlaced) throw brokenMarkup();
  return made;
}

/** Adds markup from anywhere, with ids of its own, and selects it. Without a place, it goes by the selection. */
export function addMarkup(session: Session, label: string, markup: string, place?: Place): boolean {
  const nodes = piecesIn(new SceneFile(undefined, markup));
  const tags = nodes.map(({ tag }) => tag);
  const done = `Added ${nodes.length === 1 ? `a <${tags.join()}>` : describeNodes(nodes)}.`;
  return restructure(session, { label, done }, (file) => {
    if (nodes.length === 0) throw new Error('That text holds no widgets. Copy some first.');
    const target = place ?? placeFor(file, file.node(session.selection.at(-1)?.key), tags);
    const obstacle = obstacleTo(target, tags);
    if (obstacle) throw new Error(obstacle);
    session.select(put(file, target, freshPieces(session, markup)).map(({ key }) => key));
    return [];
  });
}

/** Each copy comes after the last of its siblings that was copied. References among them follow. */
export function duplicate(session: Session, nodes: readonly SceneNode[]): boolean {
  const done = `Duplicated ${describeNodes(nodes)}.`;
  return restructure(session, { label: 'Duplicate', done }, (file) => {
    const pieces = freshPieces(session, markupOfAll(file, nodes));
    if (pieces.length !== nodes.length) throw new Error('Only widgets can be duplicated.');
    const made = [...new Set(nodes.map(({ parent }) => parent))].flatMap((parent) => {
      const last = file.node(nodes.findLast((node) => node.parent === parent)!.key)!;
      const own = pieces.filter((_, index) => nodes[index]!.parent === parent);
      return put(file, placeAfter(file, last), own);
    });
    session.select(made.map(({ key }) => key));
    return [];
  });
}

/** A neighbour takes the selection, so that the keyboard keeps its place. */
export function removeNodes(session: Session, nodes: readonly SceneNode[], label = 'Delete'): void {
  const done = `Removed ${describeNodes(nodes)}.`;
  restructure(session, { label, done }, (file) => {
    const last = nodes.at(-1)!;
    const others = siblingsOf(file, last).filter((each) => isListed(each) && !nodes.includes(each));
    const heir = others.find(({ start }) => start > last.start) ?? others.at(-1) ?? last.parent;
    file.apply(remove(file, nodes));
    if (session.selection.length === 0) session.select(heir ? [heir.key] : []);
    return [];
  });
}
