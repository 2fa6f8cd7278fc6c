import { transformPoint, untransformPoint } from '../../core/geometry/matrix.js';
import type { Point } from '../../core/geometry/rect.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { Pipeline } from '../../core/tree/pipeline.js';

/** The middle of a widget as it is drawn, in the scenes' units. */
export function middleOf({ pose, layout }: WidgetNode, { rootPose }: Pipeline): Point {
  const pixel = transformPoint(pose.matrix, { x: layout.width / 2, y: layout.height / 2 });
  return untransformPoint(rootPose.matrix, pixel);
}

/** From the scenes' units to a widget's own. */
export function toLocal({ pose }: WidgetNode, { rootPose }: Pipeline, point: Point): Point {
  return untransformPoint(pose.matrix, transformPoint(rootPose.matrix, point));
}
