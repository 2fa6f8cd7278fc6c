import { isUpright, type Matrix, transformRect } from '../../core/geometry/matrix.js';
import { inset, isEmpty, type Rect, snapToPixels } from '../../core/geometry/rect.js';
import type { BoxCommand } from '../../core/paint/commands.js';
import { cornerPixels, widestBorder } from '../../core/paint/corners.js';
import type { Border } from '../../core/skin/look.js';
import type { Context2D, Pen } from './pen.js';
import { drawSliced, LARGEST_CORNER } from './slices.js';

/** A rounded box larger than this, in device pixels, is too dear to draw whole for each change. */
const LARGEST_WHOLE_AREA = 32_768;

/** Whether an upright box is drawn from slices. */
export function isSliced(box: BoxCommand, { a: scale }: Matrix): boolean {
  const area = box.ink.width * box.ink.height * scale * scale;
  if (!(box.radius > 0 && area > LARGEST_WHOLE_AREA)) return false;
  return cornerPixels(box.radius, widestBorder(box), scale) <= LARGEST_CORNER;
}

/** Whole pixels, and never none. */
function snapBorder({ top, right, bottom, left, color }: Border, scale: number): Border {
  const snap = (width: number): number => (width > 0 ? Math.max(1, Math.round(width * scale)) : 0);
  return { top: snap(top), right: snap(right), bottom: snap(bottom), left: snap(left), color };
}

function traceInside(context: Context2D, rect: Rect, radius: number, border: Border): void {
  const inside = inset(rect, border);
  if (isEmpty(inside)) return;
  const { top, right, bottom, left } = border;
  const corner = (x: number, y: number): DOMPointInit => ({
    x: Math.max(0, radius - x),
    y: Math.max(0, radius - y),
  });
  const radii = [
    corner(left, top),
    corner(right, top),
    corner(right, bottom),
    corner(left, bottom),
  ];
  context.roundRect(inside.x, inside.y, inside.width, inside.height, radii);
}

function isOpaque(color: string | undefined): color is string {
  return !!color?.endsWith(' 1)');
}

function fillBox(pen: Pen, rect: Rect, radius: number, fill?: string, border?: Border): void {
  const { context } = pen;
  const { x, y, width, height } = rect;
  const trace = (): void => {
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
  };
  // An opaque fill goes over its border, or it would show as a fringe round the corners.
  const isSolid = border && isOpaque(fill && pen.tinted(fill)) && isOpaque(border.color);
  const fillsLast = isSolid && pen.opacity === 1;
  const under = fillsLast ? border.color : fill;
  if (under) {
    pen.setFill(under);
    if (radius === 0) {
      context.fillRect(x, y, width, height);
    } else {
      trace();
      context.fill();
    }
  }
  if (!border) return;
  if (fillsLast) context.beginPath();
  else trace();
  traceInside(context, rect, radius, border);
  pen.setFill(fillsLast ? fill! : border.color);
  context.fill('evenodd');
}

/** An upright box lands on whole device pixels, so its edges are sharp at any scale. */
export function drawBox(pen: Pen, box: BoxCommand, matrix: Matrix): void {
  const { ink, fill } = box;
  if (!isUpright(matrix)) {
    pen.setMatrix(matrix);
    fillBox(pen, ink, box.radius, fill, box.border);
    return;
  }
  const scale = matrix.a;
  const pixels = snapToPixels(transformRect(matrix, ink));
  const radius = Math.min(box.radius * scale, pixels.width / 2, pixels.height / 2);
  const border = box.border && snapBorder(box.border, scale);
  if (isSliced(box, matrix)) {
    const key = `box ${radius} ${fill ?? ''} ${border ? Object.values(border).join() : ''}`;
    const corner = cornerPixels(box.radius, widestBorder(box), scale);
    drawSliced(pen, pixels, corner, key, (own, size) =>
      fillBox(own, { x: 0, y: 0, ...size }, radius, fill, border),
    );
  } else {
    pen.setMatrix(undefined);
    fillBox(pen, pixels, radius, fill, border);
  }
}
