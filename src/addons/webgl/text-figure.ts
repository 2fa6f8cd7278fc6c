import {
  isUpright,
  largestScale,
  multiply,
  roughScale,
  scaling,
  translate,
} from '../../core/geometry/matrix.js';
import { EMPTY_RECT, inflate } from '../../core/geometry/rect.js';
import type { TextCommand } from '../../core/paint/commands.js';
import { inkPixels } from '../../core/paint/draw-item.js';
import { serialOf } from '../../core/support/serial.js';
import { drawCommand, measureText, runInk } from '../../elements/addon-kit.js';
import { copyQuad, type Figure, moveTo, type Quad, type View } from './figure.js';
import type { Drawing } from './stamp.js';
import type { Stamps } from './stamps.js';
import { piecesOf } from './text-pieces.js';
import { exactFigure, LONGEST_WHOLE_SIDE } from './traced-figure.js';

const CLEAR = 'rgba(0, 0, 0, 0)';
/** The places within a pixel at which a lone glyph may start. Browsers round to half as many. */
const SUBPIXELS = 8;

/** A run's shadow, outline and letters, each alone: they fade separately, and pieces may overlap. */
function layersOf(run: TextCommand): TextCommand[] {
  const { shadow, outline, color } = run;
  if (!shadow && !outline) return [run];
  const none = { ...run, color: undefined, outline: undefined, shadow: undefined };
  const layers: TextCommand[] = [];
  if (shadow) layers.push({ ...none, shadow, outline: outline && { ...outline, color: CLEAR } });
  if (outline) layers.push({ ...none, outline });
  if (color) layers.push({ ...none, color });
  return layers;
}

function styleKey(layer: TextCommand): string {
  const { font, color = '', outline, shadow, letterSpacing, rtl, lang = '' } = layer;
  const face = font.bitmap ? serialOf(font.bitmap) : font.css;
  const backdrop = (outline ?? shadow) ? JSON.stringify([outline, shadow]) : '';
  return `${face} ${color} ${backdrop} ${letterSpacing} ${Number(rtl)} ${lang}`;
}

function describe(layer: TextCommand, text: string, density: number, shift: number): Drawing {
  const { font, letterSpacing, rtl, lang, outline, shadow } = layer;
  const extent = measureText(text, font, letterSpacing, rtl, lang);
  const ink = runInk(0, 0, extent, { font, outline, textShadow: shadow }) ?? EMPTY_RECT;
  const piece = { ...layer, text, x: 0, y: 0, ink };
  return {
    bounds: inflate(inkPixels(ink, scaling(density)), Math.ceil(shift)),
    shift,
    draw: (pen) => drawCommand(pen, piece, scaling(density)),
  };
}

/** A run's quads at a density, from the left end of its baseline. */
function quadsOf(run: TextCommand, density: number, stamps: Stamps): Quad[] {
  const pieces = piecesOf(run, density).filter(({ text }) => text !== ' ');
  const quads: Quad[] = [];
  for (const layer of layersOf(run)) {
    const style = styleKey(layer);
    for (const { text, offset } of pieces) {
      const x = Math.floor(offset * density);
      const rest = offset * density - x;
      const shift = text.length > 1 ? rest : Math.floor(rest * SUBPIXELS) / SUBPIXELS;
      const key = `text ${style} ${density} ${shift}\n${text}`;
      const stamp = stamps.obtain(key, () => describe(layer, text, density, shift));
      quads.push(copyQuad(stamp, { x, y: 0 }));
    }
  }
  return quads;
}

export function textFigure(run: TextCommand, view: View, stamps: Stamps): Figure {
  const { x, y, ink } = run;
  const scale = largestScale(view.matrix);
  const density = view.isZooming ? roughScale(scale) : scale;
  const fits = Math.max(ink.width, ink.height) * density < LONGEST_WHOLE_SIDE - 8;
  if (fits && isUpright(view.matrix) && density === scale) {
    return {
      quads: quadsOf(run, scale, stamps),
      place: ({ e, f }) => moveTo(Math.round(scale * x + e), Math.round(scale * y + f)),
    };
  }
  if (fits && view.isMoving) {
    return {
      quads: quadsOf(run, density, stamps),
      isRough: true,
      place: (matrix) => multiply(translate(matrix, x, y), scaling(1 / density)),
    };
  }
  const layers = layersOf(run).map(
    (layer) => [`${styleKey(layer)} ${x} ${y}\n${run.text}`, layer] as const,
  );
  return exactFigure(layers, ink, view, stamps);
}
