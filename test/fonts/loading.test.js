import { expect } from 'chai';
import { mountScene, unmountStages } from '../../src/addons/testing/index.js';
import { artOf, drawnOn, imageOf, serveFiles, stopServing } from '../art/support.js';
import { inkOf } from '../text/ink.js';
import { codesOf, mountLabel, pageFont, skinOf, tinyFont, urlOf, WRITERS } from './support.js';

const fontCode = () =>
  performance.getEntriesByType('resource').filter(({ name }) => name.includes('/browser/fonts/'));

describe("a skin's bitmap font", () => {
  afterEach(unmountStages);
  afterEach(stopServing);

  // First, while no test has named one.
  it('brings its code only when it is named', async () => {
    performance.clearResourceTimings();
    await mountScene(`<hud-skin data='{"fonts": {}}'></hud-skin><hud-label>I</hud-label>`);
    expect(fontCode()).to.have.length(0);
    await mountLabel('text="I"');
    expect(fontCode()).not.to.have.length(0);
  }).timeout(20_000);

  for (const [form, write] of Object.entries(WRITERS)) {
    it(`is known as ${form} by its content`, async () => {
      const { url } = serveFiles({ '$.ttf': write(tinyFont()) });
      const { stage, errors } = await mountLabel('text="LTI"', { with: url('$.ttf') });
      expect(await artOf(stage, 7, 3)).to.equal('w.www.w w..w..w ww.w..w');
      expect(errors).to.deep.equal([]);
    });
  }

  it('finds its pages from the descriptor', async () => {
    const { url } = serveFiles({ 'fonts/$.fnt': pageFont('../quad.png', 4) });
    const { stage } = await mountLabel('text="A"', { with: url('fonts/$.fnt') });
    expect((await inkOf(stage)).count).to.equal(16);
  });

  it("serves only the skin's subtree, where another skin may use the same name", async () => {
    const skin = (art) => `<hud-skin data='${skinOf(pageFont(imageOf(art), 2))}'></hud-skin>`;
    const label = '<hud-label font="2px Tiny">A</hud-label>';
    const { stage, get } = await mountScene(`
      <hud-stack direction="row">
        <hud-stack>${skin('w. ..')}${label}</hud-stack>
        <hud-stack>${skin('.w ..')}${label}</hud-stack>
        <hud-label id="outside" font="20px Tiny, serif">A</hud-label>
        <hud-label id="serif" font="20px serif">A</hud-label>
      </hud-stack>`);
    expect(await artOf(stage, 5)).to.equal('w...w');
    expect(get('outside').bounds.width).to.equal(get('serif').bounds.width);
  });

  it('measures text again when a new skin gives the name another font', async () => {
    const { stage, get, label } = await mountLabel('text="I"');
    get('skin').data = skinOf(pageFont(imageOf('ww ww'), 2, { I: {} }));
    expect(await artOf(stage, 5)).to.equal('wwww.');
    expect(label.bounds.width).to.equal(6);
  });

  it('shows no other font while it loads, and settles only with it', async () => {
    const file = Promise.withResolvers();
    const { url, requests } = serveFiles({ '$.fnt': file.promise });
    const mounting = mountLabel('text="LT"', { with: url('$.fnt') });
    while (requests.length === 0) await new Promise(requestAnimationFrame);
    const stage = document.querySelector('hud-stage');
    stage.tick();
    expect((await stage.snapshot()).data.some(Boolean)).to.equal(false);
    file.resolve(tinyFont());
    await mounting;
    expect(await drawnOn(stage, 6)).to.equal('w.www.');
  });

  it("may have its entry's keys in any letter case", async () => {
    const entry = { Src: urlOf(tinyFont()), WEIGHT: 400 };
    const { stage, errors } = await mountLabel('text="LT"', { with: entry });
    expect([await drawnOn(stage, 6), errors]).to.deep.equal(['w.www.', []]);
  });

  for (const [entry, message] of [
    [{ src: 'a.fnt', wieght: 700 }, 'wieght: there is no such key. Did you mean "weight"?'],
    [{ weight: 700 }, "src: expected a font file's path."],
  ]) {
    it(`reports the entry ${JSON.stringify(entry)}`, async () => {
      const { errors } = await mountLabel('text="A"', { with: entry });
      expect(codesOf(errors)).to.deep.equal(['invalid-skin']);
      expect(errors[0].message).to.include(`fonts.Tiny: ${message}`);
    });
  }

  for (const [fault, file, code, message] of [
    ['a wrong value', WRITERS.text(tinyFont()).replace('x=2', 'x=?'), 'invalid-font', 'line 6'],
    ['a missing page', pageFont('data:,', 4), 'load-failed', 'page 0'],
    [
      'a page that is too small',
      pageFont(imageOf('w'), 4, { A: { x: 4 } }),
      'invalid-font',
      'char 65',
    ],
    [
      'a file past 32 MB',
      new Uint8Array(33 * 2 ** 20),
      'limit-exceeded',
      'it is larger than 32 MB',
    ],
  ]) {
    it(`reports ${fault} with the file and the place, and text still shows`, async () => {
      const { url } = serveFiles({ '$.fnt': file });
      const { stage, errors } = await mountLabel('text="A" font="20px Tiny"', {
        with: url('$.fnt'),
      });
      expect(codesOf(errors)).to.deep.equal([code]);
      expect(errors[0].message).to.include(`fonts.Tiny: ${url('$.fnt')}: ${message}`);
      expect((await inkOf(stage)).count).to.be.above(10);
    });
  }
});
