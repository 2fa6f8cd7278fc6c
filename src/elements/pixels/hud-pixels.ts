import { inset, isEmpty, type Rect, type Size } from '../../core/geometry/rect.js';
import { pictureArranger } from '../../core/layout/picture-arranger.js';
import {
  type ImageMode,
  modeType,
  type Sampling,
  samplingType,
  WHOLE_PICTURE,
} from '../../core/paint/image-style.js';
import type { Painter } from '../../core/paint/painter.js';
import { clamp } from '../../core/support/basics.js';
import { functionType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';
import { pictureSemantics, type Semantics } from '../base/semantics.js';
import { FrameTimer } from './frame-timer.js';
import { type DrawPixels, PixelBuffer } from './pixel-buffer.js';
import { colorListType, LONGEST_SIDE, sideType } from './pixel-types.js';

/**
 * Shows pixels that the game draws in each frame, such as a minimap or a fire. Give it an
 * `aria-label` unless it only decorates.
 *
 * @tag hud-pixels
 */
export class HudPixels extends HudWidget {
  static override styleNames = ['pixels'];

  /** How many pixels wide its buffer is. By default, one for each unit of its box. */
  @hudProperty({ type: sideType, affects: 'layout' }) bufferWidth: number | undefined;
  /** How many pixels high its buffer is. By default, one for each unit of its box. */
  @hudProperty({ type: sideType, affects: 'layout' }) bufferHeight: number | undefined;
  /** Up to 256 colours. With it, each pixel is one index; without, red, green, blue and alpha. */
  @hudProperty({ type: colorListType }) palette: readonly string[] | undefined;
  /** `(pixels, width, height, deltaMs)`, called once in each frame that it shows. */
  @hudProperty({ type: functionType }) draw: DrawPixels | undefined;
  /** How the pixels fill the box. */
  @hudProperty({ type: modeType, initial: 'stretch' }) mode!: ImageMode;
  /** `smooth` blends pixels that are scaled. */
  @hudProperty({ type: samplingType, initial: 'nearest' }) sampling!: Sampling;

  readonly #timer = new FrameTimer();
  #buffer: PixelBuffer | undefined;
  /** The buffer or the palette is new, so it is shown even if `draw` changes nothing. */
  #isStale = false;

  constructor() {
    super();
    this[CORE].node.layout.arranger = pictureArranger;
  }

  protected override get semantics(): Semantics {
    return pictureSemantics(this);
  }

  get #shown(): this {
    return this[CORE].values.current as unknown as this;
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'palette') this.#isStale = true;
    if (name === 'draw') this[CORE].forgive('draw()');
    if (name === 'minHeight' || name === 'maxHeight') this.requestLayout();
  }

  protected override measure(): Size {
    const { bufferWidth: width = 0, bufferHeight: height = 0 } = this.#shown;
    return { width, height };
  }

  protected override paint(painter: Painter): void {
    const core = this[CORE];
    const { draw, palette, mode, sampling } = this.#shown;
    const box = inset(painter.bounds, painter.look.padding);
    if (!draw || isEmpty(box)) return;
    const buffer = this.#bufferFor(box);
    const { pixels, width, height } = buffer;
    const deltaMs = this.#timer.lap(core.node.scene?.animator);
    // A frame that throws is half drawn, so the one before it stays.
    const hasDrawn = core.attempt('draw()', () => draw(pixels, width, height, deltaMs) !== false);
    if (palette && this.#isStale) buffer.setPalette(palette);
    if (hasDrawn === true || this.#isStale) buffer.present();
    this.#isStale = false;
    const style = { mode, sampling, slice: undefined, palette: undefined };
    painter.image(buffer.sprite, box, style, painter.look.radius, WHOLE_PICTURE);
  }

  #bufferFor(box: Rect): PixelBuffer {
    const sideOf = (units: number): number => clamp(Math.round(units), 1, LONGEST_SIDE);
    const width = this.#shown.bufferWidth ?? sideOf(box.width);
    const height = this.#shown.bufferHeight ?? sideOf(box.height);
    const isIndexed = !!this.#shown.palette;
    const last = this.#buffer;
    if (last?.width === width && last.height === height && last.isIndexed === isIndexed)
      return last;
    this.#isStale = true;
    return (this.#buffer = new PixelBuffer(width, height, isIndexed));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-pixels': HudPixels;
  }
}
