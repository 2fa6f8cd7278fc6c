import { expect } from 'chai';
import fc from 'fast-check';
import { readCsv } from '../../src/addons/i18n/read-csv.js';
import { readJson } from '../../src/addons/i18n/read-json.js';
import { HudError } from '../../src/index.js';
import { ENCODINGS, fileUrl } from '../data/support/files.js';
import { shown } from '../data/support/scene.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { FIXTURES, mountStrings } from './support.js';

const TABLE = await (await fetch(`${FIXTURES}/menu.csv`)).text();
const RUNS = { seed: 5, numRuns: 400 };

const mountFile = (content, locale, scene) =>
  mountStrings(`src="${fileUrl(content)}" locale="${locale}" fallback="en"`, scene);

/** The table with another delimiter wherever a comma is not in quotes. */
const delimited = (delimiter) =>
  TABLE.replace(/"[^"]*"|,/g, (piece) => (piece === ',' ? delimiter : piece));

describe("Godot's CSV", () => {
  cleanUpAfterEach();

  const forms = {
    ...Object.fromEntries(Object.entries(ENCODINGS).map(([name, encode]) => [name, encode(TABLE)])),
    CRLF: TABLE.replaceAll('\n', '\r\n'),
    CR: TABLE.replaceAll('\n', '\r'),
    semicolons: delimited(';'),
    "Excel's sep line": `sep=;\n${delimited(';')}`,
    'a space after each comma': delimited(', ').replaceAll(', "', ',"'),
    tabs: delimited('\t'),
    'blank rows': `\n,,,,\n${TABLE.replace('\nQUOTE', '\n\n,,,,\n \nQUOTE')}\n\n`,
    'a title': `Menu strings,,,,\n${TABLE}`,
    'a header in other letter case, with spaces': TABLE.replace('keys,en,fr', 'Keys, EN ,Fr'),
    'the keys in another column': TABLE.replace(/^([^,\n]*),("(?:[^"]|"")*"|[^,\n]*)/gm, '$2,$1'),
    'an empty corner and no last line end': TABLE.slice(4).trimEnd(),
  };
  for (const [name, content] of Object.entries(forms)) {
    it(`reads the same with ${name}`, async () => {
      const { t, errors } = await mountFile(content, 'fr');
      const texts = ['PLAY', 'QUOTE', 'LINES', 'TAKE'].map((key) => t(key, { item: 'or' }));
      expect(texts).to.deep.equal(['Jouer', '« Va », dit-elle', 'Un\ndeux', "Prendre l'or"]);
      expect(errors).to.deep.equal([]);
    });
  }

  it('falls back for an empty cell, and takes a sentence as a key', async () => {
    const { t, get, errors } = await mountFile(
      TABLE,
      'pt-BR',
      '<hud-label id="a" markup="<Strings:Loading...>"></hud-label>',
    );
    expect(['PLAY', 'QUOTE', 'LINES'].map((key) => t(key))).to.eql([
      'Jogar',
      '"Go", she said',
      'One\ntwo',
    ]);
    expect(shown(get('a'))).to.equal('Loading…');
    expect(errors).to.deep.equal([]);
  });

  it('reads plural rows and contexts', async () => {
    const table = [
      'keys,?context,?plural,en,ru',
      '?pluralrule,,,nplurals=2; plural=(n != 1);,',
      'COIN,,COINS,%d coin,%d монета',
      ',,,%d coins,%d монеты',
      ',,,,%d монет',
      'OPEN,door,,Open it,Открыть',
      ',,,a stray cell,',
    ];
    const { t, strings } = await mountFile(table.join('\n'), 'ru');
    expect([21, 3, 5].map((count) => t('COIN', { count }))).to.eql([
      '21 монета',
      '3 монеты',
      '5 монет',
    ]);
    strings.locale = 'en';
    expect([t('COIN', { count: 5 }), t('OPEN', { context: 'door' })]).to.eql([
      '5 coins',
      'Open it',
    ]);
    expect(strings.store.fields().filter((key) => key[0] !== '$')).to.eql([
      'COIN_0',
      'COIN_1',
      'OPEN_door',
    ]);
  });

  for (const [mistake, content, words] of [
    [
      'a header without languages',
      'keys,English\nNO,No',
      'its header "keys,English" names no language',
    ],
    ['an open quote', 'keys,en\nA,a\nB,"b\nC,c', 'a quote in or after the row "B" is never closed'],
    ['a bare comma', 'keys,en\nA,a\nB,Hello, you', 'the row "B" has more cells than the header'],
    ['no rows', 'keys,en\n', 'no translations'],
    [
      'no column for the locale',
      'keys,fr,de\nA,a,a',
      'no messages in "en". Add them, or use one of fr, de',
    ],
    [
      "Windows' own encoding",
      Uint8Array.from('keys,en\nA,caf\xe9', (c) => c.charCodeAt(0)),
      'Save it as UTF-8',
    ],
  ]) {
    it(`reports ${mistake}`, async () => {
      const { errors } = await mountFile(content, 'en');
      expect(errors).to.have.length(1);
      expect(errors[0].message).to.contain(words);
    });
  }

  it('gives a table or a clear error for damaged text', () => {
    const junk = fc.string({
      unit: fc.constantFrom(...'",;\t\n\r\\a', '?plural', '__proto__'),
      maxLength: 4,
    });
    const property = fc.property(fc.nat(TABLE.length), fc.nat(30), junk, (at, cut, added) => {
      const check = (error) => expect(error).to.be.instanceOf(HudError);
      try {
        expect(readCsv(TABLE.slice(0, at) + added + TABLE.slice(at + cut), check).locales).not.to.be
          .empty;
      } catch (error) {
        check(error);
      }
    });
    fc.assert(property, RUNS);
  });
});

describe('a JSON file of messages', () => {
  cleanUpAfterEach();

  for (const [name, encode] of Object.entries(ENCODINGS)) {
    it(`may have comments and trailing commas, in ${name}`, async () => {
      const { t } = await mountFile(encode('// Menu\r\n{"menu": {"play": "Jouer é",},}'), 'fr');
      expect(t('menu.play')).to.equal('Jouer é');
    });
  }

  it('gives messages or a clear error for any value', () => {
    const property = fc.property(fc.jsonValue(), fc.boolean(), (value, isWanted) => {
      try {
        for (const messages of readJson(value, () => isWanted).locales.values()) {
          for (const text of messages.values()) expect(text).to.be.a('string');
        }
      } catch (error) {
        expect(error).to.be.instanceOf(HudError);
      }
    });
    fc.assert(property, RUNS);
  });

  it('is refused if it holds itself', () => {
    const messages = {};
    messages.again = messages;
    expect(() => readJson(messages, () => false)).to.throw(HudError, 'nest over');
  });
});
