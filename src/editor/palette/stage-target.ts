import type { Point } from '../../index.js';
import type { SceneNode } from '../document/scene-tree.js';
import { holderOf, measure, type Measured, outlineOf } from '../geometry/placed.js';
import { boxAround, contains, isInvertible, through } from '../geometry/plane.js';
import { canHold, isContainer, isRowTemplate } from '../hierarchy/kinds.js';
import type { Workbench } from '../shell/workbench.js';
import type { Target } from './add-entry.js';

function covers({ isShown, matrix, bounds }: Measured, point: Point): boolean {
  if (!isShown || !isInvertible(matrix)) return false;
  return contains({ ...bounds, x: 0, y: 0 }, through(matrix.inverse(), point));
}

/** In a stack or a grid, the first child that comes after a point in reading order. */
function childAfter({ preview }: Workbench, parent: SceneNode, holder: Measured, point: Point) {
  const isColumn = String(holder.widget.current('direction')).startsWith('column');
  return parent.children.find(({ key }) => {
    const child = measure(preview.elementOf(key));
    if (!child?.isShown) return false;
    const { x, y, width, height } = boxAround(outlineOf(child));
    if (isColumn) return point.y < y + height / 2;
    return point.y < y + height && point.x < x + width / 2;
  });
}

/** Where a tag goes when it is dropped on the stage, at a point of the window: the innermost container. */
export function stageTarget(workbench: Workbench, tag: string, client: Point): Target {
  const { session, preview } = workbench;
  const { tree, root } = session.scene;
  const point = preview.stage.toStage(client.x, client.y);
  const found = [...tree.nodes.values()].findLast((node) => {
    const isBox = node.tag !== 'template' || isRowTemplate(node);
    if (!isBox || !canHold(node, tag) || (!isContainer(node) && canHold(root, tag))) return false;
    const box =
      node.tag === 'template' ? holderOf(preview, node) : measure(preview.elementOf(node.key));
    return !!box && covers(box, point);
  });
  const parent = found ?? root;
  const holder = holderOf(preview, parent);
  if (!holder || !isInvertible(holder.contentMatrix)) return { place: { parent } };
  if (holder.placesChildren)
    return { place: { parent, before: parent && childAfter(workbench, parent, holder, point) } };
  const { x, y } = through(holder.contentMatrix.inverse(), point);
  return { place: { parent }, position: { x: String(Math.round(x)), y: String(Math.round(y)) } };
}
