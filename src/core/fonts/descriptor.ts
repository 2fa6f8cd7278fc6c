import { HudError, quote } from '../errors.js';
import { isEmpty, type Point, type Rect } from '../geometry/rect.js';
import { toNumber } from '../values/number.js';

/** One line of BMFont's text form. Every form is read into these. */
export interface Entry {
  /** In lower case, as are the names of the fields. */
  readonly tag: string;
  readonly fields: Readonly<Record<string, unknown>>;
  /** Where it is written. Only an error asks. */
  readonly place: () => string;
}

export interface Glyph {
  readonly page: number;
  /** Its pixels on the page. */
  readonly area: Rect;
  /** From the pen, on the baseline, to the top left of `area`. */
  readonly offset: Point;
  readonly advance: number;
  /** Which of red, green, blue and alpha holds it, if it has only one of them. */
  readonly channel: number | undefined;
}

/** What a BMFont file says. Lengths are in the pixels of its pages. */
export interface Descriptor {
  /** The font size at which a pixel of a page is one unit. */
  readonly size: number;
  readonly ascent: number;
  readonly descent: number;
  /** `range` is the distance from a channel's 0 to its 255. */
  readonly field: { readonly range: number; readonly isMultiple: boolean } | undefined;
  /** The file of each page, by its id. */
  readonly files: ReadonlyMap<number, string>;
  /** By code point. */
  readonly glyphs: ReadonlyMap<number, Glyph>;
  /** By `pairKey`. */
  readonly kernings: ReadonlyMap<number, number>;
}

export const TAGS = ['info', 'common', 'distancefield', 'page', 'char', 'kerning'];

const CODE_POINTS = 0x110000;
const MAX_PAGES = 256;
/** No real file within the limit on size has more. A damaged one could fill the memory. */
const MAX_ENTRIES = 1_000_000;
/** By the bits of `chnl`, which run blue, green, red, alpha. */
const CHANNELS: Partial<Record<number, number>> = { 1: 2, 2: 1, 4: 0, 8: 3 };

export function pairKey(first: number, second: number): number {
  return first * CODE_POINTS + second;
}

export function fontError(place: string, problem: string): HudError {
  return new HudError('invalid-font', `${place}: ${problem} Correct it, or export the font again.`);
}

export function lowerKeys(pairs: readonly (readonly [string, unknown])[]): Entry['fields'] {
  return Object.fromEntries(pairs.map(([name, value]) => [name.toLowerCase(), value]));
}

/** Without a `fallback`, the field must be there. */
function numberIn({ fields, place }: Entry, name: string, fallback?: number, min?: number): number {
  const written = fields[name.toLowerCase()] ?? '';
  const value = written === '' ? fallback : toNumber(written);
  if (value !== undefined && value >= (min ?? value)) return value;
  const wanted = min === undefined ? 'a number' : `a number of ${min} or more`;
  const found = written === '' ? 'missing' : quote(written);
  throw fontError(place(), `${name} should be ${wanted}, but is ${found}.`);
}

function readField(entry: Entry): Descriptor['field'] {
  const type = quote(entry.fields.fieldtype).toLowerCase();
  if (type === '"none"') return undefined;
  if (!/^"(|p|m|mt)sdf"$/.test(type)) {
    throw fontError(entry.place(), `fieldType should be sdf, psdf, msdf or mtsdf, but is ${type}.`);
  }
  return { range: numberIn(entry, 'distanceRange', undefined, 1), isMultiple: type.includes('m') };
}

function readFiles(pages: readonly Entry[]): Map<number, string> {
  if (pages.length > MAX_PAGES) {
    throw new HudError('limit-exceeded', `it has over ${MAX_PAGES} pages. Export larger ones.`);
  }
  return new Map(
    pages.map((page, index) => {
      const { file } = page.fields;
      if (typeof file !== 'string' || !file) throw fontError(page.place(), 'it names no file.');
      return [numberIn(page, 'id', index), file];
    }),
  );
}

function readGlyph(entry: Entry, ascent: number, isPacked: boolean): Glyph {
  const whole = (name: string, min?: number): number =>
    Math.round(numberIn(entry, name, undefined, min));
  return {
    page: numberIn(entry, 'page', 0),
    area: { x: whole('x'), y: whole('y'), width: whole('width', 0), height: whole('height', 0) },
    offset: { x: numberIn(entry, 'xoffset'), y: numberIn(entry, 'yoffset') - ascent },
    advance: numberIn(entry, 'xadvance'),
    channel: isPacked ? CHANNELS[numberIn(entry, 'chnl', 15)] : undefined,
  };
}

/** Makes a font of entries in any order. Counts are passed over, since tools get them wrong. */
export function readDescriptor(source: Iterable<Entry>): Descriptor {
  const entries: Entry[] = [];
  for (const entry of source) {
    if (entries.push(entry) <= MAX_ENTRIES) continue;
    throw new HudError('limit-exceeded', 'it has over a million entries. Export fewer characters.');
  }
  const all = (name: string): Entry[] => entries.filter(({ tag }) => tag === name);
  const [[info], [common], [field]] = [all('info'), all('common'), all('distancefield')];
  if (!common) throw fontError('common', 'a BMFont has this part, but the file has none.');
  const lineHeight = numberIn(common, 'lineHeight', undefined, 1);
  const ascent = numberIn(common, 'base', lineHeight);
  const isPacked = common.fields.packed === true || !!toNumber(common.fields.packed);
  const files = readFiles(all('page'));

  const glyphs = new Map<number, Glyph>();
  for (const entry of all('char')) {
    const id = numberIn(entry, 'id');
    const glyph = readGlyph(entry, ascent, isPacked);
    if (!isEmpty(glyph.area) && !files.has(glyph.page)) {
      throw fontError(entry.place(), `there is no page ${glyph.page}.`);
    }
    // The id -1 is a box for missing characters, which a system font draws better.
    if (id >= 0 && id < CODE_POINTS) glyphs.set(id, glyph);
  }
  if (glyphs.size === 0) throw fontError('chars', 'there are none.');

  const kernings = new Map<number, number>();
  for (const entry of all('kerning')) {
    const key = pairKey(numberIn(entry, 'first'), numberIn(entry, 'second'));
    kernings.set(key, numberIn(entry, 'amount'));
  }
  // BMFont writes a negative size when it matches the height of the characters, not of the cell.
  const size = info ? Math.abs(numberIn(info, 'size', 0)) : 0;
  return {
    size: size >= 1 ? size : lineHeight,
    ascent,
    descent: lineHeight - ascent,
    field: field && readField(field),
    files,
    glyphs,
    kernings,
  };
}
