import { expect } from 'chai';
import { unmountStages } from '../../src/addons/testing/index.js';
import { stampOf } from '../../src/browser/fonts/stamps.js';
import { loadFace } from '../../src/browser/fonts/load-face.js';
import { artOf, imageOf } from '../art/support.js';
import { inkOf, isRed } from '../text/ink.js';
import { pngOf } from './png.js';
import { mountLabel, pageFont } from './support.js';

const RANGE = 4;
const encode = (distance) => distance / RANGE + 0.5;
const disc = (x, y) => encode(5 - Math.hypot(x - 8, y - 8));
/** A square of side 10. The median of these is the lesser of the two, so corners stay sharp. */
const square = (x, y) => [encode(5 - Math.abs(x - 8)), encode(5 - Math.abs(y - 8)), 0];

function fieldFont(fieldType, channelsAt) {
  const distanceField = { fieldType, distanceRange: RANGE };
  return pageFont(pngOf(16, channelsAt), 16, undefined, { distanceField });
}

/** Distances have eight bits, so a pixel beside an edge may be a level or two off. */
const isSoft = (_red, _green, _blue, alpha) => alpha > 2 && alpha < 253;

describe('the pages of a bitmap font', () => {
  afterEach(unmountStages);

  for (const [kind, art] of Object.entries({
    'white on black': 'wk kw',
    'black on clear': 'k. .k',
  })) {
    it(`may be ${kind}`, async () => {
      const style = { with: pageFont(imageOf(art), 2), font: '2px Tiny', color: 'red' };
      expect(await artOf((await mountLabel('text="A"', style)).stage, 2, 2)).to.equal('r. .r');
    });
  }

  it('may hold a glyph in each channel', async () => {
    const page = pngOf(2, (x, y) => [y < 1, x < 1, x === y, x > 1 && y > 1].map(Number));
    const chars = { R: { chnl: 4 }, G: { chnl: 2 }, B: { chnl: 1 }, A: { chnl: 8 } };
    const font = pageFont(page, 2, chars, { common: { lineHeight: 2, base: 2, packed: 1 } });
    const { stage } = await mountLabel('text="RGBA"', { with: font, font: '2px Tiny' });
    expect(await artOf(stage, 11, 2)).to.equal('ww.w..w.... ...w...w..w');
  }).timeout(20_000);

  it('may be overhung by a glyph', async () => {
    const font = pageFont(imageOf('w. .w'), 2, { A: { x: -1, width: 4 } });
    const { stage } = await mountLabel('text="A"', { with: font, font: '2px Tiny' });
    expect(await artOf(stage, 4, 2)).to.equal('.w.. ..w.');
  });

  for (const [type, where, channelsAt, area] of [
    ['sdf', 'alpha', (x, y) => [1, 1, 1, disc(x, y)], Math.PI / 4],
    ['sdf', 'every channel', (x, y) => Array(4).fill(disc(x, y)), Math.PI / 4],
    ['psdf', 'grey', (x, y) => [...Array(3).fill(disc(x, y)), 1], Math.PI / 4],
    ['msdf', 'colour', (x, y) => [...square(x, y), 1], 1],
    ['MTSDF', 'colour', (x, y) => [...square(x, y), Math.min(...square(x, y).slice(0, 2))], 1],
  ]) {
    it(`may hold an ${type} in ${where}, which is sharp at any size`, async () => {
      const { stage, label, errors } = await mountLabel('text="A"', {
        with: fieldFont(type, channelsAt),
      });
      for (const scale of [2, 7.3, 16]) {
        label.font = `${16 * scale}px Tiny`;
        const side = 10 * scale;
        const { left, right, count } = await inkOf(stage);
        expect(left).to.be.closeTo(3 * scale, 1);
        expect(right).to.be.closeTo(13 * scale, 1);
        expect(count / side ** 2).to.be.closeTo(area, 0.02);
        expect((await inkOf(stage, isSoft)).count).to.be.at.most(4.2 * side);
      }
      expect(errors).to.deep.equal([]);
    }).timeout(20_000);
  }

  it("gives a distance field a round outline that is wider than the field's range", async () => {
    const font = fieldFont('sdf', (x, y) => [1, 1, 1, disc(x, y)]);
    const style = { with: font, font: '64px Tiny', outline: '30 red' };
    const { stage } = await mountLabel('text="A" x="50" y="50"', style);
    const ring = await inkOf(stage, isRed);
    expect(ring).to.include({ left: 32, top: 32, right: 132, bottom: 132 });
    expect(ring.count / (Math.PI * (50 ** 2 - 20 ** 2))).to.be.closeTo(1, 0.02);
  });

  it('keeps a drawn glyph, but only until many others have been drawn', async () => {
    const json = JSON.stringify(pageFont(imageOf('w'), 1));
    const face = await loadFace(new TextEncoder().encode(json), location.href);
    const imageAt = (scale, red = 0) => {
      const style = { scale, outline: 0, blur: 0, color: [red, 0, 0, 1], isFill: true };
      return stampOf(face, face.glyphs.get(65), 0, style).image;
    };
    const first = imageAt(1);
    expect(imageAt(1)).to.equal(first);
    for (let red = 0; red < 26; red++) imageAt(1000, red);
    expect(imageAt(1)).not.to.equal(first);
  }).timeout(20_000);
});
