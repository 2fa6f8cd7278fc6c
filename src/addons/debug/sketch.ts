import { type Matrix, transformPoint } from '../../core/geometry/matrix.js';
import type { Point, Rect } from '../../core/geometry/rect.js';
import type { Clip } from '../../core/paint/draw-item.js';
import { clamp } from '../../core/support/basics.js';
import type { WidgetNode } from '../../core/tree/node.js';

const FONT_SIZE = 11;
export const LINE_HEIGHT = 15;
export const DARK = '#0b0d14';

/** Draws in device pixels, with lines and text of one size on screen however a widget is scaled. */
export class Sketch {
  constructor(
    readonly context: CanvasRenderingContext2D,
    /** Device pixels in a CSS pixel. */
    readonly ratio: number,
  ) {
    context.font = `${FONT_SIZE * ratio}px ui-monospace, Menlo, Consolas, monospace`;
    context.textBaseline = 'middle';
  }

  /** A rectangle in the units of `matrix`, as a path in device pixels. */
  shape({ x, y, width, height }: Rect, matrix?: Matrix, radius = 0): Path2D {
    const local = new Path2D();
    local.roundRect(x, y, width, height, radius);
    const path = new Path2D();
    path.addPath(local, matrix);
    return path;
  }

  boxOf({ box, pose }: WidgetNode): Path2D {
    return this.shape(box, pose.matrix);
  }

  fill(path: Path2D, color: string, opacity = 1): void {
    const { context } = this;
    context.fillStyle = color;
    context.globalAlpha = opacity;
    context.fill(path);
    context.globalAlpha = 1;
  }

  /** A line just inside a shape, so that it is sharp and neighbours keep their own. */
  outline(path: Path2D, color: string, width = 1): void {
    const { context } = this;
    context.save();
    context.clip(path);
    this.#stroke(path, color, 2 * width);
    context.restore();
  }

  line(from: Point, to: Point, color: string, width = 2): void {
    const path = new Path2D();
    path.moveTo(from.x, from.y);
    path.lineTo(to.x, to.y);
    this.#stroke(path, color, width);
  }

  dot({ x, y }: Point, color: string): void {
    const path = new Path2D();
    path.arc(x, y, 3.5 * this.ratio, 0, 2 * Math.PI);
    this.fill(path, color);
  }

  /** Text on a coloured tag whose bottom left corner is at a point. It is kept on the canvas. */
  tag(text: string, at: Point, color: string): void {
    const { context, ratio } = this;
    const width = context.measureText(text).width + 8 * ratio;
    const height = LINE_HEIGHT * ratio;
    const x = clamp(at.x, 0, context.canvas.width - width);
    const y = Math.max(0, Math.min(at.y, context.canvas.height) - height);
    this.fill(this.shape({ x, y, width, height }), color);
    this.text(text, { x: x + 4 * ratio, y: y + height / 2 }, DARK);
  }

  text(text: string, { x, y }: Point, color: string): void {
    this.context.fillStyle = color;
    this.context.fillText(text, x, y);
  }

  /** Keeps what `draw` draws inside a chain of masks. */
  within(clip: Clip, draw: () => void): void {
    const { context } = this;
    context.save();
    for (let link = clip; link.outer; link = link.outer)
      context.clip(this.shape(link.rect, link.matrix, link.radius));
    draw();
    context.restore();
  }

  #stroke(path: Path2D, color: string, width: number): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = Math.max(1, Math.round(width * this.ratio));
    this.context.stroke(path);
  }
}

/** A point of a widget's box, given as fractions of it, in device pixels. */
export function pointOf(
  { box, pose: { matrix } }: WidgetNode,
  across: number,
  down: number,
): Point {
  return transformPoint(matrix, { x: across * box.width, y: down * box.height });
}
