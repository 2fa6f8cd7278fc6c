import { isUpright, largestScale, transformRect } from '../../core/geometry/matrix.js';
import { intersection, isEmpty, type Rect, snapToPixels } from '../../core/geometry/rect.js';
import type { DrawCommand } from '../../core/paint/commands.js';
import { type DrawItem, pixelsOf, type Pose } from '../../core/paint/draw-item.js';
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

/**
 * The parts of an item that a damage rectangle must not cut through.
 *
 * Skia smooths a curved or slanted edge differently when a clip crosses its shape, even far from
 * that edge. Upright rectangles, copies of pixels and ordinary text come out the same.
 */
export function indivisiblePixels(item: DrawItem, isEnclosed: boolean): Rect[] {
  const { pose, commands, bounds } = item;
  const shaped = shapedClips(pose.clip, bounds);
  // It is drawn whole elsewhere, and copied.
  if (shaped.some(isAlphaClip)) return [];
  const parts = shaped.map((clip) => clip.bounds);
  for (const command of commands) {
    if (command.clip) {
      const own = shapedClips(commandClip(command.clip, pose), bounds, pose.clip);
      parts.push(...own.map((clip) => clip.bounds));
    }
    if (isEnclosed || !isIndivisible(command, pose)) continue;
    parts.push(
      isSnapped(command, pose)
        ? intersection(snapToPixels(transformRect(pose.matrix, command.ink)), pose.clip.bounds)
        : pixelsOf(command.ink, pose),
    );
  }
  return parts.filter((part) => !isEmpty(part));
}
