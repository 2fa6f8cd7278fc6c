import { expect } from 'chai';
import fc from 'fast-check';
import {
  countStalePixels,
  mountScene,
  needs,
  pixelAt,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { HudWidget } from '../../src/index.js';
import { artOf, imageOf } from '../art/support.js';
import { inkOf, isBlue, isRed } from '../text/ink.js';
import { codesOf, mountLabel, pageFont, skinOf, tinyFont, urlOf } from './support.js';
import { contextWith } from '../text/browser-lines.js';

const anyInk = (_red, _green, _blue, alpha) => alpha > 0;

describe('text in a bitmap font', () => {
  afterEach(unmountStages);

  it('has the glyphs of each page, kerned, and takes its size from the font', async () => {
    const { stage, label, errors } = await mountLabel('text="LTL I"');
    expect(await artOf(stage, 13, 4)).to.equal(
      'w.www.w....w. w..w..w....w. ww.w..ww...w. .............',
    );
    expect(label.bounds).to.include({ width: 13, height: 4 });
    expect(errors).to.deep.equal([]);
  });

  it('stays crisp at a whole multiple, even from between two pixels', async () => {
    const { stage } = await mountLabel('text="L" x="0.3" y="0.2" font="8px tiny, serif"');
    expect(await artOf(stage, 5, 7)).to.equal('ww... ww... ww... ww... wwww. wwww. .....');
  });

  it('keeps the amount of its ink at any other size', async () => {
    for (const size of [2, 5.48, 11]) {
      const { stage } = await mountLabel(`text="T" x="5" y="5" font="${size}px Tiny"`);
      const { data } = await stage.snapshot();
      const ink = data.reduce((sum, value, at) => (at % 4 === 3 ? sum + value / 255 : sum), 0);
      expect(ink).to.be.closeTo(5 * (size / 4) ** 2, 0.1);
    }
  });

  it('takes the colour, the tint and the opacity', async () => {
    const { stage, label } = await mountLabel('text="I" color="yellow" tint="red"');
    expect(await artOf(stage, 1)).to.equal('r');
    Object.assign(label, { color: '#f008', opacity: 0.5 });
    expect((await pixelAt(stage, 0, 0))[3]).to.be.closeTo(68, 1);
  });

  it("multiplies a page's own colours, but casts a plain shadow", async () => {
    const style = { with: pageFont(imageOf('wk. rb.'), 2), font: '2px Tiny' };
    const { stage } = await mountLabel('text="A" color="yellow"', {
      ...style,
      'text-shadow': '2 0 white',
    });
    expect(await artOf(stage, 4, 2)).to.equal('ykww rkww');
  });

  it('has a square outline and a shadow of both', async () => {
    const style = { outline: '1 red', 'text-shadow': '1 1 blue' };
    const { stage } = await mountLabel('text="I" x="1" y="1"', style);
    expect(await artOf(stage, 5, 6)).to.equal('rrr.. rwrb. rwrb. rwrb. rrrb. .bbb.');
  });

  it("puts no outline over a neighbour's letter", async () => {
    const { stage } = await mountLabel('markup="I<Attributes:I>II"', { outline: '2 red' });
    expect(await artOf(stage, 8)).to.equal('wrwrwrr.');
  });

  it('blurs a shadow', async () => {
    const style = { font: '40px Tiny', 'text-shadow': '40 0 8 blue' };
    const { stage } = await mountLabel('text="I" y="20"', style);
    const alphas = [];
    for (const x of [20, 36, 40, 45]) alphas.push((await pixelAt(stage, x, 35))[3]);
    expect(alphas[0]).to.equal(0);
    expect(alphas[1]).to.be.within(20, 80);
    expect(alphas[3]).to.be.above(alphas[2]).and.below(240);
  });

  it('spaces letters and lines', async () => {
    const { stage } = await mountLabel('text="II\nI"', { 'letter-spacing': 2, 'line-height': 1.5 });
    expect(await artOf(stage, 5, 8)).to.equal('..... w...w w...w w...w ..... ..... ..... w....');
  });

  it('wraps, and ends in three full stops if the font has no ellipsis', async () => {
    const { stage, label, errors } = await mountLabel(
      'text="II III II" width="11" overflow="wrap"',
    );
    expect(label.lines).to.deep.equal(['II', 'III', 'II']);
    label.overflow = 'ellipsis';
    expect(await artOf(stage, 11, 3)).to.equal('w.w........ w.w........ w.w.w.w.w..');
    expect(errors).to.deep.equal([]);
  });

  it('reveals letters where they will stay', async () => {
    const { stage, label } = await mountLabel('text="LTL" reveal="2"');
    expect(await artOf(stage, 8)).to.equal('w.www...');
    label.reveal = 3;
    expect(await artOf(stage, 8)).to.equal('w.www.w.');
  });

  it('draws composed, astral, right-to-left and mirrored characters, but no soft hyphen', async () => {
    const font = tinyFont();
    const [el, tee] = font.chars;
    const glyphs = { é: el, '😀': tee, א: el, ב: tee, '(': tee, ')': el, '\xad': tee };
    font.chars = Object.entries(glyphs).map(([text, own]) => ({ ...own, id: text.codePointAt(0) }));
    const { stage, label, errors } = await mountLabel('', { with: font });
    for (const text of ['e\u0301\xad😀', 'ב\u200fא', 'ב(']) {
      Object.assign(label, { text, dir: text.includes('ב') ? 'rtl' : 'ltr' });
      expect(await artOf(stage, 8), text).to.equal('w..www..');
    }
    expect(errors).to.deep.equal([]);
  });

  it('takes the nearest face for bold and italic, and the font of a style', async () => {
    const face = (art, more) => ({ src: urlOf(pageFont(imageOf(art), 2)), ...more });
    const faces = [
      face('w. ..'),
      face('ww ..', { weight: 'bold' }),
      face('.w ..', { style: 'italic' }),
    ];
    const markup = 'A<Attributes:B>A<Attributes:I>A<Attributes:/B><Attributes:/I><Styles:heavy>A';
    const styles = { heavy: { font: '900 2px Tiny' } };
    const { stage } = await mountLabel(`markup="${markup}"`, {
      with: faces,
      font: '2px Tiny',
      styles,
    });
    expect(await artOf(stage, 12)).to.equal('w..ww..w.ww.');
  });

  it('is drawn by painter.text', async () => {
    class Sign extends HudWidget {
      paint(painter) {
        painter.text('LT', 6, 3, {
          font: '4px Tiny',
          color: 'red',
          align: 'right',
          baseline: 'alphabetic',
        });
      }
    }
    customElements.define('font-sign', Sign);
    const { stage } = await mountScene(`
      <hud-skin data='${skinOf(tinyFont())}'></hud-skin><font-sign width="9" height="9"></font-sign>`);
    expect(await artOf(stage, 6, 3)).to.equal('r.rrr. r..r.. rr.r..');
  });

  it('has a system font draw a letter that it lacks, and reports that once', async () => {
    const { stage, label, errors } = await mountLabel('text="IéI" font="40px Tiny" color="red"', {
      outline: '1 blue',
    });
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.font = '40px sans-serif';
    const { width } = context.measureText('é');
    expect(label.bounds.width).to.be.closeTo(40 + width, 0.01);
    const ink = await inkOf(stage, isRed);
    expect(ink.right).to.equal(30 + Math.round(width));
    expect(ink.count).to.be.above(2 * 300 + 100);
    expect((await inkOf(stage, isBlue)).count).to.be.above(2 * 84);

    label.after(Object.assign(label.cloneNode(), { id: '' }));
    label.text = 'éLé';
    await stage.settled;
    expect(codesOf(errors)).to.deep.equal(['missing-glyph']);
    expect(errors[0].message).to.include('<hud-label id="label">: the font "Tiny" lacks "é"');
    label.text = 'éñü';
    await stage.settled;
    expect(errors[1].message).to.include('lacks "ñü"');
  });

  it('stops reporting when a whole script is missing', async () => {
    const { stage, label, errors } = await mountLabel('');
    for (let code = 0x410; code < 0x440; code++) {
      label.text = String.fromCharCode(code);
      await stage.settled;
    }
    expect(errors).to.have.length(32);
  });

  it('draws at sizes from nothing to far past the stage', async () => {
    const { stage, label, errors } = await mountLabel('text="LT"', { outline: '1 red' });
    label.font = '9000px Tiny';
    expect(await pixelAt(stage, 200, 200)).to.deep.equal([255, 255, 255, 255]);
    await needs('a font size of 0', contextWith('0px serif').font.startsWith('0px'));
    label.font = '0px Tiny';
    expect((await inkOf(stage, anyInk)).count).to.equal(0);
    expect(errors).to.deep.equal([]);
  });

  it('leaves no stale pixels as it and what crosses it change', async () => {
    const styles = {
      edged: { outline: '1.5 #f008', 'text-shadow': '-2.5 3 blue' },
      soft: { outline: '0.2 red', 'text-shadow': '2 2 5 blue' },
    };
    const { stage, get } = await mountScene(
      `<hud-skin data='${skinOf(tinyFont(), {}, styles)}'></hud-skin>
       <hud-label id="label"></hud-label>
       <hud-panel id="over" width="7" height="9" background="#0f08"></hud-panel>`,
      { width: 160, height: 120 },
    );
    const place = fc.integer({ min: 100, max: 600 }).map((tenths) => tenths / 10);
    const changes = fc.record({
      x: place,
      y: place,
      text: fc.constantFrom('LT.', 'I', 'TéL I'),
      font: fc.constantFrom('4px Tiny', '7px Tiny', '24px Tiny'),
      look: fc.constantFrom('label', 'edged', 'soft'),
      scale: fc.constantFrom(1, 1, 0.13, 0.5, 1.37),
      rotation: fc.constantFrom(0, 0, 17, 90),
    });
    for (const change of fc.sample(changes, { seed: 21, numRuns: 80 })) {
      Object.assign(get('label'), change);
      expect(await countStalePixels(stage), JSON.stringify(change)).to.equal(0);
      Object.assign(get('over'), { x: change.x + 3, y: change.y + 1 });
      expect(await countStalePixels(stage), JSON.stringify(change)).to.equal(0);
    }
  }).timeout(60_000);
});
