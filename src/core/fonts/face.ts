import { intersection, isEmpty, ORIGIN, type Size } from '../geometry/rect.js';
import type { Texture } from '../paint/sprite.js';
import { type Descriptor, fontError, type Glyph } from './descriptor.js';

/** Red, green, blue and alpha, row by row, not multiplied by alpha. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray;
}

export interface Page extends Texture {
  readonly source: Uint8ClampedArray;
  /** It has colours of its own, which the text's colour multiplies instead of replacing. */
  readonly isColored: boolean;
  /** It is pixel art: no edge is smoothed. */
  readonly isHard: boolean;
}

/** A bitmap font with its pages, by their ids. Every glyph lies within its page. */
export interface Face extends Descriptor {
  readonly pages: ReadonlyMap<number, Page>;
}

// A canvas keeps colours multiplied by alpha, so those of faint pixels come back a little off.
const FAINT = 64;
const COLOR_SLACK = 8;

function hasSeveralColors(data: Uint8ClampedArray): boolean {
  let first: number | undefined;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3]! < FAINT) continue;
    first ??= at;
    for (let channel = 0; channel < 3; channel++) {
      if (Math.abs(data[at + channel]! - data[first + channel]!) > COLOR_SLACK) return true;
    }
  }
  return false;
}

/**
 * Brings the ways in which tools store glyphs down to two, in place: coverage in alpha, or distances
 * in red, green and blue. Pages whose channels differ by design are left as they are.
 */
function toPage({ width, height, data }: Pixels, { field }: Descriptor, isPacked: boolean): Page {
  const page = { width, height, source: data, isColored: false, isHard: false };
  if (field?.isMultiple) return page;
  let isOpaque = !isPacked;
  for (let at = 3; isOpaque && at < data.length; at += 4) isOpaque = data[at] === 255;
  const isColored = !isOpaque && !isPacked && hasSeveralColors(data);
  let isHard = !field;
  for (let at = 0; at < data.length; at += 4) {
    if (isOpaque) data[at + 3] = Math.max(data[at]!, data[at + 1]!, data[at + 2]!);
    const alpha = data[at + 3]!;
    isHard &&= alpha % 255 === 0;
    if (field && !isPacked) data.fill(isColored ? Math.min(data[at]!, alpha) : alpha, at, at + 3);
  }
  return { ...page, isColored: isColored && !field, isHard };
}

/** Tools let a glyph's padding hang over the edge of its page, so only one wholly outside is wrong. */
function cropGlyph(id: number, glyph: Glyph, { width, height }: Size): Glyph {
  const area = intersection(glyph.area, { ...ORIGIN, width, height });
  if (isEmpty(area)) {
    throw fontError(
      `char ${id}`,
      `it lies outside page ${glyph.page}, which is ${width}×${height}.`,
    );
  }
  const { x, y } = glyph.offset;
  return { ...glyph, area, offset: { x: x + area.x - glyph.area.x, y: y + area.y - glyph.area.y } };
}

/** Whether any glyph has one channel of its page to itself. */
export function packsChannels({ glyphs }: Descriptor): boolean {
  return [...glyphs.values()].some(({ channel }) => channel !== undefined);
}

/** `pictures` are by the id of their page. Their pixels become the face's own. */
export function makeFace(descriptor: Descriptor, pictures: ReadonlyMap<number, Pixels>): Face {
  const isPacked = packsChannels(descriptor);
  const pages = new Map<number, Page>();
  for (const [id, pixels] of pictures) pages.set(id, toPage(pixels, descriptor, isPacked));
  const glyphs = new Map(descriptor.glyphs);
  for (const [id, glyph] of glyphs) {
    if (!isEmpty(glyph.area)) glyphs.set(id, cropGlyph(id, glyph, pages.get(glyph.page)!));
  }
  return { ...descriptor, glyphs, pages };
}
