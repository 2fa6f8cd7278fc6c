import { IDENTITY, type Matrix } from '../../core/geometry/matrix.js';
import { ORIGIN, type Point, type Rect } from '../../core/geometry/rect.js';
import type { TextCommand } from '../../core/paint/commands.js';
import { formatColor, multiplyColors, parseColor, type Rgba } from '../../core/values/color.js';
import { applyTextSetting, sameSetting, type TextSetting } from '../text/text-setting.js';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

interface PenState {
  matrix: Matrix | undefined;
  opacity: number;
  fill: string;
  text: TextSetting | undefined;
}

/** A 2D context that is told only what changes: each assignment to it parses text. */
export class Pen {
  tint: Rgba | undefined;
  #state: PenState = { matrix: undefined, opacity: 1, fill: '', text: undefined };
  readonly #saved: PenState[] = [];

  /** The context must be new, or newly reset. `corner` is the device pixel at its top left. */
  constructor(
    readonly context: Context2D,
    private readonly corner: Point = ORIGIN,
  ) {
    // After a flat matrix, WebKit draws nothing until one is set, even on a canvas that was reset.
    context.setTransform(1, 0, 0, 1, -corner.x, -corner.y);
    context.lineJoin = 'round';
    context.lineCap = 'round';
  }

  /** The device pixels that its canvas covers. */
  get area(): Rect {
    const { corner, context } = this;
    return { x: corner.x, y: corner.y, width: context.canvas.width, height: context.canvas.height };
  }

  get opacity(): number {
    return this.#state.opacity;
  }

  save(): void {
    this.context.save();
    this.#saved.push({ ...this.#state });
  }

  restore(): void {
    this.context.restore();
    this.#state = this.#saved.pop()!;
  }

  clipTo({ x, y, width, height }: Rect): void {
    this.setMatrix(undefined);
    this.context.beginPath();
    this.context.rect(x, y, width, height);
    this.context.clip();
  }

  /** Without a matrix, it draws in device pixels. */
  setMatrix(matrix: Matrix | undefined): void {
    if (matrix === this.#state.matrix) return;
    this.#state.matrix = matrix;
    const { a, b, c, d, e, f } = matrix ?? IDENTITY;
    this.context.setTransform(a, b, c, d, e - this.corner.x, f - this.corner.y);
  }

  setOpacity(opacity: number): void {
    if (opacity !== this.#state.opacity) this.context.globalAlpha = this.#state.opacity = opacity;
  }

  tinted(color: string): string {
    return this.tint ? formatColor(multiplyColors(parseColor(color), this.tint)) : color;
  }

  setFill(color: string): void {
    const fill = this.tinted(color);
    if (fill !== this.#state.fill) this.context.fillStyle = this.#state.fill = fill;
  }

  setStroke(color: string, width: number): void {
    this.context.strokeStyle = this.tinted(color);
    this.context.lineWidth = width;
  }

  setText({ font, letterSpacing, rtl, lang }: TextCommand): void {
    const setting = { font: font.css, letterSpacing, rtl, lang };
    if (sameSetting(setting, this.#state.text)) return;
    this.#state.text = setting;
    applyTextSetting(this.context, setting);
  }
}
