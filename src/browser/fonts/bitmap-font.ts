import { HudError, quote } from '../../core/errors.js';
import type { Face } from '../../core/fonts/face.js';
import { type FaceName, matchFace } from '../../core/fonts/match-face.js';
import { missingFrom, type ShapedRun, shapeRun } from '../../core/fonts/shape.js';
import { type Matrix, translate } from '../../core/geometry/matrix.js';
import type { TextCommand } from '../../core/paint/commands.js';
import { type FontExtent, platform } from '../../core/platform.js';
import { BoundedCache } from '../../core/support/bounded-cache.js';
import type { Font } from '../../core/values/font.js';
import { type CanvasFont, drawCommand } from '../canvas/draw-command.js';
import type { Pen } from '../canvas/pen.js';
import { drawGlyphs, type Layer } from './draw-glyphs.js';

export interface NamedFace extends FaceName {
  readonly face: Face;
}

/** A face in one skin, with the characters that have been reported missing from it. */
interface SkinFace extends NamedFace {
  readonly reported: Set<string>;
}

/** A whole script may be missing, and the first of its characters say enough. */
const MAX_REPORTED = 32;

export interface CanvasFace extends CanvasFont {
  readonly face: Face;
}

/** A face at one size. */
class SizedFace implements CanvasFace {
  readonly extent: FontExtent;
  readonly #source: SkinFace;
  readonly #scale: number;
  /** What draws the characters that the face lacks: the rest of the font's list. */
  readonly #fallback: Font;

  constructor(source: SkinFace, { css, size }: Font) {
    const { ascent, descent } = source.face;
    this.#source = source;
    this.#scale = size / source.face.size;
    this.#fallback = { css: `${css}, sans-serif`, size };
    this.extent = { ascent: ascent * this.#scale, descent: descent * this.#scale };
  }

  get face(): Face {
    return this.#source.face;
  }

  shape(text: string, letterSpacing: number, rtl: boolean, lang?: string): ShapedRun {
    return shapeRun(this.#source.face, text, {
      scale: this.#scale,
      letterSpacing,
      rtl,
      measureGap: (gap) =>
        platform().measureText(gap, this.#fallback.css, letterSpacing, rtl, lang),
    });
  }

  findGap(text: string): HudError | undefined {
    const { face, family, reported } = this.#source;
    if (reported.size >= MAX_REPORTED) return undefined;
    const missing = [...new Set(missingFrom(face, text))].filter((each) => !reported.has(each));
    if (missing.length === 0) return undefined;
    for (const grapheme of missing) reported.add(grapheme);
    const cause = `the font "${family}" lacks ${quote(missing.join(''))}, so a system font stands in`;
    return new HudError('missing-glyph', `${cause}. Export the font with those characters.`);
  }

  draw(pen: Pen, command: TextCommand, start: Matrix): void {
    const { color, outline, shadow } = command;
    const run = this.shape(command.text, command.letterSpacing, command.rtl, command.lang);
    const drawLayer = (from: Matrix, layer: Layer): void =>
      drawGlyphs(pen, this.#source.face, run, this.#scale, from, layer);
    const drawGaps = (without: Partial<TextCommand>): void => {
      for (const { text, x } of run.gaps) {
        const gap = { ...command, ...without, text, x, y: 0, font: this.#fallback };
        drawCommand(pen, gap, start);
      }
    };

    if (shadow) {
      const cast = translate(start, shadow.x, shadow.y);
      drawLayer(cast, { color: shadow.color, blur: shadow.blur, outline: outline?.width });
    }
    drawGaps({ color: undefined });
    if (outline?.width) drawLayer(start, { color: outline.color, outline: outline.width });
    if (color) drawLayer(start, { color, isFill: true });
    drawGaps({ outline: undefined, shadow: undefined });
  }
}

/** A font that draws with a face, whatever their names. */
export function sizedFont(face: Face, font: Font): Font {
  const source = { face, family: '', weight: '', style: '', reported: new Set<string>() };
  return { ...font, bitmap: new SizedFace(source, font) };
}

/** Gives a font its bitmap, if its first family is one of these. Each skin has a binder of its own. */
export function fontBinder(faces: readonly NamedFace[]): (font: Font) => Font {
  const own = faces.map((face) => ({ ...face, reported: new Set<string>() }));
  const bound = new BoundedCache<string, Font>(256);
  return (font) =>
    bound.obtain(font.css, () => {
      const source = matchFace(own, font.css);
      return source ? { ...font, bitmap: new SizedFace(source, font) } : font;
    });
}
