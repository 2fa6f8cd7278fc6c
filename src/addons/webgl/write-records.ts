import { IDENTITY, isUpright, type Matrix, transformRect } from '../../core/geometry/matrix.js';
import { EMPTY_RECT, type Rect, snapToPixels } from '../../core/geometry/rect.js';
import type { Clip, Pose } from '../../core/paint/draw-item.js';
import { WHITE } from '../../core/values/color.js';
import type { Quad } from './figure.js';
import type { Stamp } from './stamp.js';

// These write the records that `glsl.ts` reads.

export const NO_MASK = -1;

function writeRect(data: Float32Array, at: number, { x, y, width, height }: Rect): void {
  data[at] = x;
  data[at + 1] = y;
  data[at + 2] = width;
  data[at + 3] = height;
}

/** Cuts an upright quad to `open`. That is its square masks, and keeps a huge one's sums exact. */
function writeUpright(
  data: Float32Array,
  at: number,
  { rect, texels }: Quad,
  { a: scale, e, f }: Matrix,
  open: Rect,
): void {
  const x = rect.x * scale + e;
  const y = rect.y * scale + f;
  const left = Math.max(x, open.x);
  const top = Math.max(y, open.y);
  const width = Math.max(0, Math.min(x + rect.width * scale, open.x + open.width) - left);
  const height = Math.max(0, Math.min(y + rect.height * scale, open.y + open.height) - top);
  const across = texels.width / (rect.width * scale);
  const down = texels.height / (rect.height * scale);
  data[at] = left;
  data[at + 1] = top;
  data[at + 2] = width;
  data[at + 3] = data[at + 4] = 0;
  data[at + 5] = height;
  data[at + 8] = texels.x + (left - x) * across;
  data[at + 9] = texels.y + (top - y) * down;
  data[at + 10] = width * across;
  data[at + 11] = height * down;
}

function writeSlanted(
  data: Float32Array,
  at: number,
  { rect, texels }: Quad,
  { a, b, c, d, e, f }: Matrix,
): void {
  data[at] = a * rect.x + c * rect.y + e;
  data[at + 1] = b * rect.x + d * rect.y + f;
  data[at + 2] = a * rect.width;
  data[at + 3] = b * rect.width;
  data[at + 4] = c * rect.height;
  data[at + 5] = d * rect.height;
  writeRect(data, at + 8, texels);
}

/** What the quads of one figure share. */
export interface Placing {
  readonly matrix: Matrix;
  readonly open: Rect;
  /** The slot of the innermost mask. */
  readonly mask: number;
  readonly pose: Pose;
}

export function writeQuad(data: Float32Array, at: number, quad: Quad, placing: Placing): void {
  const { matrix, pose } = placing;
  if (isUpright(matrix)) writeUpright(data, at, quad, matrix, placing.open);
  else writeSlanted(data, at, quad, matrix);
  data[at + 6] = quad.mode;
  data[at + 7] = placing.mask;
  writeRect(data, at + 12, quad.area);
  writeRect(data, at + 16, quad.spread);
  const { color } = quad;
  const tint = pose.tint ?? WHITE;
  const alpha = color[3] * tint[3] * pose.opacity;
  const share = alpha / (255 * 255);
  data[at + 20] = color[0] * tint[0] * share;
  data[at + 21] = color[1] * tint[1] * share;
  data[at + 22] = color[2] * tint[2] * share;
  data[at + 23] = alpha;
}

/** `outer` is the slot of the next mask of the chain. An upright one snaps, as in Canvas 2D. */
export function writeMask(
  data: Float32Array,
  at: number,
  mask: Pick<Clip, 'matrix' | 'rect' | 'radius'>,
  stamp: Stamp | undefined,
  outer: number,
): void {
  const upright = isUpright(mask.matrix);
  const rect = upright ? snapToPixels(transformRect(mask.matrix, mask.rect)) : mask.rect;
  const { a, b, c, d, e, f } = upright ? IDENTITY : mask.matrix;
  const [halfWidth, halfHeight] = [rect.width / 2, rect.height / 2];
  const [x, y] = [rect.x + halfWidth, rect.y + halfHeight];
  const radius = Math.min(mask.radius * (upright ? mask.matrix.a : 1), halfWidth, halfHeight);
  const determinant = a * d - b * c;
  const inverse = [d, -b, -c, a].map((entry) => entry / determinant);
  const middle = [a * x + c * y + e, b * x + d * y + f];
  const zoom = Math.sqrt(Math.abs(determinant));
  data.set([...inverse, ...middle, outer, 0, halfWidth, halfHeight, radius, zoom], at);
  writeRect(data, at + 12, stamp?.area ?? EMPTY_RECT);
}
