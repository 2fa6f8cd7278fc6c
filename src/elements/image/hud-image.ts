import type { PictureSource } from '../../browser/assets/sprite-of.js';
import { HudError } from '../../core/errors.js';
import { EMPTY_RECT, inset, type Rect, type Size } from '../../core/geometry/rect.js';
import { freeArranger } from '../../core/layout/free-arranger.js';
import { pictureArranger } from '../../core/layout/picture-arranger.js';
import type { ImageShader } from '../../core/paint/commands.js';
import {
  type ImageMode,
  type ImageStyle,
  modeType,
  parsePalette,
  parseSlice,
  parseUv,
  type Sampling,
  samplingType,
  WHOLE_PICTURE,
} from '../../core/paint/image-style.js';
import type { Painter } from '../../core/paint/painter.js';
import type { Sprite } from '../../core/paint/sprite.js';
import { BLANK_LOOK } from '../../core/skin/look.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';
import { pictureSemantics, type Semantics } from '../base/semantics.js';
import { parseFour, shaderParamType, sourceType, uvType, wordsType } from './image-types.js';
import { SpriteSource } from './sprite-source.js';

/**
 * Shows a picture, at its own size by default. Give it an `aria-label` unless it only decorates.
 *
 * @tag hud-image
 */
export class HudImage extends HudWidget {
  static override styleNames = ['image'];

  /** A URL, `sheet.json#frame`, or `ui#frame` where `ui` is an atlas of the skin. */
  @hudProperty({ affects: 'style' }) src: string | undefined;
  /** A canvas or a video, shown live; an image or a bitmap; or the id of one. It outranks `src`. */
  @hudProperty({ type: sourceType, affects: 'style' }) source: PictureSource | string | undefined;
  /** How the picture fills the box. The look's by default, which is `stretch`. */
  @hudProperty({ type: modeType }) mode: ImageMode | undefined;
  /** One to four nine-slice insets, in the order of CSS. The atlas's by default. */
  @hudProperty({ type: wordsType(parseSlice) }) slice: string | undefined;
  /** The part that shows: x, y, width and height as fractions. It wraps round. */
  @hudProperty({ type: uvType }) uv: string | undefined;
  /** Pairs of a colour and its replacement: `red blue, #0f0 gold`. */
  @hudProperty({ type: wordsType(parsePalette) }) palette: string | undefined;
  /** `nearest` keeps pixel art sharp. The look's by default, which is `smooth`. */
  @hudProperty({ type: samplingType }) sampling: Sampling | undefined;
  /** GLSL that defines `vec4 shade(vec2 uv)`, or the id of an element that holds it. WebGL only. */
  @hudProperty() shader: string | undefined;
  /** Four numbers for its shader. */
  @hudProperty({ type: shaderParamType, initial: '0 0 0 0' }) shaderParam!: string;

  readonly #picture = new SpriteSource(this, () => this[CORE].node.invalidate('style'));
  #sprite: Sprite | undefined;
  #ownSize: Size = EMPTY_RECT;

  protected override get semantics(): Semantics {
    return pictureSemantics(this);
  }

  get #shown(): this {
    return this[CORE].values.current as unknown as this;
  }

  get #part(): Rect {
    const { uv } = this.#shown;
    return uv ? parseUv(uv) : WHOLE_PICTURE;
  }

  get #style(): ImageStyle {
    const look = this.resolveLook();
    const { mode, slice, palette, sampling = look.sampling } = this.#shown;
    // In a look with an image of its own, these keys are about that one.
    const base = look.image ? BLANK_LOOK : look;
    return {
      mode: mode ?? base.mode,
      slice: slice ? parseSlice(slice) : base.slice,
      palette: palette ? parsePalette(palette) : base.palette,
      sampling,
    };
  }

  get #shader(): ImageShader | undefined {
    const { shader, shaderParam } = this.#shown;
    const isCode = shader && /[\s(]/.test(shader);
    const source = isCode
      ? shader
      : shader && this.#find('shader', shader, 'a script')?.textContent;
    if (!source) return undefined;
    return { source, param: parseFour(shaderParam), report: (error) => this[CORE].report(error) };
  }

  protected override restyled(): void {
    const { source, src } = this.#shown;
    const sprite = this.#picture.get(source ? this.#findSource(source) : src);
    // A shader's element may have arrived since.
    if (sprite !== this.#sprite || this.#shown.shader) this.requestPaint();
    this.#sprite = sprite;
    this.#followSize();
    this.#followStyle();
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'minHeight' || name === 'maxHeight') this.requestLayout();
  }

  protected override measure(): Size {
    return this.#ownSize;
  }

  protected override paint(painter: Painter): void {
    const sprite = this.#sprite;
    if (!sprite) return;
    // A live source changes its size unannounced.
    this.#followSize();
    const { look } = painter;
    const box = inset(painter.bounds, look.padding);
    painter.image(sprite, box, { ...this.#style, shader: this.#shader }, look.radius, this.#part);
  }

  #findSource(source: PictureSource | string): PictureSource | undefined {
    if (typeof source !== 'string') return source;
    return this.#find('source', source, 'a canvas or a video') as PictureSource | undefined;
  }

  #find(attribute: string, id: string, holder: string): HTMLElement | undefined {
    const found = (this.getRootNode() as Partial<Document>).getElementById?.(id);
    if (found) return found;
    const cause = `${attribute} names the id "${id}", which nothing has`;
    this[CORE].report(new HudError('unknown-id', `${cause}. Give that id to ${holder}.`));
    return undefined;
  }

  /** As with `<img>`, one given side makes the other follow, unless it is a frame or a pattern. */
  #followStyle(): void {
    const { slice = this.#sprite?.slice, mode } = this.#style;
    const arranger = (slice ?? mode === 'tile') ? freeArranger : pictureArranger;
    const { node } = this[CORE];
    if (node.layout.arranger === arranger) return;
    node.layout.arranger = arranger;
    node.invalidate('place');
    this.requestLayout();
  }

  #followSize(): void {
    const part = this.#part;
    const whole = this.#sprite ?? EMPTY_RECT;
    const [width, height] = [whole.width * part.width, whole.height * part.height];
    if (width === this.#ownSize.width && height === this.#ownSize.height) return;
    this.#ownSize = { width, height };
    this.requestLayout();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-image': HudImage;
  }
}
