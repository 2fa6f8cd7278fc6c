import { expect } from 'chai';
import fc from 'fast-check';
import { parseDescriptor } from '../../src/browser/fonts/parse-descriptor.js';
import { HudError } from '../../src/index.js';
import { utf16 } from '../art/support.js';
import { tinyFont, WRITERS } from './support.js';

const FONT = tinyFont({ pages: ['first page.png', 'é.png'] });
const bytesOf = (file) =>
  typeof file === 'string' ? new TextEncoder().encode(file) : new Uint8Array(file.buffer);
const parse = (file) => parseDescriptor(bytesOf(file));
const [TEXT, XML, JSON_TEXT, BINARY] = Object.values(WRITERS).map((write) => write(FONT));

describe('BMFont descriptors', () => {
  for (const [form, write] of Object.entries(WRITERS)) {
    it(`reads the ${form} form`, () => {
      const odd = { ...FONT.chars[1], id: 0x1f600, y: 300, xoffset: -2, yoffset: -1, chnl: 4 };
      const font = parse(
        write({
          ...FONT,
          info: { size: -5 },
          common: { ...FONT.common, packed: 1 },
          chars: [odd, { ...odd, id: -1 }],
        }),
      );
      expect(font).to.include({ size: 5, ascent: 3, descent: 1 });
      expect([...font.files.values()]).to.deep.equal(FONT.pages);
      expect([...font.kernings.values()]).to.deep.equal([-1]);
      const area = { x: 2, y: 300, width: 3, height: 3 };
      expect([...font.glyphs]).to.deep.equal([
        [0x1f600, { page: 0, area, offset: { x: -2, y: -4 }, advance: 4, channel: 0 }],
      ]);
    });
  }

  for (const [way, save] of Object.entries({
    'a byte-order mark': (text) => `\ufeff${text}`,
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'CR alone': (text) => text.replaceAll('\n', '\r'),
    'UTF-16': utf16,
    'blank lines and tabs': (text) => `\n${text.replaceAll('\n', ' \n\n\t')}`,
    'capital keywords': (text) => text.replace(/char|common|xadvance/g, (it) => it.toUpperCase()),
  })) {
    it(`reads a file with ${way} as a clean one`, () => {
      for (const text of [TEXT, XML, JSON_TEXT])
        expect(parse(save(text))).to.deep.equal(parse(TEXT));
    });
  }

  it('passes over empty values, wrong counts, quoted quotes and lines of other tools', () => {
    const quirky = TEXT.replace('size=4', 'face=Tiny charset= unicode= size=4')
      .replace('char id', 'chars count=1\nmetrics ascent=3\nchar id')
      .replace('id=84', 'id=84 letter="""');
    expect(parse(quirky)).to.deep.equal(parse(TEXT));
  });

  it('takes the line height for a size that is 0', () => {
    expect(parse(TEXT.replace('size=4', 'size=0').replace('Height=4', 'Height=9')).size).to.equal(
      9,
    );
  });

  for (const [file, message, code = 'invalid-font'] of [
    [TEXT.replace('x=2', 'x=two'), 'line 6: x should be a number, but is "two".'],
    [
      TEXT.slice(0, TEXT.indexOf('xadvance')),
      'line 5: xadvance should be a number, but is missing.',
    ],
    [TEXT.replace('width=2', 'width=-2'), 'line 5: width should be a number of 0 or more'],
    [TEXT.replace('page=1', 'page=7'), 'line 9: there is no page 7.'],
    [TEXT.replace('common', 'comon'), 'common: a BMFont has this part'],
    [TEXT.replace('"é.png"', '""'), 'line 4: it names no file.'],
    [`${TEXT}distanceField fieldType=df distanceRange=4`, 'line 11: fieldType should be'],
    [XML.replace('x="2"', 'x="two"'), '<char> number 2: x should be a number'],
    [XML.slice(0, -20), 'line 11'],
    [JSON_TEXT.replace('"x": 2', '"x": []'), 'chars[1]: x should be a number'],
    [JSON_TEXT.replace('"chars"', '"glyphs"'), 'chars: there are none.'],
    [JSON_TEXT.replace('"size":', '"size"'), 'line 3', 'invalid-json'],
    [BINARY.slice(0, -1), 'the file ends inside this block.'],
    [BINARY.with(3, 2), 'byte 3: only version 3'],
    [BINARY.with(4, 9), 'byte 4: there is no block of type 9.'],
    [BINARY.with(5, 1), 'byte 9: this record is cut short.'],
    [TEXT + 'page file=a\n'.repeat(300), 'over 256 pages', 'limit-exceeded'],
    ['char\n'.repeat(1_000_001), 'over a million entries', 'limit-exceeded'],
    ['', 'it could not be read as a font.', 'load-failed'],
  ]) {
    it(`says: ${message}`, () => {
      expect(() => parse(file))
        .to.throw(HudError, message)
        .with.property('code', code);
    }).timeout(20_000);
  }

  const junk = fc.oneof(
    fc.uint8Array({ maxLength: 6 }),
    fc
      .constantFrom('"', '\n', '-', '1e999', 'null', '[]', '{}', '__proto__', '<', '=')
      .map(bytesOf),
  );
  for (const [form, write] of Object.entries(WRITERS)) {
    it(`makes a font or a clear error of damaged ${form}`, () => {
      const whole = [...bytesOf(write(FONT))];
      const edits = fc.array(fc.tuple(fc.nat(whole.length), fc.nat(8), junk), { maxLength: 3 });
      const outcomes = new Set();
      const property = fc.property(edits, (changes) => {
        const bytes = [...whole];
        for (const [at, length, added] of changes) bytes.splice(at, length, ...added);
        let font;
        try {
          font = parse(Uint8Array.from(bytes));
        } catch (thrown) {
          expect(thrown).to.be.instanceOf(HudError);
        }
        outcomes.add(!!font);
        for (const { area, offset, advance } of font?.glyphs.values() ?? []) {
          const numbers = [...Object.values(area), offset.x, offset.y, advance / font.size];
          expect(numbers.every(Number.isFinite)).to.equal(true);
        }
      });
      fc.assert(property, { seed: 21, numRuns: 500 });
      expect(outcomes.size).to.equal(2);
    }).timeout(20_000);
  }
});
