import { spriteOf } from '../../browser/assets/sprite-of.js';
import { watchContext } from '../../browser/canvas/context-loss.js';
import type { Sprite } from '../../core/paint/sprite.js';
import { parseColor } from '../../core/values/color.js';
import { PALETTE_SIZE } from './pixel-types.js';
import { TintedPixels } from './tinted-pixels.js';

/**
 * Draws one frame. `pixels` goes row by row from the top left, and holds what was drawn last: red,
 * green, blue and alpha for each pixel, or its index in the palette. Return `false` if nothing changed.
 */
export type DrawPixels = (
  pixels: Uint8ClampedArray,
  width: number,
  height: number,
  deltaMs: number,
) => unknown;

/** The pixels that a game draws, and the live sprite that shows them. Nothing is made after it is. */
export class PixelBuffer {
  readonly pixels: Uint8ClampedArray;
  readonly sprite: Sprite;
  readonly #context: OffscreenCanvasRenderingContext2D;
  readonly #image: ImageData;
  /** The image and the palette with a whole colour in each element, so one write sets a pixel. */
  readonly #imageWords: Uint32Array;
  readonly #paletteWords = new Uint32Array(PALETTE_SIZE);
  readonly #paletteBytes = new Uint8ClampedArray(this.#paletteWords.buffer);
  #tinted: TintedPixels | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly isIndexed: boolean,
  ) {
    const canvas = watchContext(new OffscreenCanvas(width, height), () => this.present());
    this.#context = canvas.getContext('2d')!;
    this.#image = new ImageData(width, height);
    this.#imageWords = new Uint32Array(this.#image.data.buffer);
    this.pixels = isIndexed ? new Uint8ClampedArray(width * height) : this.#image.data;
    this.sprite = spriteOf(canvas, true);
    this.sprite.texture.tinted = (tint) =>
      (this.#tinted ??= new TintedPixels(this.#context)).under(tint);
  }

  /** An index past the last colour is clear. */
  setPalette(colors: readonly string[]): void {
    this.#paletteWords.fill(0);
    colors.forEach((color, index) => {
      const [red, green, blue, alpha] = parseColor(color);
      this.#paletteBytes.set([red, green, blue, alpha * 255], index * 4);
    });
  }

  /** Has the sprite show the pixels as they stand. */
  present(): void {
    const { pixels } = this;
    const image = this.#imageWords;
    const palette = this.#paletteWords;
    if (this.isIndexed)
      for (let at = 0; at < pixels.length; at++) image[at] = palette[pixels[at]!]!;
    this.#context.putImageData(this.#image, 0, 0);
    this.#tinted?.shown.data.set(this.#image.data);
  }
}
