import type { Point } from '../../index.js';
import { covers, holderOf, measure } from '../geometry/placed.js';
import { contains, isInvertible, through } from '../geometry/plane.js';
import { canHold, isContainer, isRowTemplate } from '../hierarchy/kinds.js';
import type { Workbench } from '../shell/workbench.js';
import { Flow } from '../viewport/flow.js';
import type { Target } from './add-entry.js';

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
    return !!box?.shown && contains(box.clip, point) && covers(box, point);
  });
  const parent = found ?? root;
  const holder = holderOf(preview, parent);
  if (!holder || !isInvertible(holder.contentMatrix)) return { place: { parent } };
  if (holder.placesChildren)
    return { place: { parent, before: new Flow(session, holder, parent).gapAt(point)?.before } };
  const { x, y } = through(holder.contentMatrix.inverse(), point);
  return { place: { parent }, position: { x: String(Math.round(x)), y: String(Math.round(y)) } };
}
