import { mountScene } from '../../src/addons/testing/index.js';
import { imageOf } from '../art/support.js';
import { pageFont, urlOf } from '../fonts/support.js';

/** Each glyph is a block 20 wide and 20 high, but `i` is 10 wide. No system font is like it. */
const blocks = [...'abcdefgh*אבג'].map((letter) => [letter, { xadvance: 20 }]);
const BLOCK_FONT = pageFont(imageOf(Array(20).fill('w'.repeat(20)).join(' ')), 20, {
  ...Object.fromEntries(blocks),
  i: { width: 10, xadvance: 10 },
  ' ': { width: 0, xadvance: 20 },
});

/** The text is white and starts 10 from the edge. The caret is red, a selection blue, a pre-edit green. */
const skinIn = (font) => ({
  fonts: { Blocks: urlOf(BLOCK_FONT) },
  styles: {
    'text-input': {
      ...{ font, color: 'white', background: 'black', border: 'none', radius: 0, padding: 10 },
      pieces: {
        caret: { background: 'red' },
        selection: { background: 'blue', color: 'blue' },
        'pre-edit': { background: 'lime' },
        error: { color: 'yellow', font: 'bold 18px sans-serif' },
      },
    },
  },
});

export async function mountField(
  attributes = '',
  { more = '', font = '20px Blocks', ...options } = {},
) {
  const mounted = await mountScene(
    `<hud-skin data='${JSON.stringify(skinIn(font))}'></hud-skin>
     <hud-text-input id="field" aria-label="Name" ${attributes}></hud-text-input>${more}`,
    options,
  );
  const field = mounted.get('field');
  return { ...mounted, field, selection: () => [field.selectionStart, field.selectionEnd] };
}

/** The sides of the box round the pixels of exactly one colour, as left, top, right, bottom. */
export async function sidesOf(stage, [red, green, blue]) {
  await stage.settled;
  const { data, width } = await stage.snapshot();
  let sides;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    const [left, top, right] = sides ?? [x, y, x];
    sides = [Math.min(left, x), top, Math.max(right, x + 1), y + 1];
  }
  return sides;
}
