import { expected } from '../errors.js';
import { type Edges, NO_EDGES, type Rect } from '../geometry/rect.js';
import { splitWords } from '../support/basics.js';
import { memoize } from '../support/bounded-cache.js';
import { parseColor, type Rgba } from '../values/color.js';
import { toNumber } from '../values/number.js';
import { parseEdges } from '../values/points.js';
import { keywordType } from '../values/types.js';

export const modeType = keywordType(['stretch', 'contain', 'cover', 'tile']);
export const samplingType = keywordType(['smooth', 'nearest']);

export type ImageMode = 'stretch' | 'contain' | 'cover' | 'tile';
export type Sampling = 'smooth' | 'nearest';

/** Pairs of a colour of the picture and the colour that takes its place. */
export type Palette = readonly (readonly [from: Rgba, to: Rgba])[];

/** How a picture fills a rectangle. */
export interface ImageStyle {
  readonly mode: ImageMode;
  /** Absent for the picture's own insets, if it has any. */
  readonly slice: Edges | undefined;
  readonly palette: Palette | undefined;
  readonly sampling: Sampling;
}

export const WHOLE_PICTURE: Rect = { x: 0, y: 0, width: 1, height: 1 };

export function parseSlice(text: string): Edges {
  return /^none$/i.test(text) ? NO_EDGES : parseEdges(text.replaceAll(',', ' '));
}

/** Only a space or a comma outside brackets lies between colours. */
export function splitColors(text: string): string[] {
  return splitWords(text.replace(/\([^()]*\)|,/g, (found) => (found === ',' ? ' ' : found)));
}

/** Reads `red blue, #0f0 gold`. */
export const parsePalette = memoize((text): Palette => {
  if (/^none$/i.test(text)) return [];
  const colors = splitColors(text);
  if (colors.length % 2) throw expected('pairs of colours, such as "red blue, #0f0 gold"');
  return colors.flatMap((color, index) =>
    index % 2 ? [[parseColor(colors[index - 1]!), parseColor(color)] as const] : [],
  );
});

export const parseUv = memoize((text): Rect => {
  const [x, y, width = 0, height = 0, ...rest] = text.split(/[\s,]+/).map(toNumber);
  const isPart = Math.min(width, height) > 0 && Math.max(width, height) <= 1;
  if (x !== undefined && y !== undefined && isPart && rest.length === 0) {
    return { x, y, width, height };
  }
  throw expected('x, y, width and height as fractions of the picture, such as "0.5 0 0.5 1"');
});
