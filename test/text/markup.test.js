import { expect } from 'chai';
import fc from 'fast-check';
import { escapeMarkup, parseMarkup } from '../../src/core/text/markup.js';
import { BOLD, makeSprite, makeText } from './fake-host.js';

const codesOf = ({ host }) => host.errors.map(({ code }) => code);
const runsOf = (label) => label.paint().filter(({ kind }) => kind === 'text');

const FRAGMENTS = [
  ...'<>:|\\/.! \naب漢😀',
  ...['<Game:', '<Styles:', '<Attributes:', '<Images:', '<Prompt:', 'name', '__proto__', '|markup'],
  ...['<Styles:title>', '<Styles:/>', '<Attributes:B>', '<Game:name>', '<Images:a>', '|number:x'],
];
const damagedMarkup = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 24, size: 'max' })
  .map((parts) => parts.join(''));

describe('parsing markup', () => {
  it('splits a sentence with a value and two images into seven nodes', () => {
    const nodes = parseMarkup(
      "The name '<Scene:name>' is taken. Press <Images:a> to go on or <Images:b> to cancel.",
    );
    expect(nodes.map(({ kind }) => kind).join(' ')).to.equal(
      'text value text image text image text',
    );
    expect(nodes[1].reference).to.include({ store: 'Scene', path: 'name' });
    expect(nodes[5].name).to.equal('b');
  });

  for (const text of ['1 < 2 > 0', '<b>bold</b>', 'I <3 you', '<Game:name', '<Note: x>', 'C:\\a']) {
    it(`leaves ${text} as it is`, () => {
      expect(parseMarkup(text)).to.deep.equal([{ kind: 'text', text }]);
    });
  }

  it('takes an escaped bracket as a literal', () => {
    expect(parseMarkup('a \\<Game:name>')).to.deep.equal([{ kind: 'text', text: 'a <Game:name>' }]);
  });

  it('ignores the letter case of reserved names', () => {
    expect(parseMarkup('<images:a><STYLES:/>').map(({ kind }) => kind)).to.deep.equal([
      'image',
      'style-end',
    ]);
  });

  it('gives back any escaped text, and leaves the tag after it alone', () => {
    const property = fc.property(damagedMarkup, (text) => {
      const [first, second] = parseMarkup(`x${escapeMarkup(text)}<Images:a>`);
      expect([first.text, second.kind]).to.deep.equal([`x${text}`, 'image']);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('escapes a number, and takes a missing text as empty', () => {
    expect([5, null, undefined].map(escapeMarkup)).to.deep.equal(['5', '', '']);
  });

  it('refuses more than 1 MB', () => {
    expect(parseMarkup('a'.repeat(1_000_000))).to.have.length(1);
    expect(() => parseMarkup('a'.repeat(1_000_001)))
      .to.throw('1 MB')
      .with.property('code', 'limit-exceeded');
  });
});

describe('values in markup', () => {
  it('formats them for the locale', () => {
    const markup = '<Game:gold|number:1> <Game:share|percent>';
    const { rich } = makeText({ markup, data: { gold: 1234.5, share: 0.8 }, locale: 'de' });
    expect(rich.plain).to.equal('1.234,5 80\xa0%');
  });

  it('never parses them, nor literal text', () => {
    const name = '<Styles:title>\\<Images:a>';
    expect(makeText({ markup: '<Game:name>', data: { name } }).lines()).to.deep.equal([name]);
    expect(makeText({ text: name }).lines()).to.deep.equal([name]);
  });

  it('parses a trusted value, whose styles end with it', () => {
    const data = { tip: '<Styles:heading><Game:name>', name: 'Ada' };
    const runs = runsOf(makeText({ markup: '<Game:tip|markup>!', data }));
    expect(runs.map(({ text, font }) => [text, font.size])).to.deep.equal([
      ['Ada', 28],
      ['!', 20],
    ]);
  });

  it('draws a value that is an image', () => {
    const label = makeText({ markup: 'x<Game:icon>', data: { icon: makeSprite(9, 7) } });
    expect(label.lines()).to.deep.equal(['x\ufffc']);
    expect(label.paint()[1].ink).to.include({ width: 9, height: 7 });
  });

  it('tells the host of a change, and says whether anything is different', () => {
    const { rich, host, store } = makeText({ markup: '<Game:hp|number:0>', data: { hp: 5 } });
    store.set('other', 1);
    expect(host.changes).to.equal(0);
    store.set('hp', 5.1);
    expect([host.changes, rich.refresh()]).to.deep.equal([1, false]);
    store.set('hp', 7);
    expect([host.changes, rich.refresh(), rich.plain]).to.deep.equal([2, true, '7']);
  });

  it('stops watching when released or given other text, and watches again on refresh', () => {
    const { rich, host, store } = makeText({ markup: '<Game:hp>' });
    const isWatching = () => {
      const before = host.changes;
      store.set('hp', {});
      return host.changes > before;
    };
    rich.release();
    expect(isWatching()).to.equal(false);
    rich.refresh();
    expect(isWatching()).to.equal(true);
    for (const isMarkup of [true, false]) {
      rich.setSource('<Game:hp>', true);
      rich.refresh();
      rich.setSource('other', isMarkup);
      rich.refresh();
      expect(isWatching()).to.equal(false);
    }
  });

  it('reads a prompt as its label, and an image as nothing', () => {
    const { rich } = makeText({ markup: '<Prompt:accept> or <Prompt:cancel><Images:a>' });
    expect([rich.plain, rich.length]).to.deep.equal(['Enter or B', 7]);
  });
});

describe('styles and attributes in markup', () => {
  it('nests styles, each changing only what it names', () => {
    const styles = { red: { color: 'red' }, big: { font: '40px serif' } };
    const markup = '<Styles:red>a<Styles:big>b<Styles:/>c<Styles:/>d';
    const runs = runsOf(makeText({ markup, styles, style: { color: 'blue' } }));
    const red = 'rgba(255, 0, 0, 1)';
    expect(runs.map(({ color, font }) => [color, font.size])).to.deep.equal([
      [red, 20],
      [red, 40],
      [red, 20],
      ['rgba(0, 0, 255, 1)', 20],
    ]);
  });

  it('switches attributes on and off in any order', () => {
    const markup = '<Attributes:B>a<Attributes:I>b<Attributes:/B>c<Attributes:/I>d';
    expect(runsOf(makeText({ markup })).map(({ font }) => font.css)).to.deep.equal([
      `${BOLD} 20px sans-serif`,
      `italic ${BOLD} 20px sans-serif`,
      'italic 20px sans-serif',
      '20px sans-serif',
    ]);
  });

  it('makes a light font bold, and a heavy one no lighter', () => {
    const bolded = (font) => runsOf(makeText({ markup: '<Attributes:B>a', style: { font } }))[0];
    expect(bolded('italic 300 20px serif').font.css).to.equal(`italic ${BOLD} 20px serif`);
    expect(bolded('900 20px serif').font.css).to.equal('900 20px serif');
  });
});

describe('mistakes in markup', () => {
  const cases = [
    ['<Gane:hp>', 'unknown-store'],
    ['<Game:hp|percnt>', 'unknown-format'],
    ['<Game:__proto__>', 'invalid-path'],
    ['<Styles:titel><Styles:/>', 'unknown-style'],
    ['<Styles:/>', 'invalid-markup'],
    ['<Attributes:X>', 'invalid-markup'],
    ['<Images:none>', 'load-failed'],
    ['<Prompt:fly>', 'unknown-action'],
  ];
  for (const [tags, code] of cases) {
    it(`names ${tags} in one error, and shows the rest`, () => {
      const label = makeText({ markup: `a${tags}b` });
      expect(codesOf(label)).to.deep.equal([code]);
      expect(label.host.errors[0].message).to.include(tags.slice(0, tags.indexOf('>')));
      expect(label.lines()).to.deep.equal(['ab']);
    });
  }

  it('reports a store that throws instead of throwing', () => {
    const label = makeText({ markup: 'a<Game:hp>' });
    const fail = () => {
      throw new Error('broken');
    };
    label.host.sources.stores.set('Game', { get: fail, subscribe: fail });
    label.rich.refresh();
    expect(codesOf(label)).to.deep.equal(['callback-failed']);
  });

  const excesses = {
    'over 1 MB': { markup: 'a'.repeat(1_000_001) },
    'with 257 open styles': { markup: `${'<Styles:muted>'.repeat(257)}a` },
    'that doubles forty times': {
      markup: '<Game:0|markup>',
      data: Array.from({ length: 40 }, (_, index) => `<Game:${index + 1}|markup>`.repeat(2)),
    },
    'that repeats a long value': { markup: '<Game:0>'.repeat(2000), data: ['a'.repeat(1000)] },
  };
  for (const [name, options] of Object.entries(excesses)) {
    it(`refuses markup ${name}`, () => {
      const label = makeText(options);
      expect([codesOf(label), label.rich.plain]).to.deep.equal([['limit-exceeded'], '']);
    });
  }

  it('refuses a value that names itself, and recovers when the value changes', () => {
    const label = makeText({ markup: '<Game:a|markup>', data: { a: 'x<Game:a|markup>' } });
    expect(codesOf(label)).to.deep.equal(['limit-exceeded']);
    label.store.set('a', 'mended');
    expect(label.host.changes).to.equal(1);
    label.rich.refresh();
    expect(label.rich.plain).to.equal('mended');
  });

  it('gives a result and at most one error, however damaged', () => {
    const property = fc.property(damagedMarkup, (markup) => {
      const label = makeText({ markup, data: { name: 'Ada' }, overflow: 'wrap' });
      const size = label.rich.measure(90);
      label.paint(size);
      expect(size.height).to.be.above(0);
      expect(label.host.errors).to.have.length.below(2);
      expect(codesOf(label)).not.to.include('callback-failed');
    });
    fc.assert(property, { seed: 2, numRuns: 400 });
  });
});
