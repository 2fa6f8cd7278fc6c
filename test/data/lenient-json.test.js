import { expect } from 'chai';
import fc from 'fast-check';
import { HudError } from '../../src/core/errors.js';
import { parseLenientJson } from '../../src/core/values/json.js';

const RUNS = { seed: 5, numRuns: 300 };

describe('JSON as people write it', () => {
  it('may have comments and trailing commas', () => {
    const text = '// top\r\n{ /* a */ "a": [1, 2, /* b */ ], "b": {"c": null,}, // c\r}';
    expect(parseLenientJson(text)).to.deep.equal({ a: [1, 2], b: { c: null } });
  });

  it('keeps what only looks like a comment or a comma inside a string', () => {
    const text = '{"url": "http://a/*b*/", "tail": ",]\\" //",}';
    expect(parseLenientJson(text)).to.deep.equal({ url: 'http://a/*b*/', tail: ',]" //' });
  });

  for (const [text, message] of [
    ['{\n  "a": 1\n  "b": 2\n}', 'line 3, column 3, expected a comma'],
    ['{\r\n a: 1}', 'line 2, column 2, expected a name in double quotes'],
    ['{"a" 1}', 'line 1, column 6, expected a colon'],
    ['{"a": }', 'line 1, column 7, expected a value'],
    ['{"a"}', 'line 1, column 5, expected a colon'],
    ['[,]', 'line 1, column 2, expected a value'],
    ['[1,,]', 'line 1, column 4, expected a value'],
    ['[01]', 'line 1, column 2, expected a value'],
    ['[1}', 'line 1, column 3, expected a comma'],
    ['["c:\\art"]', 'line 1, column 2'],
    ['[1] /* open', 'line 1, column 5, expected nothing more'],
    ['[1,\n', 'line 2, column 1, expected a value but found the end'],
    ['', 'line 1, column 1'],
  ]) {
    it(`names the place of the mistake in ${JSON.stringify(text)}`, () => {
      expect(() => parseLenientJson(text)).to.throw(HudError, message);
    });
  }

  it('reads any JSON as the browser does, once a comment forces the slow way', () => {
    const property = fc.property(fc.json({ stringUnit: 'binary' }), (text) => {
      expect(parseLenientJson(`/**/${text}`)).to.deep.equal(JSON.parse(text));
    });
    fc.assert(property, RUNS);
  });

  it('gives a value or a placed error for damaged text', () => {
    const junk = fc.string({ unit: fc.constantFrom(...'{}[]:,"\\/*\n\t0-e.t\0'), maxLength: 3 });
    const property = fc.property(fc.json(), fc.nat(), fc.nat(3), junk, (text, at, cut, added) => {
      const start = at % text.length;
      try {
        parseLenientJson(text.slice(0, start) + added + text.slice(start + cut));
      } catch (error) {
        expect(error).to.be.instanceOf(HudError);
        expect(error.message).to.match(/line \d+, column \d+/);
      }
    });
    fc.assert(property, RUNS);
  });

  it('survives deep nesting and long strings', () => {
    expect(() => parseLenientJson('['.repeat(200_000))).to.throw(HudError, 'the end');
    expect(parseLenientJson(`["${'a'.repeat(8_000_000)}",]`)[0]).to.have.length(8_000_000);
  });
});
