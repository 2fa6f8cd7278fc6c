import { isUpright, type Matrix, translate } from '../../core/geometry/matrix.js';
import type { DrawCommand, PathCommand, TextCommand } from '../../core/paint/commands.js';
import type { BitmapFont } from '../../core/values/font.js';
import { drawBox } from './boxes.js';
import { drawImage } from './images.js';
import type { Pen } from './pen.js';
import { castShadow, drawShadow } from './shadows.js';

/** A bitmap font brings the code that draws it, so that a page without one loads none. */
export interface CanvasFont extends BitmapFont {
  /** `start` has its origin at the left end of the text's baseline. */
  draw(pen: Pen, text: TextCommand, start: Matrix): void;
}

/** Draws a run's outline, which lies wholly outside its glyphs, then the glyphs. */
function drawGlyphs(
  pen: Pen,
  text: TextCommand,
  x: number,
  y: number,
  fill?: string,
  stroke?: string,
): void {
  const { context } = pen;
  if (text.outline && stroke) {
    pen.setStroke(stroke, 2 * text.outline.width);
    context.strokeText(text.text, x, y);
  }
  if (!fill) return;
  pen.setFill(fill);
  context.fillText(text.text, x, y);
}

function drawText(pen: Pen, text: TextCommand, matrix: Matrix): void {
  const { shadow, outline, color } = text;
  let start = translate(matrix, text.x, text.y);
  if (isUpright(matrix)) start = { ...start, e: Math.round(start.e), f: Math.round(start.f) };
  if (text.font.bitmap) {
    (text.font.bitmap as CanvasFont).draw(pen, text, start);
    return;
  }
  pen.setText(text);
  if (shadow?.blur) {
    const cast = translate(start, shadow.x, shadow.y);
    castShadow(pen, cast, shadow.color, shadow.blur, () =>
      drawGlyphs(pen, text, 0, 0, '#000', '#000'),
    );
  }
  // At scale 1, leaving the matrix alone saves two calls for each label.
  const isPlain = start.a === 1 && isUpright(start);
  const [x, y] = isPlain ? [start.e, start.f] : [0, 0];
  pen.setMatrix(isPlain ? undefined : start);
  if (shadow && !shadow.blur) {
    drawGlyphs(pen, text, x + shadow.x, y + shadow.y, shadow.color, shadow.color);
  }
  drawGlyphs(pen, text, x, y, color, outline?.color);
}

const paths = new WeakMap<PathCommand, Path2D>();

function drawPath(pen: Pen, command: PathCommand, matrix: Matrix): void {
  const path = paths.get(command) ?? new Path2D(command.data);
  paths.set(command, path);
  pen.setMatrix(matrix);
  if (command.fill) {
    pen.setFill(command.fill);
    pen.context.fill(path);
  }
  if (command.stroke) {
    pen.setStroke(command.stroke.color, command.stroke.width);
    pen.context.stroke(path);
  }
}

export function drawCommand(pen: Pen, command: DrawCommand, matrix: Matrix): void {
  if (command.kind === 'box') drawBox(pen, command, matrix);
  else if (command.kind === 'text') drawText(pen, command, matrix);
  else if (command.kind === 'shadow') drawShadow(pen, command, matrix);
  else if (command.kind === 'path') drawPath(pen, command, matrix);
  else drawImage(pen, command, matrix);
}
