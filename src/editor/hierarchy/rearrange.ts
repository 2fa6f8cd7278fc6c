import { setAttributes } from '../document/attribute-edits.js';
import { move, type Place } from '../document/element-edits.js';
import type { SceneFile } from '../document/scene-file.js';
import type { SceneNode } from '../document/scene-tree.js';
import { keepPlace } from '../geometry/keep-place.js';
import type { Workbench } from '../shell/workbench.js';
import { describeNodes } from './add-and-remove.js';
import { isListed, placeAfter, siblingsOf } from './places.js';
import { brokenMarkup, obstacleTo, restructure } from './restructure.js';

export type Direction = 'up' | 'down' | 'in' | 'out';

/** Why some elements cannot be moved to a place, if they cannot. */
export function obstacleToMove(nodes: readonly SceneNode[], place: Place): string | undefined {
  const arriving = nodes.filter(({ parent }) => parent !== place.parent).map(({ tag }) => tag);
  return obstacleTo(place, arriving, nodes);
}

/** Moves elements as one step. Those that get a new parent keep their place on screen. */
export function moveNodes(
  { session, preview }: Workbench,
  nodes: readonly SceneNode[],
  place: Place,
): boolean {
  const where = place.parent ? describeNodes([place.parent]) : 'the file';
  const done = `Moved ${describeNodes(nodes)} in ${where}.`;
  return restructure(session, { label: 'Move in hierarchy', done }, (file) => {
    const obstacle = obstacleToMove(nodes, place);
    if (obstacle) throw new Error(obstacle);
    const arriving = nodes.filter(({ parent }) => parent !== place.parent);
    const changes = arriving.map((node) => keepPlace(preview, node, place.parent));
    move(file, nodes, place);
    const isPlaced = ({ key }: SceneNode): boolean =>
      !!file.node(key) && file.node(key)!.parent?.key === place.parent?.key;
    if (!nodes.every(isPlaced)) throw brokenMarkup();
    file.apply(
      arriving.flatMap(({ key }, index) => setAttributes(file, file.node(key)!, changes[index]!)),
    );
    return nodes.map(({ key }) => key);
  });
}

/** Where one step in a direction takes some siblings, if anywhere. */
export function stepFrom(
  file: SceneFile,
  nodes: readonly SceneNode[],
  direction: Direction,
): Place | undefined {
  const [first, last] = [nodes[0], nodes.at(-1)];
  if (!first || !last || nodes.some(({ parent }) => parent !== first.parent)) return undefined;
  const { parent } = first;
  const siblings = siblingsOf(file, first).filter(isListed);
  const above = siblings.findLast(({ start }) => start < first.start);
  const below = siblings.find(({ start }) => start > last.start);
  switch (direction) {
    case 'up':
      return above && { parent, before: above };
    case 'down':
      return below && placeAfter(file, below);
    case 'in':
      return above && { parent: above };
    case 'out':
      return parent && parent !== file.root ? placeAfter(file, parent) : undefined;
  }
}
