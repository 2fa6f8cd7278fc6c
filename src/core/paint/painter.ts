import type { HudError } from '../errors.js';
import { measureFont, measureText } from '../fonts/measure.js';
import { inflate, isEmpty, offset, type Rect } from '../geometry/rect.js';
import type { TextExtent } from '../platform.js';
import { type Border, type Look, parseBorder, parseShadow, type Shadow } from '../skin/look.js';
import { visibleColor } from '../values/color.js';
import { type Font, parseFont } from '../values/font.js';
import type { Length } from '../values/length.js';
import type { DrawCommand, LocalClip } from './commands.js';
import { cornerRadius } from './corners.js';
import { imageCommand, type ShadedStyle } from './image-layout.js';
import {
  type ImageMode,
  modeType,
  parsePalette,
  parseSlice,
  parseUv,
  type Sampling,
  samplingType,
  WHOLE_PICTURE,
} from './image-style.js';
import { runInk, shadowInk } from './ink.js';
import { PathBuilder } from './path.js';
import type { Sprite } from './sprite.js';

export interface RectStyle {
  readonly fill?: string | undefined;
  /** Units, or a percentage of the shorter side. */
  readonly radius?: Length | undefined;
  /** As in a skin: `2 white`. */
  readonly border?: string | undefined;
  /** As in a skin: `0 4 12 black`. */
  readonly shadow?: string | undefined;
}

export interface TextStyle {
  /** The look's by default, as is `color`. */
  readonly font?: string | undefined;
  readonly color?: string | undefined;
  /** Which part of the text lies at `x`. `left` by default. */
  readonly align?: 'left' | 'center' | 'right' | undefined;
  /** Which part of the text lies at `y`. `top` by default. */
  readonly baseline?: 'top' | 'middle' | 'alphabetic' | 'bottom' | undefined;
}

export interface PathStyle {
  readonly fill?: string | undefined;
  readonly stroke?: string | undefined;
  /** 1 by default. Joins and ends are round. */
  readonly lineWidth?: number | undefined;
}

/** Each is written as the attribute of `<hud-image>` that has its name. */
export interface SpriteStyle {
  readonly mode?: ImageMode | undefined;
  readonly slice?: string | number | undefined;
  readonly uv?: string | undefined;
  readonly palette?: string | undefined;
  /** The look's by default. */
  readonly sampling?: Sampling | undefined;
}

/** The keys of a look that say how a run of text is drawn. */
export type RunStyle = Pick<Look, 'font' | 'color' | 'outline' | 'textShadow' | 'letterSpacing'> & {
  readonly lang?: string | undefined;
};

/** What a painter needs of its widget to draw in bitmap fonts. */
interface FontClient {
  readonly skin: { font(font: Font): Font };
  report(error: HudError): void;
}

function colorOf(css: string | undefined): string | undefined {
  return css ? visibleColor(css) : undefined;
}

/**
 * Records what a widget draws, in its own units, from its top left corner. The record is kept and
 * replayed by whichever renderer the stage has, until the widget asks to be painted again.
 */
export class Painter {
  /** @internal */
  readonly commands: DrawCommand[] = [];
  #clip: LocalClip | undefined;
  readonly #presentFrame: (sprite: Sprite) => Sprite;
  readonly #client: FontClient | undefined;

  /** @internal */
  constructor(
    /** The widget's own box. Its `x` and `y` are 0. */
    readonly bounds: Rect,
    /** The widget's style, in its present states. */
    readonly look: Look,
    presentFrame = (sprite: Sprite): Sprite => sprite,
    client?: FontClient,
  ) {
    this.#client = client;
    this.#presentFrame = presentFrame;
  }

  rect(rect: Rect, { fill, radius = 0, border, shadow }: RectStyle): void {
    const corner = cornerRadius(radius, rect);
    if (shadow) this.#shadow(rect, corner, parseShadow(shadow));
    this.#box(rect, corner, colorOf(fill), border ? parseBorder(border) : undefined);
  }

  /** Draws a look's shadow, background, border and image, such as those of a piece. */
  box(rect: Rect, look: Look): void {
    const corner = cornerRadius(look.radius, rect);
    this.#shadow(rect, corner, look.shadow);
    this.#box(rect, corner, look.background, look.border);
    if (look.image) this.image(look.image, rect, look, corner, WHOLE_PICTURE);
  }

  /** Draws one line of literal text. */
  text(text: string, x: number, y: number, style: TextStyle = {}): void {
    const named = style.font ? parseFont(style.font) : this.look.font;
    const font = this.#client?.skin.font(named) ?? named;
    const color = style.color ? visibleColor(style.color) : this.look.color;
    const extent = measureText(text, font, this.look.letterSpacing);
    const { ascent, descent } = measureFont(font);
    const shift = { left: 0, center: 0.5, right: 1 }[style.align ?? 'left'] * extent.width;
    const drops = { top: ascent, middle: (ascent - descent) / 2, alphabetic: 0, bottom: -descent };
    const baseline = y + drops[style.baseline ?? 'top'];
    this.run(text, x - shift, baseline, { ...this.look, font, color }, extent, false);
  }

  path(trace: (path: PathBuilder) => void, { fill, stroke, lineWidth = 1 }: PathStyle): void {
    const path = new PathBuilder();
    trace(path);
    const color = lineWidth > 0 ? colorOf(stroke) : undefined;
    this.#add({
      kind: 'path',
      ink: inflate(path.bounds, color ? lineWidth / 2 : 0),
      clip: this.#clip,
      data: path.data,
      fill: colorOf(fill),
      stroke: color ? { width: lineWidth, color } : undefined,
    });
  }

  /** Fills a rectangle with a sprite. One that is animated or live plays for as long as it shows. */
  sprite(
    sprite: Sprite,
    rect: Rect,
    { mode, slice, uv, palette, sampling }: SpriteStyle = {},
  ): void {
    const style = {
      mode: mode ? modeType.parse(mode) : 'stretch',
      slice: slice === undefined ? undefined : parseSlice(String(slice)),
      palette: palette ? parsePalette(palette) : undefined,
      sampling: sampling ? samplingType.parse(sampling) : this.look.sampling,
    };
    this.image(sprite, rect, style, 0, uv ? parseUv(uv) : WHOLE_PICTURE);
  }

  /** @internal Draws the part `uv` of a sprite, inside rounded corners. */
  image(sprite: Sprite, rect: Rect, style: ShadedStyle, radius: Length, uv: Rect): void {
    const shown = this.#presentFrame(sprite);
    if (isEmpty(shown)) return;
    const corner = cornerRadius(radius, rect);
    const clip = corner > 0 ? { rect, radius: corner, outer: this.#clip } : this.#clip;
    this.#add(imageCommand(shown, rect, style, uv, clip));
  }

  /** Keeps whatever `draw` draws inside a rectangle, whose corners may be rounded. */
  clip(rect: Rect, radius: Length, draw: () => void): void {
    this.mask({ rect, radius: cornerRadius(radius, rect) }, draw);
  }

  /** @internal As `clip`, to any shape that a command can have. */
  mask(mask: Omit<LocalClip, 'outer'>, draw: () => void): void {
    if (isEmpty(mask.rect)) return;
    const outer = this.#clip;
    this.#clip = { ...mask, outer };
    try {
      draw();
    } finally {
      this.#clip = outer;
    }
  }

  /** @internal Draws a measured run of text from its left end, on its baseline. */
  run(text: string, x: number, y: number, style: RunStyle, extent: TextExtent, rtl: boolean): void {
    const { font, color, outline, textShadow: shadow, letterSpacing } = style;
    const ink = runInk(x, y, extent, style);
    if (!ink) return;
    const gap = font.bitmap?.findGap(text);
    if (gap) this.#client?.report(gap);
    this.#add({
      kind: 'text',
      ink,
      clip: this.#clip,
      text,
      x,
      y,
      font,
      color,
      outline,
      shadow,
      letterSpacing,
      rtl,
      lang: style.lang,
    });
  }

  #box(ink: Rect, radius: number, fill: string | undefined, border: Border | undefined): void {
    if (fill || border) this.#add({ kind: 'box', ink, clip: this.#clip, radius, fill, border });
  }

  #shadow(box: Rect, radius: number, shadow: Shadow | undefined): void {
    if (!shadow || isEmpty(box)) return;
    const { blur, color } = shadow;
    const ink = shadowInk(box, shadow);
    const rect = offset(box, shadow);
    this.#add({ kind: 'shadow', ink, clip: this.#clip, rect, radius, blur, color });
  }

  /** What is empty, or not a number, would draw nothing and could poison the damage sums. */
  #add(command: DrawCommand): void {
    const { x, y, width, height } = command.ink;
    if (width > 0 && height > 0 && Number.isFinite(x + y + width + height)) {
      this.commands.push(command);
    }
  }
}
