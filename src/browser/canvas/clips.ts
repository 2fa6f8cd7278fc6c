import { isUpright, transformRect } from '../../core/geometry/matrix.js';
import { encloses, inset, type Rect, snapToPixels } from '../../core/geometry/rect.js';
import type { LocalClip } from '../../core/paint/commands.js';
import type { Clip, Pose } from '../../core/paint/draw-item.js';
import { narrowClip } from '../../core/tree/posing.js';
import type { Pen } from './pen.js';

/** The chain of an item's clips, with those that its painter added for one command. */
export function commandClip(own: LocalClip, pose: Pose): Clip {
  return narrowClip(own.outer ? commandClip(own.outer, pose) : pose.clip, pose.matrix, own);
}

function touchesShape({ matrix, rect, radius, shape }: Clip, pixels: Rect): boolean {
  if (shape || !isUpright(matrix)) return true;
  if (radius === 0) return false;
  const corner = Math.ceil(radius * matrix.a);
  const box = snapToPixels(transformRect(matrix, rect));
  const betweenSides = inset(box, { top: 0, right: corner, bottom: 0, left: corner });
  const betweenEnds = inset(box, { top: corner, right: 0, bottom: corner, left: 0 });
  return !encloses(betweenSides, pixels) && !encloses(betweenEnds, pixels);
}

/** The links of a chain, up to `until`, that cut more from `pixels` than their bounds do. */
export function shapedClips(innermost: Clip, pixels: Rect, until?: Clip): Clip[] {
  const shaped: Clip[] = [];
  for (let clip = innermost; clip.outer && clip !== until; clip = clip.outer) {
    if (touchesShape(clip, pixels)) shaped.push(clip);
  }
  return shaped;
}

export function isAlphaClip({ shape }: Clip): boolean {
  return shape?.kind === 'alpha';
}

/** Makes a link's outline the pen's path. */
export function traceClip(pen: Pen, { matrix, rect, radius, shape }: Clip): void {
  const { context } = pen;
  const upright = !shape && isUpright(matrix);
  const { x, y, width, height } = upright ? snapToPixels(transformRect(matrix, rect)) : rect;
  pen.setMatrix(upright ? undefined : matrix);
  context.beginPath();
  if (shape?.kind === 'fan') for (const point of shape.points) context.lineTo(point.x, point.y);
  else context.roundRect(x, y, width, height, upright ? radius * matrix.a : radius);
}

/** Keeps `draw`, which can touch only `ink`, within `open` and the links, but for their pictures' alpha. */
export type Clipper = (
  pen: Pen,
  shaped: readonly Clip[],
  open: Rect,
  ink: Rect,
  draw: (pen: Pen) => void,
) => void;

/** Shapes go first, so that each is smoothed whole. */
export const clipNatively: Clipper = (pen, shaped, open, _ink, draw) => {
  pen.save();
  for (const clip of shaped.toReversed()) {
    if (isAlphaClip(clip)) continue;
    traceClip(pen, clip);
    pen.context.clip();
  }
  pen.clipTo(open);
  draw(pen);
  pen.restore();
};
