import { EMPTY_RECT, fromSides, isEmpty, type Rect, union } from '../geometry/rect.js';
import type { TextExtent } from '../platform.js';
import { graphemeEnds } from '../text/segments.js';
import { type Descriptor, type Glyph, pairKey } from './descriptor.js';

/** Places are in units from the left end of the run's baseline. */
export interface ShapedRun extends TextExtent {
  readonly glyphs: readonly { readonly glyph: Glyph; readonly x: number; readonly ink: Rect }[];
  /** The stretches that the font lacks. */
  readonly gaps: readonly { readonly text: string; readonly x: number }[];
}

export interface Shaping {
  /** Units to a pixel of a page. */
  readonly scale: number;
  readonly letterSpacing: number;
  readonly rtl: boolean;
  readonly measureGap: (text: string) => TextExtent;
}

const INVISIBLE = /\p{DI}/gu;
/** Fonts often have glyphs for these, such as a soft hyphen's, which must not show. */
const UNPRINTED = /[\t-\r\p{DI}]/u;
const JOINER = '\u200d';
/** Each stands beside its mirror image. */
const MIRRORED = '()[]{}<>«»‹›';
/** Few bitmap fonts have these, and layout adds an ellipsis of its own. */
const STAND_INS: Partial<Record<string, string>> = {
  '…': '...',
  '\u2010': '-',
  '\u2011': '-',
  '\xa0': ' ',
};

function codePoints(text: string): number[] {
  return Array.from(text, (character) => character.codePointAt(0)!);
}

/** The glyphs that draw a grapheme, composed or not. Absent if the font lacks any of them. */
function spell({ glyphs }: Descriptor, grapheme: string): number[] | undefined {
  const id = grapheme.charCodeAt(0);
  if (grapheme.length === 1 && glyphs.has(id) && !UNPRINTED.test(grapheme)) return [id];
  // It shapes the Arabic letter after it, which only a system font can do.
  if (grapheme === JOINER) return undefined;
  const text = grapheme.replace(INVISIBLE, '').replace(/[\t-\r]+/, ' ');
  return [text.normalize('NFC'), text, STAND_INS[text] ?? text]
    .map(codePoints)
    .find((ids) => ids.every((each) => glyphs.has(each)));
}

function graphemesOf(text: string): string[] {
  return graphemeEnds(text).map((end, index, ends) => text.slice(ends[index - 1] ?? 0, end));
}

/** The graphemes of a text that would show, but that the font lacks. */
export function missingFrom(font: Descriptor, text: string): string[] {
  return graphemesOf(text).filter((each) => !spell(font, each) && /[^\s\u200d]/.test(each));
}

/** From left to right: each grapheme's glyphs, or a whole stretch that the font lacks. */
function clustersOf(font: Descriptor, text: string, rtl: boolean): (number[] | string)[] {
  const clusters: (number[] | string)[] = [];
  for (const grapheme of graphemesOf(text)) {
    const mirror = rtl ? MIRRORED.indexOf(grapheme) : -1;
    const ids = spell(font, mirror < 0 ? grapheme : MIRRORED.charAt(mirror ^ 1));
    const last = clusters.at(-1);
    if (!ids && typeof last === 'string') clusters[clusters.length - 1] = last + grapheme;
    else if (ids?.length !== 0) clusters.push(ids ?? grapheme);
  }
  return rtl ? clusters.reverse() : clusters;
}

/** Places the glyphs of a run, with kerning. As in CSS, letter spacing follows each grapheme. */
export function shapeRun(font: Descriptor, text: string, shaping: Shaping): ShapedRun {
  const { scale, letterSpacing, rtl, measureGap } = shaping;
  const glyphs: ShapedRun['glyphs'][number][] = [];
  const gaps: ShapedRun['gaps'][number][] = [];
  let bounds = EMPTY_RECT;
  let x = 0;
  let previous = -1;
  for (const cluster of clustersOf(font, text, rtl)) {
    if (typeof cluster === 'string') {
      const { width, inkLeft, inkRight, inkAscent, inkDescent } = measureGap(cluster);
      gaps.push({ text: cluster, x });
      bounds = union(bounds, fromSides(x - inkLeft, -inkAscent, x + inkRight, inkDescent));
      x += width;
      previous = -1;
      continue;
    }
    for (const id of cluster) {
      const glyph = font.glyphs.get(id)!;
      x += (font.kernings.get(pairKey(previous, id)) ?? 0) * scale;
      const ink = glyphBox(glyph, scale, x);
      if (!isEmpty(ink)) glyphs.push({ glyph, x, ink });
      bounds = union(bounds, ink);
      x += glyph.advance * scale;
      previous = id;
    }
    x += letterSpacing;
  }
  return {
    glyphs,
    gaps,
    width: x,
    inkLeft: -bounds.x,
    inkRight: bounds.x + bounds.width,
    inkAscent: -bounds.y,
    inkDescent: bounds.y + bounds.height,
  };
}

/** Where a glyph's pixels go when the pen is at `x` on a baseline at 0. */
export function glyphBox({ area, offset }: Glyph, scale: number, x: number): Rect {
  return {
    x: x + offset.x * scale,
    y: offset.y * scale,
    width: area.width * scale,
    height: area.height * scale,
  };
}
