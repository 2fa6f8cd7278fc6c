import {
  IDENTITY,
  isUpright,
  largestScale,
  type Matrix,
  transformRect,
} from '../../core/geometry/matrix.js';
import { inflate, type Rect, snapToPixels } from '../../core/geometry/rect.js';
import type { ShadowCommand } from '../../core/paint/commands.js';
import { BLUR_REACH } from '../../core/paint/ink.js';
import type { Pen } from './pen.js';
import { drawSliced, LARGEST_CORNER } from './slices.js';

/** A canvas casts a shadow only of something that it draws, so that is drawn this far away. */
const OFFSTAGE = 1 << 15;
/** In device pixels. The cost of a blur grows with its square. */
export const LARGEST_BLUR = 100;

/** Draws the blurred silhouette of whatever `draw` draws, and nothing else. */
export function castShadow(
  pen: Pen,
  matrix: Matrix,
  color: string,
  blur: number,
  draw: () => void,
): void {
  const { context } = pen;
  const tinted = pen.tinted(color);
  const { tint } = pen;
  pen.save();
  pen.tint = undefined;
  pen.setMatrix({ ...matrix, e: matrix.e - OFFSTAGE });
  pen.setFill('#000');
  context.strokeStyle = '#000';
  context.shadowColor = tinted;
  context.shadowBlur = Math.min(blur * largestScale(matrix), LARGEST_BLUR);
  context.shadowOffsetX = OFFSTAGE;
  draw();
  pen.restore();
  pen.tint = tint;
}

function castBox(
  pen: Pen,
  matrix: Matrix,
  rect: Rect,
  radius: number,
  blur: number,
  color: string,
): void {
  castShadow(pen, matrix, color, blur, () => {
    pen.context.beginPath();
    pen.context.roundRect(rect.x, rect.y, rect.width, rect.height, radius);
    pen.context.fill();
  });
}

export function drawShadow(pen: Pen, shadow: ShadowCommand, matrix: Matrix): void {
  const { rect, color } = shadow;
  if (!isUpright(matrix)) {
    castBox(pen, matrix, rect, shadow.radius, shadow.blur, color);
    return;
  }
  const blur = Math.min(shadow.blur * matrix.a, LARGEST_BLUR);
  const reach = Math.floor(blur * BLUR_REACH);
  const radius = Math.min(shadow.radius * matrix.a, LARGEST_CORNER);
  const pixels = inflate(snapToPixels(transformRect(matrix, rect)), reach);
  const key = `shadow ${radius} ${blur} ${color}`;
  drawSliced(pen, pixels, Math.ceil(radius) + 2 * reach + 1, key, (own, size) =>
    castBox(own, IDENTITY, inflate({ x: 0, y: 0, ...size }, -reach), radius, blur, color),
  );
}
