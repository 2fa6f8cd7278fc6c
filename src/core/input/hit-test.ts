import { untransformPoint } from '../geometry/matrix.js';
import { containsPoint, type Point, roundedBoxContains } from '../geometry/rect.js';
import { chainInLayer, isReachable } from '../tree/ancestry.js';
import type { WidgetNode } from '../tree/node.js';
import type { Pipeline } from '../tree/pipeline.js';

/** What lies under a point. */
export interface Hit {
  /** The pass-through widgets in front, front to back. */
  readonly observers: readonly WidgetNode[];
  /** The widget that takes a press there. */
  readonly solid: WidgetNode | undefined;
  /** Whether a press there stays from the game: a widget or a modal scene stops it. */
  readonly isTaken: boolean;
}

export const NO_HIT: Hit = { observers: [], solid: undefined, isTaken: false };

/** Core cannot read a picture, so a widget with a shaped mask says itself what is inside it. */
function isInsideShapes(node: WidgetNode, pixel: Point): boolean {
  return chainInLayer(node).every(
    ({ mask, client, pose }) => !mask || client.containsPoint(untransformPoint(pose.matrix, pixel)),
  );
}

function isInsideClips(node: WidgetNode, pixel: Point): boolean {
  const innermost = node.pose.clip;
  let isShaped = false;
  if (!containsPoint(innermost.bounds, pixel.x, pixel.y)) return false;
  for (let clip = innermost; clip.outer; clip = clip.outer) {
    const { rect, radius, matrix } = clip;
    const { x, y } = untransformPoint(matrix, pixel);
    if (!roundedBoxContains(rect, radius, { x: x - rect.x, y: y - rect.y })) return false;
    isShaped ||= !!clip.shape;
  }
  return !isShaped || isInsideShapes(node, pixel);
}

/** The outermost ancestor that draws something over its children there, such as a scrollbar. */
function overlayAt(node: WidgetNode, pixel: Point): WidgetNode | undefined {
  const ancestors = chainInLayer(node).slice(1);
  return ancestors.findLast(({ processors, pose }) =>
    processors.some((processor) => processor.coversPoint?.(untransformPoint(pose.matrix, pixel))),
  );
}

/** A pointer goes by position, so in a scene that belongs to one player it acts for that player. */
export function pointerPlayer(node: WidgetNode | undefined, fallback: number): number {
  return node?.scene?.values.player ?? fallback;
}

/** Tests a point in device pixels, through the matrices and clips that drew the picture. */
export function hitTest({ scenes, popups }: Pipeline, pixel: Point, defaultPlayer: number): Hit {
  const observers: WidgetNode[] = [];
  let isTaken = false;
  for (const top of [...scenes.all.map(({ root }) => root), ...popups].reverse()) {
    const { scene, lift } = top;
    const player = pointerPlayer(top, defaultPlayer);
    if (!scene?.isOpenTo(player) || top.pose.opacity <= 0 || lift?.isHittable === false) continue;
    const { index } = scene;
    const { nodes } = index;
    for (
      let slot = index.slotAt(pixel, top.slotEnd);
      slot >= top.slot && slot >= 0;
      slot = index.slotAt(pixel, slot)
    ) {
      const node = nodes[slot]!;
      const { client, pose } = node;
      const policy = client.pressPolicy;
      if (policy === 'ignore' || !isInsideClips(node, pixel)) continue;
      const local = untransformPoint(pose.matrix, pixel);
      if (!containsPoint(node.box, local.x, local.y) || !client.containsPoint(local)) continue;
      if (!isReachable(node, player)) continue;
      if (policy === 'take')
        return { observers, solid: overlayAt(node, pixel) ?? node, isTaken: true };
      observers.push(node);
    }
    const { bounds } = top.pose.clip;
    isTaken ||= !lift && scene.values.modal && containsPoint(bounds, pixel.x, pixel.y);
  }
  return { observers, solid: undefined, isTaken };
}
