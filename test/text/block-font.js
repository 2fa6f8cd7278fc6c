// A TrueType font in which each capital is a solid square of one em that stands on the baseline.
// Its ascent is only half an em, so its ink reaches far above the line.

const EM = 1000;
const ASCENT = 500;
const DESCENT = -200;
const LETTERS = 26;
const FIRST_LETTER = 'A'.charCodeAt(0);
const LAST_LETTER = FIRST_LETTER + LETTERS - 1;
const GLYPHS = LETTERS + 1;

const zeros = (count) => Array(count).fill(0);
const long = (value) => [value >>> 16, value & 0xffff];
const tagWords = (tag) => [0, 2].map((at) => (tag.charCodeAt(at) << 8) | tag.charCodeAt(at + 1));

const BOUNDS = [0, 0, EM, EM];
/** One contour that ends at point 3, no hinting, four points on the curve, then their steps. */
const SQUARE = [1, ...BOUNDS, 3, 0, 0x0101, 0x0101, 0, 0, EM, 0, 0, EM, 0, -EM];
/** Format 4, with two segments: the capitals, and the closing one that the format requires. */
const CHARACTER_MAP = [
  ...[4, 32, 0, 4, 4, 1, 0],
  ...[LAST_LETTER, 0xffff, 0, FIRST_LETTER, 0xffff, 1 - FIRST_LETTER, 1, 0, 0],
];

/** Each table as 16-bit words, in the order of their tags. */
const TABLES = {
  'OS/2': [
    0,
    EM,
    400,
    5,
    ...zeros(27),
    0x40,
    FIRST_LETTER,
    LAST_LETTER,
    ASCENT,
    DESCENT,
    0,
    ASCENT,
    -DESCENT,
  ],
  cmap: [0, 1, 3, 1, ...long(12), ...CHARACTER_MAP],
  glyf: zeros(GLYPHS).flatMap(() => SQUARE),
  head: [1, 0, 1, 0, 0, 0, ...long(0x5f0f3cf5), 0, EM, ...zeros(8), ...BOUNDS, 0, 8, 2, 0, 0],
  hhea: [1, 0, ASCENT, DESCENT, 0, EM, 0, 0, EM, 1, ...zeros(7), GLYPHS],
  hmtx: zeros(GLYPHS).flatMap(() => [EM, 0]),
  loca: zeros(GLYPHS + 1).map((_, glyph) => glyph * SQUARE.length),
  maxp: [1, 0, GLYPHS, 4, 1, 0, 0, 1, ...zeros(8)],
  name: [0, 0, 6],
  post: [3, ...zeros(15)],
};

export function fontFile() {
  const tables = Object.entries(TABLES);
  const directory = [1, 0, tables.length, 128, 3, tables.length * 16 - 128];
  const body = [];
  for (const [tag, words] of tables) {
    const offset = 12 + tables.length * 16 + body.length * 2;
    directory.push(...tagWords(tag), ...long(0), ...long(offset), ...long(words.length * 2));
    body.push(...words, ...zeros(words.length % 2));
  }
  return Uint8Array.from([...directory, ...body].flatMap((word) => [word >> 8, word]));
}

/** A CSS `src` for the font. Each is new, so the browser has to load it. */
export function blockFontSource() {
  return `url(${URL.createObjectURL(new Blob([fontFile()]))})`;
}

let families = 0;

/** A face of the font that has not loaded, under a family name that nothing has used. */
export function makeBlockFace(source = blockFontSource()) {
  return new FontFace(`Blocks${++families}`, source);
}
