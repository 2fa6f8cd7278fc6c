import { expect } from 'chai';
import {
  countDifferences,
  countStalePixels,
  mountStage,
  needs,
  pixelOf,
  setPixelRatio,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { makeBlockFace } from './block-font.js';
import { inkOf, isBlue, isRed, loadBlockFont } from './ink.js';
import { contextWith } from './browser-lines.js';

let blocks;

/** One red label at 50, 50. In the font of blocks, its first baseline is at 60. */
async function mountLabel(attributes, style = {}, styles = {}) {
  const skin = { styles: { label: { font: blocks, color: 'red', ...style }, ...styles } };
  const mounted = await mountStage(`
    <hud-skin data='${JSON.stringify(skin)}'></hud-skin>
    <hud-scene><hud-label id="label" x="50" y="50" ${attributes}></hud-label></hud-scene>`);
  expect(mounted.errors).to.deep.equal([]);
  return { stage: mounted.stage, label: mounted.get('label') };
}

before(async () => {
  blocks = await loadBlockFont();
});

afterEach(unmountStages);

describe("a label's pixels", () => {
  const alignments = [
    ['text-align="center" vertical-align="middle"', 130, 83],
    ['text-align="end" vertical-align="bottom"', 210, 126],
    ['dir="rtl"', 210, 40],
    ['dir="rtl" text-align="left"', 50, 40],
  ];
  for (const [attributes, left, top] of alignments) {
    it(`are aligned by ${attributes}`, async () => {
      const { stage, label } = await mountLabel(`text="AB" width="200" height="100" ${attributes}`);
      expect(label.bounds.x).to.equal(50);
      expect(await inkOf(stage)).to.include({ left, top, count: 800 });
    });
  }

  it('follow line-height and letter-spacing', async () => {
    const style = { 'line-height': 2, 'letter-spacing': 5 };
    const { stage, label } = await mountLabel('text="AB\nC"', style);
    expect(await inkOf(stage)).to.include({ left: 50, right: 95, top: 53, bottom: 113 });
    expect(label.bounds.height).to.equal(80);
    expect(label.bounds.width).to.be.closeTo(50, 0.02);
  });

  it('have an outline that covers no neighbouring run', async () => {
    const { stage } = await mountLabel('markup="A<Attributes:/B>B"', { outline: '4 blue' });
    expect((await inkOf(stage, isRed)).count).to.equal(800);
    expect(await inkOf(stage, isBlue)).to.include({ left: 46, top: 36, right: 94, bottom: 64 });
  });

  for (const source of ['text="AB"', 'markup="A<Attributes:/B>B"']) {
    it(`have a shadow under all of ${source}`, async () => {
      const { stage } = await mountLabel(source, { 'text-shadow': '-6 5 0 blue' });
      expect((await inkOf(stage, isRed)).count).to.equal(800);
      expect(await inkOf(stage, isBlue)).to.include({ left: 44, top: 45, right: 84, bottom: 65 });
    });
  }

  it('are clipped at the edge when the text is too long', async () => {
    const { stage } = await mountLabel('text="ABCD" width="30"');
    expect(await inkOf(stage)).to.include({ left: 50, right: 80, top: 40 });
  });

  it('appear under reveal where they will stay, and nothing wraps again', async () => {
    const attributes = 'text="AB CDEF" width="100" overflow="wrap" text-align="center"';
    const { stage, label } = await mountLabel(attributes, { 'line-height': 2 });
    const { bounds } = label;
    const inks = [];
    for (const reveal of [0, 1, 4, label.length]) {
      label.reveal = reveal;
      stage.tick(0);
      expect(stage.stats.layouts).to.equal(0);
      inks.push(await inkOf(stage));
      expect([label.lines, label.bounds]).to.deep.equal([['AB', 'CDEF'], bounds]);
    }
    expect(inks.map(({ count }) => count)).to.deep.equal([0, 400, 1200, 2400]);
    expect(inks[1]).to.include({ left: 80, top: 53 });
    expect(inks[2]).to.include({ left: 60, bottom: 113 });
  });

  it('keep ink that exceeds the ascent of the font, and leave none behind', async () => {
    const { stage, label } = await mountLabel('text="AB"');
    expect(label.bounds).to.include({ y: 50, height: 14 });
    expect(await inkOf(stage)).to.include({ top: 40, count: 800 });
    label.text = 'A';
    expect((await inkOf(stage)).count).to.equal(400);
  });

  it('are measured and drawn again when a web font arrives late', async () => {
    const face = makeBlockFace();
    const { stage, label } = await mountLabel('text="III III" width="70" overflow="wrap"', {
      font: `20px ${face.family}, serif`,
      'line-height': 2,
    });
    expect(label.lines).to.have.length(1);
    document.fonts.add(face);
    expect((await inkOf(stage)).count).to.equal(2400);
    expect([label.lines, label.bounds.height]).to.deep.equal([['III', 'III'], 80]);
  });

  const absences = {
    removed: (label) => label.remove(),
    hidden: (label) => (label.hidden = true),
    'in a hidden scene': (label) => (label.parentElement.hidden = true),
  };
  for (const [absence, leave] of Object.entries(absences)) {
    it(`use a font that arrived while the label was ${absence}`, async () => {
      const face = await makeBlockFace().load();
      const { stage, label } = await mountLabel('text="III"', { font: `20px ${face.family}` });
      const scene = label.parentElement;
      leave(label);
      await stage.settled;
      document.fonts.add(face);
      label.hidden = scene.hidden = false;
      if (!label.isConnected) scene.append(label);
      expect((await inkOf(stage)).count).to.equal(1200);
      expect(label.bounds.width).to.be.closeTo(60, 0.02);
    });
  }

  it('stay as sharp as the device allows at each pixel ratio', async () => {
    const { stage } = await mountLabel('text="AB"');
    try {
      for (const ratio of [1.25, 2, 1]) {
        await setPixelRatio(ratio);
        const solid = await inkOf(stage, (_red, _green, _blue, alpha) => alpha > 240);
        const touched = await inkOf(stage, (_red, _green, _blue, alpha) => alpha > 15);
        expect(stage.canvas.width).to.equal(400 * ratio);
        expect([solid.count, touched.count]).to.deep.equal(Array(2).fill(800 * ratio ** 2));
      }
    } finally {
      await setPixelRatio(1);
    }
  });

  it('stay sharp when the page zooms the stage', async () => {
    await needs('standard CSS zoom', 'currentCSSZoom' in document.body);
    const { stage } = await mountLabel('text="AB"');
    stage.style.zoom = 1.5;
    const solid = await inkOf(stage, (_red, _green, _blue, alpha) => alpha > 240);
    const touched = await inkOf(stage, (_red, _green, _blue, alpha) => alpha > 15);
    expect([stage.canvas.width, solid.count, touched.count]).to.deep.equal([600, 1800, 1800]);
  });
});

describe('a label in other scripts', () => {
  const style = { font: '20px sans-serif' };

  it('wraps Chinese without spaces, and starts no line with closing punctuation', async () => {
    const text =
      '欢迎来到游戏的新世界，勇敢的冒险者们啊！请你选择「你的角色」。准备好了吗？出发吧。';
    const { stage, label } = await mountLabel(`text="${text}" width="200" overflow="wrap"`, style);
    expect(label.lines.join('')).to.equal(text);
    expect(label.lines).to.have.length.above(3);
    for (const line of label.lines) expect(line).not.to.match(/^[，。！？」]/);
    expect((await inkOf(stage)).right).to.be.at.most(250);
  });

  it('wraps Thai by word, with every cluster once', async () => {
    const words = 'น้ำ ที่ ผู้ เล่น ต้อง ใช้ อยู่ ใกล้ บ้าน ของ เพื่อน'.split(' ');
    const attributes = `text="${words.join('')}" width="90" overflow="wrap"`;
    const { label } = await mountLabel(attributes, style);
    expect(label.lines.join('')).to.equal(words.join(''));
    expect(label.lines).to.have.length.above(2);
    for (const line of label.lines) expect(line).to.match(new RegExp(`^(${words.join('|')})+$`));
  });

  it('orders an Arabic sentence with a year and a bold word from the right', async () => {
    const markup = 'في <Styles:year>2024<Styles:/> فاز <Styles:word>الفريق<Styles:/> بالكأس';
    const { stage } = await mountLabel(
      `dir="rtl" markup="${markup}"`,
      { ...style, color: 'black' },
      { year: { color: 'red' }, word: { color: 'blue', font: 'bold 20px sans-serif' } },
    );
    const [all, year, word] = await Promise.all(
      [undefined, isRed, isBlue].map((passes) => inkOf(stage, passes)),
    );
    const edges = [all.left, word.left, word.right, year.left, year.right, all.right];
    expect(edges).to.deep.equal(edges.toSorted((a, b) => a - b));
    expect(new Set(edges).size).to.equal(6);
  });

  for (const family of ['sans-serif', 'Noto Sans Arabic']) {
    it(`joins Arabic letters across styles in ${family}, without a gap`, async () => {
      const widthOf = (text) => contextWith(`30px ${family}`).measureText(text).width;
      await needs(
        'a joiner before a letter of a fallback font',
        family !== 'sans-serif' || widthOf('\u200dع') !== widthOf('ع'),
      );
      for (let size = 30; size < 38; size++) {
        const font = `${size}px ${family}`;
        const markup = [...'سلمتكم'].join('<Attributes:/B>');
        const { stage } = await mountLabel(`markup="${markup}"`, { font });
        const { left, right, top, bottom } = await inkOf(stage);
        const picture = await stage.snapshot();
        for (let x = left; x < right; x++) {
          const column = Array.from({ length: bottom - top }, (_, y) =>
            pixelOf(picture, x, top + y),
          );
          expect(Math.max(...column.map(([, , , alpha]) => alpha)), `${font}, ${x}`).to.be.above(
            127,
          );
        }
        unmountStages();
      }
    });
  }

  it('leaves no stale pixels when right-to-left text changes', async () => {
    const { stage, label } = await mountLabel(
      'dir="rtl" markup="שלום      <Attributes:I>ab"',
      style,
    );
    const before = await stage.snapshot();
    label.markup = 'x';
    expect(await countStalePixels(stage)).to.equal(0);
    expect(countDifferences(before, await stage.snapshot())).to.be.above(0);
  });
});
