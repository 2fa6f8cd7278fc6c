import { expect } from 'chai';
import { makeText, widthOf } from './fake-host.js';

const ROOM = { width: 300, height: 100 };
const style = { 'line-height': 1.5 };

describe('painting text', () => {
  const shares = [
    ['start', 0, 1],
    ['end', 1, 0],
    ['center', 0.5, 0.5],
    ['left', 0, 0],
    ['right', 1, 1],
  ];
  for (const [textAlign, ltr, rtl] of shares) {
    it(`aligns to the ${textAlign} in both directions`, () => {
      for (const [direction, share] of Object.entries({ ltr, rtl })) {
        const [run] = makeText({ text: 'Play', textAlign, direction }).paint(ROOM);
        expect(run.x).to.be.closeTo((300 - widthOf('Play')) * share, 0.01);
      }
    });
  }

  it('aligns all lines together on the vertical', () => {
    const [top, middle, bottom] = ['top', 'middle', 'bottom'].map(
      (verticalAlign) => makeText({ text: 'a\nb', style, verticalAlign }).paint(ROOM)[0].y,
    );
    expect([middle - top, bottom - top]).to.deep.equal([20, 40]);
  });

  it('stands an image on the baseline', () => {
    const [run, image] = makeText({ markup: 'a<Images:tall>' }).paint();
    expect(image.ink).to.deep.equal({ x: widthOf('a'), y: 0, width: 10, height: 50 });
    expect(run.y).to.equal(50);
  });

  it('draws a prompt as its sprite, or else as its label inside a key cap', () => {
    const [sprite, cap, label] = makeText({ markup: '<Prompt:cancel><Prompt:accept>' }).paint();
    expect([sprite.kind, cap.kind, label.text]).to.deep.equal(['image', 'box', 'Enter']);
    const margin = (cap.ink.width - widthOf('Enter', label.font.css)) / 2;
    expect(margin).to.be.above(0);
    expect(label.x).to.be.closeTo(cap.ink.x + margin, 0.01);
    expect(label.y).to.be.within(cap.ink.y, cap.ink.y + cap.ink.height);
  });

  it('underlines below the baseline and strikes through above it', () => {
    const [run, under, through] = makeText({ markup: '<Attributes:U><Attributes:S>ab' }).paint();
    expect(under.ink.y).to.be.above(run.y);
    expect(through.ink.y).to.be.within(run.y - 10, run.y - 3);
    expect(under.ink.width).to.equal(widthOf('ab'));
  });

  it('draws every outline before any fill', () => {
    const label = makeText({ markup: 'a<Attributes:B>b\nc', style: { outline: '4 black' } });
    const layers = label.paint().map(({ color, outline }) => `${!!outline} ${!!color}`);
    expect(layers).to.deep.equal([...Array(3).fill('true false'), ...Array(3).fill('false true')]);
  });

  it('reveals by grapheme, with an image as one', () => {
    const label = makeText({ markup: 'e\u0301x<Images:a>y' });
    const shownAt = (reveal) => {
      label.host.flow.reveal = reveal;
      return label.paint().map(({ text }) => text ?? '#');
    };
    expect([-1, 0, 1, 1.9, 3, 4, 99].map((reveal) => shownAt(reveal).join(''))).to.deep.equal([
      ...['', '', 'e\u0301', 'e\u0301'],
      ...['e\u0301x#', 'e\u0301x#y', 'e\u0301x#y'],
    ]);
  });

  it('passes the language on, for the regional forms of glyphs', () => {
    const runs = makeText({ markup: '直<Attributes:B>直', locale: 'ja' }).paint();
    expect(runs.map(({ lang }) => lang)).to.deep.equal(['ja', 'ja']);
  });
});

describe('clipping text', () => {
  it('leaves text that fits alone, even if its ink does not', () => {
    const [run] = makeText({ text: 'Ågj', style: { 'line-height': 0.2 } }).paint();
    expect(run.ink.y).to.be.below(0);
    expect(run.clip).to.equal(undefined);
  });

  it('lets text spill into the padding', () => {
    const label = makeText({ text: 'Play', textAlign: 'center' });
    const [run] = label.paint(ROOM, { x: 145, y: 0, width: 10, height: 100 });
    expect(run.clip).to.equal(undefined);
    expect(run.x).to.be.closeTo(150 - widthOf('Play') / 2, 0.01);
  });

  it('clips a long line at the sides only, and keeps its start', () => {
    const options = { text: 'Far too long', textAlign: 'center' };
    const [run] = makeText(options).paint({ width: 40, height: 30 });
    expect(run.clip.rect).to.include({ x: 0, width: 40 });
    expect(run.clip.rect.y).to.be.below(run.ink.y);
    expect(run.x).to.equal(0);
    const [mirrored] = makeText({ ...options, direction: 'rtl' }).paint({ width: 40, height: 30 });
    expect(mirrored.x + widthOf(options.text)).to.be.closeTo(40, 0.01);
  });

  it('emits only the lines that can show', () => {
    const text = Array.from({ length: 500 }, (_, index) => index).join('\n');
    const shown = (verticalAlign) => makeText({ text, style, verticalAlign }).paint(ROOM);
    expect(shown('top').map((run) => run.text)).to.deep.equal(['0', '1', '2', '3']);
    expect(shown('bottom').map((run) => run.text)).to.deep.equal(['496', '497', '498', '499']);
    expect(shown('top')[3].clip.rect).to.include({ y: 0, height: 100 });
  });
});
