import {
  aboutPivot,
  isUpright,
  type Matrix,
  multiply,
  transformRect,
  translate,
} from '../geometry/matrix.js';
import {
  EMPTY_RECT,
  inflate,
  inset,
  intersection,
  isEmpty,
  ORIGIN,
  overlaps,
  type Point,
  type Rect,
  roundOut,
  snapToPixels,
} from '../geometry/rect.js';
import type { Mask } from '../paint/commands.js';
import { cornerRadius } from '../paint/corners.js';
import type { Clip, DrawItem, Pose } from '../paint/draw-item.js';
import { BLUR_REACH } from '../paint/ink.js';
import { clamp } from '../support/basics.js';
import { multiplyColors, parseColor, type Rgba } from '../values/color.js';
import { resolveLength } from '../values/length.js';
import { parseAnchor } from '../values/points.js';
import { resolvePair } from '../values/types.js';
import { PAINT_DIRT, POSE_DIRT } from './dirt.js';
import { liftedPose } from './lift.js';
import type { WidgetNode } from './node.js';

/** How far outside its box a widget may draw, and still be drawn when only that part is in view. */
const OVERDRAW = 64;

/** `outer`, moved to (x, y) and then through the widget's own transform. */
export function applyTransform(outer: Matrix, node: WidgetNode, x: number, y: number): Matrix {
  const { translateX, translateY, rotation, scale, pivot } = node.values;
  const { width, height } = node.layout;
  const moved = translate(
    outer,
    x + resolveLength(translateX, width),
    y + resolveLength(translateY, height),
  );
  if (rotation === 0 && scale === 1) return moved;
  const fraction = parseAnchor(pivot);
  const center = { x: fraction.x * width, y: fraction.y * height };
  return multiply(moved, aboutPivot(center, rotation, resolvePair(scale)));
}

/** How far what a widget holds is nudged while it is pressed. */
export function pressOffset(node: WidgetNode): Point {
  return node.states.includes('pressed') ? node.look.pressOffset : ORIGIN;
}

export function narrowClip(outer: Clip, matrix: Matrix, { rect, radius, shape }: Mask): Clip {
  const pixels = transformRect(matrix, rect);
  const own = isUpright(matrix) ? snapToPixels(pixels) : roundOut(pixels);
  const bounds = isEmpty(rect) ? EMPTY_RECT : intersection(own, outer.bounds);
  return { matrix, rect, radius, shape, outer, bounds };
}

function masked(outer: Clip, matrix: Matrix, node: WidgetNode): Clip {
  let clip = outer;
  for (const mask of [node.parent?.childMask?.(node), node.mask?.()]) {
    if (mask) clip = narrowClip(clip, matrix, mask);
  }
  return clip;
}

function combineTints(outer: Rgba | undefined, own: string | undefined): Rgba | undefined {
  if (own === undefined) return outer;
  return outer ? multiplyColors(outer, parseColor(own)) : parseColor(own);
}

/** The part of its box to which a widget clips. Content scrolls under a border, not over it. */
export function maskOf({ box, look: { border }, scrollsX, scrollsY }: WidgetNode): Rect {
  return border && (scrollsX || scrollsY) ? inset(box, border) : box;
}

function maskClip(node: WidgetNode): Clip {
  const { pose, box, look } = node;
  const mask = maskOf(node);
  const radius = Math.max(0, cornerRadius(look.radius, box) - Math.max(mask.x, mask.y));
  return narrowClip(pose.clip, pose.matrix, { rect: mask, radius });
}

function innerPose(node: WidgetNode): Pose {
  const { pose, scroll } = node;
  const nudge = pressOffset(node);
  if (!node.clipsChildren && scroll === ORIGIN && nudge === ORIGIN) return pose;
  return {
    ...pose,
    matrix: translate(pose.matrix, nudge.x - scroll.x, nudge.y - scroll.y),
    clip: node.clipsChildren ? maskClip(node) : pose.clip,
  };
}

function isInView({ pose, box, look: { shadow } }: WidgetNode): boolean {
  if (isEmpty(pose.clip.bounds)) return false;
  const reach = shadow ? Math.abs(shadow.x) + Math.abs(shadow.y) + shadow.blur * BLUR_REACH : 0;
  return overlaps(transformRect(pose.matrix, inflate(box, OVERDRAW + reach)), pose.clip.bounds);
}

function poseItem(node: WidgetNode, item: DrawItem | undefined): void {
  if (!item) return;
  item.pose = node.pose;
  if (item.commands.length > 0) node.scene!.pipeline.display.touch(item);
}

function poseSubtree(node: WidgetNode, outer: Pose): void {
  node.dirt &= ~POSE_DIRT;
  const { values, layout } = node;
  // Showing it marks it again.
  if (values.hidden) return;
  if (node.lift) outer = liftedPose(node.lift, node.scene!.pipeline.rootPose);
  const matrix = applyTransform(outer.matrix, node, layout.x, layout.y);
  node.pose = {
    matrix,
    opacity: outer.opacity * clamp(values.opacity, 0, 1),
    tint: combineTints(outer.tint, values.tint),
    clip: (node.mask ?? node.parent?.childMask) ? masked(outer.clip, matrix, node) : outer.clip,
  };
  node.innerPose = innerPose(node);
  node.scene!.index.moved(node);
  if (node.isCulled === isInView(node)) {
    node.isCulled = !node.isCulled;
    node.mark(PAINT_DIRT);
  }
  // A focus ring gives way to a mask's sides.
  if (node.focusRing && outer.clip.outer) node.mark(PAINT_DIRT);
  poseItem(node, node.item);
  poseItem(node, node.overlay);
  poseItem(node, node.focusRing);
  for (const child of node.children) poseSubtree(child, node.innerPose);
}

/** The pose phase: matrix, opacity, tint and clip for a node and all inside it. */
export function repose(node: WidgetNode): void {
  let top = node;
  for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) {
    if (ancestor.values.hidden) {
      node.dirt &= ~POSE_DIRT;
      return;
    }
    if (ancestor.dirt & POSE_DIRT) top = ancestor;
  }
  poseSubtree(top, top.parent?.innerPose ?? node.scene!.pipeline.rootPose);
}
