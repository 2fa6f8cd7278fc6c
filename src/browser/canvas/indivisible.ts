import { isUpright, largestScale, transformRect } from '../../core/geometry/matrix.js';
import {
  encloses,
  inflate,
  intersection,
  isEmpty,
  overlaps,
  type Rect,
  snapToPixels,
  union,
} from '../../core/geometry/rect.js';
import type { DrawCommand, TextCommand } from '../../core/paint/commands.js';
import { type DrawItem, inkPixels, pixelsOf, type Pose } from '../../core/paint/draw-item.js';
import { clamp } from '../../core/support/basics.js';
import { isSliced } from './boxes.js';
import { commandClip, isAlphaClip, shapedClips } from './clips.js';
import { isCopied } from './images.js';

/** From about this size in device pixels, glyphs are drawn as paths. */
const LARGEST_CACHED_GLYPH = 200;

function isIndivisible(command: DrawCommand, { matrix }: Pose): boolean {
  switch (command.kind) {
    case 'box':
      return !isUpright(matrix) || (command.radius > 0 && !isSliced(command, matrix));
    case 'shadow':
      return !isUpright(matrix);
    case 'text':
      if (command.font.bitmap && !isUpright(matrix)) return true;
      return (
        !!command.shadow?.blur || command.font.size * largestScale(matrix) > LARGEST_CACHED_GLYPH
      );
    case 'image':
      return !isCopied(command, matrix);
    default:
      return true;
  }
}

function isSnapped({ kind }: DrawCommand, { matrix }: Pose): boolean {
  return (kind === 'box' || kind === 'image') && isUpright(matrix);
}

/**
 * Whether a command is clipped to its own pixels. Skia's idea of its size, control points and faint
 * blur included, is larger than ours, so only then is it cut alike in every frame.
 */
export function needsOwnClip(command: DrawCommand, pose: Pose): boolean {
  return !isSnapped(command, pose) && isIndivisible(command, pose);
}

/** A clip that only touches a shape's side counts as crossing it, hence the extra pixel. */
function takeWhole(patch: Rect, shape: Rect, reach = shape): Rect {
  return !isEmpty(shape) && overlaps(reach, patch) ? union(patch, inflate(shape, 1)) : patch;
}

/** Unless a corner's radius is whole, Skia may tint a pixel beside the box. */
function withSpill(box: Rect, radius: number): Rect {
  const isWhole = Number.isInteger(Math.min(radius, box.width / 2, box.height / 2));
  return isWhole ? box : { ...box, x: box.x - 1, width: box.width + 2 };
}

/**
 * A browser skips a text whose outline the clip misses, and its idea of that outline can be some
 * pixels short. So a patch that grazes a text must reach its middle line, and its shadow's.
 */
function reachInto(patch: Rect, { ink, shadow }: TextCommand, pose: Pose): Rect {
  if (!overlaps(pixelsOf(ink, pose), patch)) return patch;
  const { x, y, width, height } = inkPixels(ink, pose.matrix);
  const depth = Math.floor(Math.min(width, height) / 2);
  const nearest = {
    x: clamp(Math.floor(patch.x + patch.width / 2), x + depth, x + width - depth),
    y: clamp(Math.floor(patch.y + patch.height / 2), y + depth, y + height - depth),
    width: 0,
    height: 0,
  };
  const offset = shadow ? Math.hypot(shadow.x, shadow.y) * largestScale(pose.matrix) : 0;
  return union(patch, inflate(nearest, 1 + Math.ceil(offset / 2)));
}

function widenForCommand(patch: Rect, command: DrawCommand, pose: Pose): Rect {
  if (!isIndivisible(command, pose))
    return command.kind === 'text' ? reachInto(patch, command, pose) : patch;
  if (!isSnapped(command, pose)) return takeWhole(patch, pixelsOf(command.ink, pose));
  const { matrix, clip } = pose;
  const snapped = snapToPixels(transformRect(matrix, command.ink));
  const reach = command.kind === 'box' ? withSpill(snapped, command.radius * matrix.a) : snapped;
  return takeWhole(patch, intersection(snapped, clip.bounds), reach);
}

/**
 * Widens a damage rectangle so that it cuts through no part of an item that a cut would change.
 *
 * Skia smooths a curved or slanted edge differently when a clip crosses its shape, even far from
 * that edge. Upright rectangles, copies of pixels and ordinary text come out the same.
 */
export function widenForItem(start: Rect, { pose, commands, bounds }: DrawItem): Rect {
  const shaped = shapedClips(pose.clip, bounds);
  // It is drawn whole elsewhere, and copied.
  if (shaped.some(isAlphaClip)) return start;
  const isEnclosed = encloses(start, bounds);
  let patch = start;
  for (const command of commands) {
    if (command.clip)
      shaped.push(...shapedClips(commandClip(command.clip, pose), bounds, pose.clip));
    if (!isEnclosed) patch = widenForCommand(patch, command, pose);
  }
  return shaped.reduce((widened, clip) => takeWhole(widened, clip.bounds), patch);
}
