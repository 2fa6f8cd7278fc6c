import { mountScene } from '../../src/addons/testing/index.js';
import { imageOf } from '../art/support.js';

const char = (text, x, width, more) => ({
  ...{ id: text.codePointAt(0), x, y: 0, width, height: 3 },
  ...{ xoffset: 0, yoffset: 0, xadvance: width + 1, page: 0, chnl: 15, ...more },
});

/** L, T and a full stop on one page, and an I on another. A line is 4 high, and L and T kern. */
export function tinyFont(more) {
  return {
    info: { size: 4 },
    common: { lineHeight: 4, base: 3 },
    pages: [imageOf('w.www. w..w.. ww.w.w'), imageOf('w w w')],
    chars: [
      char('L', 0, 2),
      char('T', 2, 3),
      char('.', 5, 1),
      char(' ', 0, 0, { xadvance: 2 }),
      char('I', 0, 1, { page: 1 }),
    ],
    kernings: [{ first: 76, second: 84, amount: -1 }],
    ...more,
  };
}

/** A font whose characters each fill the whole of one page. */
export function pageFont(page, size, chars = { A: {} }, more = {}) {
  return {
    info: { size },
    common: { lineHeight: size, base: size },
    pages: [page],
    chars: Object.entries(chars).map(([text, own]) =>
      char(text, 0, size, { height: size, ...own }),
    ),
    ...more,
  };
}

function tagsOf({ info, common, pages, chars, kernings }) {
  const fields = (record, quote) =>
    Object.entries(record).map(([name, value]) => {
      return `${name}=${quote || name === 'file' ? `"${value}"` : value}`;
    });
  return [
    ['info', info],
    ['common', common],
    ...pages.map((file, id) => ['page', { id, file }]),
    ...chars.map((each) => ['char', each]),
    ...kernings.map((each) => ['kerning', each]),
  ].map(
    ([tag, record]) =>
      (quote) =>
        [tag, ...fields(record, quote)].join(' '),
  );
}

function toBinary({ info, common, pages, chars, kernings }) {
  const bytesOf = (length) => (value) =>
    Array.from({ length }, (_, index) => (value >> (8 * index)) & 255);
  const [two, four] = [bytesOf(2), bytesOf(4)];
  const block = (type, bytes) => [type, ...four(bytes.length), ...bytes];
  const utf8 = (text) => [...new TextEncoder().encode(text)];
  const record = ({ id, x, y, width, height, xoffset, yoffset, xadvance, page, chnl }) => [
    ...four(id),
    ...[x, y, width, height, xoffset, yoffset, xadvance].flatMap(two),
    ...[page, chnl],
  ];
  const pair = ({ first, second, amount }) => [...four(first), ...four(second), ...two(amount)];
  const sizes = [common.lineHeight, common.base, 0, 0, pages.length].flatMap(two);
  return Uint8Array.from([
    ...utf8('BMF\x03'),
    ...block(1, [...two(info.size), ...Array(12).fill(0), ...utf8('Tiny\0')]),
    ...block(2, [...sizes, common.packed ?? 0, 0, 0, 0, 0]),
    ...block(3, utf8(`${pages.join('\0')}\0`)),
    ...block(4, chars.flatMap(record)),
    ...block(5, kernings.flatMap(pair)),
  ]);
}

/** Each writes a font in one of BMFont's forms. */
export const WRITERS = {
  text: (font) =>
    tagsOf(font)
      .map((write) => `${write(false)}\n`)
      .join(''),
  xml: (font) =>
    `<font>\n${tagsOf(font)
      .map((write) => `<${write(true)}/>\n`)
      .join('')}</font>`,
  json: (font) => JSON.stringify(font, null, 1),
  binary: toBinary,
};

export function urlOf(font) {
  return `data:application/json,${encodeURIComponent(JSON.stringify(font))}`;
}

/** A skin whose labels are white, in the font `Tiny`. `font` is a font, or the skin's entry for one. */
export function skinOf(font, label, styles) {
  return JSON.stringify({
    fonts: { Tiny: font.chars ? urlOf(font) : font },
    styles: { label: { font: '4px Tiny', color: '#fff', outline: 'none', ...label }, ...styles },
  });
}

/** Mounts a label with these attributes. The other options are keys of its style. */
export async function mountLabel(attributes, { with: font = tinyFont(), styles, ...style } = {}) {
  const mounted = await mountScene(`
    <hud-skin id="skin" data='${skinOf(font, style, styles)}'></hud-skin>
    <hud-label id="label" ${attributes}></hud-label>`);
  return { ...mounted, label: mounted.get('label') };
}

export const codesOf = (errors) => errors.map(({ code }) => code);
