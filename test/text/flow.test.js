import { expect } from 'chai';
import fc from 'fast-check';
import { needs } from '../../src/addons/testing/input.js';
import { browserLines } from './browser-lines.js';
import { FONT, makeText, widthOf } from './fake-host.js';

const SENTENCE = 'The quick brown fox jumps over the lazy dog';
const FAMILY = '👨‍👩‍👧';
const LINE_HEIGHT = { 'line-height': 1.5 };

describe('the size of text', () => {
  it('is no width and one line when empty', () => {
    for (const source of [{ text: '' }, { markup: '' }]) {
      const { rich } = makeText({ ...source, style: LINE_HEIGHT, overflow: 'wrap' });
      expect(rich.measure(0)).to.deep.equal({ width: 0, height: 30 });
    }
  });

  it('is the sum of its nodes', () => {
    const { rich } = makeText({ markup: 'ab<Images:a><Game:n>', data: { n: 12 } });
    expect(rich.measure(Infinity).width).to.be.closeTo(widthOf('ab') + 16 + widthOf('12'), 1e-6);
  });

  it('is its longest word at its narrowest, if it wraps', () => {
    const narrowest = (overflow) => makeText({ text: SENTENCE, overflow }).rich.measure(0).width;
    expect(narrowest('wrap')).to.equal(Math.max(widthOf('brown'), widthOf('jumps')));
    expect(narrowest('clip')).to.equal(widthOf(SENTENCE));
    expect(narrowest('ellipsis')).to.equal(widthOf('…'));
  });

  it('grows only the line that holds a large style or image', () => {
    const styles = { big: { font: '40px serif' } };
    const heightOf = (markup) =>
      makeText({ markup, styles, style: LINE_HEIGHT }).rich.measure(Infinity).height;
    expect(heightOf('a\n<Styles:big>b')).to.equal(90);
    expect(heightOf('a\n<Images:tall>')).to.be.within(85, 90);
    expect(heightOf('a\n<Images:loading>')).to.equal(60);
  });

  it('counts graphemes', () => {
    expect(makeText({ text: `e\u0301${FAMILY}🇯🇵น้ำ\r\nx` }).rich.length).to.equal(6);
  });
});

describe('wrapping', () => {
  const samples = {
    en: 'A well-known trade-off (see p. 10): pay $5, or -3 HP… “Really?” Yes—and no!',
    ru: 'Нажмите «Далее» и/или подождите 5\xa0секунд, кто-нибудь придёт.',
    zh: '欢迎来到游戏世界，勇敢的冒险者！请选择（或者创建）你的角色：「战士」、法师或HP100的盗贼。',
    ja: 'ゲームをセーブしますか？「はい」を選ぶと、データが上書きされます。ちょっと待って！',
    ko: '게임을 저장하시겠습니까? 저장하지 않은 진행 상황(3분)은 사라집니다.',
    th: 'ยินดีต้อนรับสู่โลกแห่งการผจญภัย ผู้เล่นทุกคนต้องเลือกตัวละครก่อนเริ่มเกม',
    km: 'សូមស្វាគមន៍មកកាន់ពិភពនៃការផ្សងព្រេង',
    hi: 'खेल में आपका स्वागत है। कृपया अपना पात्र चुनें और आगे बढ़ें।',
    ar: 'مرحبا بك في اللعبة، اختر شخصيتك (أو أنشئ واحدة) قبل عام 2024.',
    he: 'ברוכים הבאים למשחק, בחרו דמות (או צרו אחת) כדי להתחיל.',
    und: `gg 😀😀😀${FAMILY}🇯🇵🇫🇷 wp   spaced   Supercalifragilisticexpialidocious a\u200bb`,
  };

  function expectBrowserBreaks(lang, text) {
    const dir = ['ar', 'he'].includes(lang) ? 'rtl' : 'ltr';
    for (let width = 113; width < 330; width += 18) {
      const { lines } = makeText({ text, overflow: 'wrap', locale: lang, direction: dir });
      const expected = browserLines(text, { width, font: FONT, lang, dir });
      expect(lines(width), `at ${width}`).to.deep.equal(expected);
    }
  }

  for (const [lang, text] of Object.entries(samples)) {
    it(`breaks ${lang} where the browser does`, async () => {
      if (['zh', 'ja'].includes(lang)) {
        await needs('CSS that trims punctuation', CSS.supports('text-spacing-trim', 'normal'));
      }
      expectBrowserBreaks(lang, text);
    });
  }

  it('breaks a range of numbers, and not at a slash, as some browsers do', async () => {
    const firstLine = (text) => browserLines(text, { width: widthOf(text) - 1, font: FONT })[0];
    const isAlike = firstLine('a 10-20') === 'a 10-' && firstLine('a and/or') === 'a';
    await needs('CSS that breaks ranges and not at slashes', isAlike);
    expectBrowserBreaks(
      'en',
      'A well-known trade-off (see p. 10-20): pay $5, or -3 HP… “Really?” Yes—and/or no!',
    );
  });

  it('breaks at newlines in every overflow mode, but not at the last', () => {
    for (const overflow of ['clip', 'wrap', 'ellipsis']) {
      const { lines } = makeText({ text: 'a\r\n\nb\u2028c\n', overflow });
      expect(lines(100)).to.deep.equal(['a', '', 'b', 'c']);
    }
  });

  it('does not break a word where its style changes', () => {
    const { lines } = makeText({ markup: 'one tw<Attributes:B>enty', overflow: 'wrap' });
    expect(lines(widthOf('one twen'))).to.deep.equal(['one', 'twenty']);
  });

  it('shows a soft hyphen only where it breaks', () => {
    const { lines } = makeText({ text: 'Ein\xadstel\xadlungen', overflow: 'wrap' });
    const shown = lines(widthOf('Einstellun')).map((line) => line.replaceAll('\xad', ''));
    expect(shown).to.deep.equal(['Einstel-', 'lungen']);
  });

  it('keeps a grapheme whole in a box too narrow for it', () => {
    const { lines } = makeText({ text: `${FAMILY} ${FAMILY}`, overflow: 'wrap' });
    expect(lines(3)).to.deep.equal([FAMILY, FAMILY]);
  });

  const words = [
    'a',
    'AV',
    'wide',
    'interminable',
    ' ',
    ' ',
    '  ',
    '\n',
    '-',
    '漢字',
    '。',
    FAMILY,
  ];
  const others = ['ความสุข', 'مرحبا', '\xad', '<Images:a>', '<Attributes:B>', '<Attributes:/B>'];
  const anyMarkup = fc
    .array(fc.constantFrom(...words, ...others), { maxLength: 25, size: 'max' })
    .map((parts) => parts.join(''));
  const anyWidth = fc.integer({ min: 1, max: 260 });

  it('gives the same lines again at the width that it measured', () => {
    const anyFlow = fc.record({
      overflow: fc.constantFrom('wrap', 'ellipsis'),
      maxLines: fc.constantFrom(undefined, 1, 3),
    });
    const property = fc.property(anyMarkup, anyFlow, anyWidth, (markup, flow, width) => {
      const first = makeText({ markup, ...flow });
      const size = first.rich.measure(width);
      const fresh = makeText({ markup, ...flow });
      expect(fresh.lines(size.width + 0.1 - 0.1)).to.deep.equal(first.lines(width));
    });
    fc.assert(property, { seed: 3, numRuns: 400 });
  });

  it('loses nothing but spaces, and stays within the width', () => {
    const letters = (text) => text.replace(/[\s\ufffc-]/g, '');
    const property = fc.property(anyMarkup, anyWidth, (markup, extra) => {
      const { rich, lines } = makeText({ markup, overflow: 'wrap' });
      const width = 40 + extra;
      expect(letters(lines(width).join(''))).to.equal(letters(rich.plain));
      expect(rich.measure(width).width).to.be.at.most(width + 0.02);
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});

describe('cutting', () => {
  it('ends in an ellipsis after as many graphemes as fit', () => {
    const { lines } = makeText({ text: SENTENCE, overflow: 'ellipsis' });
    expect(lines(widthOf('The quick br') + widthOf('…') + 1)).to.deep.equal(['The quick br…']);
    expect(lines(widthOf('The quick ') + widthOf('…') + 1)).to.deep.equal(['The quick…']);
    expect(lines(widthOf(SENTENCE))).to.deep.equal([SENTENCE]);
  });

  it('never cuts inside a grapheme', () => {
    const { lines } = makeText({ text: FAMILY.repeat(9), overflow: 'ellipsis' });
    for (let width = 50; width < 120; width += 7) {
      expect(lines(width)[0].replaceAll(FAMILY, '')).to.equal('…');
    }
  });

  it('stops at max-lines, with an ellipsis only if asked and needed', () => {
    const width = widthOf('brown fox j') - 1;
    const linesOf = (text, overflow) => makeText({ text, overflow, maxLines: 2 }).lines(width);
    expect(linesOf(SENTENCE, 'wrap')).to.deep.equal(['The quick', 'brown fox']);
    expect(linesOf(SENTENCE, 'ellipsis').join('|')).to.match(/^The quick\|brown( fo?)?…$/);
    expect(linesOf('The quick brown fox', 'ellipsis')).to.deep.equal(['The quick', 'brown fox']);
    expect(linesOf('a\nb\nc', 'ellipsis')).to.deep.equal(['a', 'b…']);
    expect(linesOf('a\nb\nc', 'clip')).to.deep.equal(['a', 'b']);
  });

  it('follows a change of flow at the same width', () => {
    const { host, lines } = makeText({ text: 'one two three', overflow: 'wrap' });
    const width = widthOf('three') + 1;
    expect(lines(width)).to.have.length(3);
    host.flow.maxLines = 2;
    expect(lines(width)).to.have.length(2);
    host.flow.overflow = 'clip';
    expect(lines(width)).to.have.length(1);
  });
});
