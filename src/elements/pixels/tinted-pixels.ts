import { watchContext } from '../../browser/canvas/context-loss.js';
import { recolorPixels } from '../../browser/canvas/recolor.js';
import type { Rgba } from '../../core/values/color.js';

/** Tints a canvas whose pixels keep changing, without reading it back for each frame. */
export class TintedPixels {
  /** What the canvas shows. Its owner keeps this current. */
  readonly shown: ImageData;
  readonly #tinted: ImageData;
  readonly #context: OffscreenCanvasRenderingContext2D;

  constructor(source: OffscreenCanvasRenderingContext2D) {
    const { width, height } = source.canvas;
    this.shown = source.getImageData(0, 0, width, height);
    this.#tinted = new ImageData(width, height);
    this.#context = watchContext(new OffscreenCanvas(width, height)).getContext('2d')!;
  }

  under(tint: Rgba): OffscreenCanvas {
    this.#tinted.data.set(this.shown.data);
    recolorPixels(this.#tinted, undefined, tint);
    this.#context.putImageData(this.#tinted, 0, 0);
    return this.#context.canvas;
  }
}
