import { expect } from 'chai';
import fc from 'fast-check';
import { codes, shown } from '../data/support/scene.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { inline, mountStrings } from './support.js';

const mountMessages = (messages, locale = 'en', content) =>
  mountStrings(`locale="${locale}" ${inline(messages)}`, content);

describe('a message', () => {
  cleanUpAfterEach();

  for (const [message, args, text] of [
    ['Hello, {name}!', { name: 'Ada' }, 'Hello, Ada!'],
    ['{n, number} gold', { n: 1200 }, '1,200 gold'],
    ['{n, plural, =0 {none} one {# life} other {# lives}}', { n: 0 }, 'none'],
    ['{n, plural, one {{name}} other {{name} and more}}', { n: 1, name: 'Ada' }, 'Ada'],
    ['{n, selectordinal, one {#st} two {#nd} other {#th}}', { n: 22 }, '22nd'],
    ['{won, select, true {Won} other {Lost}}', { won: true }, 'Won'],
    ["It''s '{'open'}'", {}, "It's {open}"],
    ["l'<b>{name}</b>", { name: 'or' }, "l'<b>or</b>"],
    ["100% <ready> and it's plain", {}, "100% <ready> and it's plain"],
    ["l'{{name}} et {{- other }}", { name: 'or', other: '<x>' }, "l'or et <x>"],
    ['{{n, number}} for {{who, list}}', { n: 1200, who: ['Ada', 'Bo'] }, '1,200 for Ada and Bo'],
    ['On {{day, datetime}}', { day: new Date(2020, 0, 2) }, 'On 1/2/2020'],
    ['{{a}}', { a: '{{b}} $t(other)', b: 'no' }, '{{b}} $t(other)'],
    ['Quit $t(other)?', {}, 'Quit the game?'],
  ]) {
    it(`fills in ${message}`, async () => {
      const { t, stage, errors } = await mountMessages({ key: message, other: 'the game' });
      expect(t('key', args)).to.equal(text);
      await stage.settled;
      expect(errors).to.deep.equal([]);
    });
  }

  it("takes i18next's plural suffixes, by the rules of its language", async () => {
    const forms = {
      k_zero: 'none',
      k_one: 'one {{count}}',
      k_few: 'few',
      k_many: 'many',
      k_other: 'other',
    };
    const { t } = await mountMessages(forms, 'ru');
    const picked = [0, 21, 3, 11, 1.5].map((count) => t('k', { count }));
    expect(picked).to.deep.equal(['none', 'one 21', 'few', 'many', 'other']);
  });

  it("takes i18next's older plurals, its ordinals and its contexts", async () => {
    const { t } = await mountMessages({
      key: 'key',
      key_plural: 'keys',
      place_ordinal_two: '{{count}}nd',
      place_ordinal_other: '{{count}}th',
      hero: 'hero',
      hero_female_other: 'heroines',
    });
    expect([1, 2].map((count) => t('key', { count }))).to.deep.equal(['key', 'keys']);
    expect([2, 12].map((count) => t('place', { count, ordinal: true }))).to.deep.equal([
      '2nd',
      '12th',
    ]);
    expect(['female', 'robot'].map((context) => t('hero', { context, count: 2 }))).to.eql([
      'heroines',
      'hero',
    ]);
  });

  it('waits for a context that has not arrived, unless the key needs none', async () => {
    const { t, errors } = await mountMessages({ item_key: 'Key', hero: 'Hero' });
    expect(t('item', { context: undefined })).to.equal(undefined);
    expect(t('hero', { context: undefined })).to.equal('Hero');
    expect(codes(errors)).to.deep.equal([]);
  });

  it('takes the whole of a store as an argument, and a bare word as text', async () => {
    const { get } = await mountMessages(
      { pair: '{first} and {second}' },
      'en',
      `<hud-repeat items='["Ada"]'>
        <template>
          <hud-label markup="<Strings:pair(first=Item:, second=Item)>"></hud-label>
        </template>
      </hud-repeat>`,
    );
    expect(shown(get('scene').querySelector('hud-label'))).to.equal('Ada and Item');
  });

  it('takes arguments from stores, and follows each of them', async () => {
    const { stage, get, errors } = await mountMessages(
      { has: '{who} has {n, plural, one {# key} other {# keys}}' },
      'en',
      `<hud-store id="game" name="Game" data='{"name": "Ada", "keys": 1}'></hud-store>
       <hud-label id="a" markup="<Strings:has(who=Game:name, n=Game:keys)|upper> / <Strings:has(who=Bo, n=Game:spare)>"></hud-label>
       <hud-label id="b" bind-text="Strings:has(who=Cy, n=Game:keys)"></hud-label>`,
    );
    expect(shown(get('a')).trim()).to.equal('ADA HAS 1 KEY /');
    get('game').store.set('keys', 2);
    stage.tick();
    expect(get('b').text).to.equal('Cy has 2 keys');
    get('game').store.set('spare', 0);
    expect(shown(get('a'))).to.equal('ADA HAS 2 KEYS / Bo has 0 keys');
    expect(errors).to.deep.equal([]);
  });

  it("is literal unless it has |markup, and even then a player's name is", async () => {
    const { get, errors } = await mountMessages(
      { hi: '<Attributes:B>{who}' },
      'en',
      `<hud-store name="Game" data='{"name": "<Styles:huge>"}'></hud-store>
       <hud-label id="a" markup="<Strings:hi(who=Game:name)>"></hud-label>
       <hud-label id="b" markup="<Strings:hi(who=Game:name)|markup>"></hud-label>`,
    );
    expect(shown(get('a'))).to.equal('<Attributes:B><Styles:huge>');
    expect(shown(get('b'))).to.equal('<Styles:huge>');
    expect(errors).to.deep.equal([]);
  });

  for (const [messages, text, words] of [
    [{ keys: 'Keys' }, 'key', 'no message "key". Did you mean "keys"?'],
    [{ key_other: 'Keys' }, 'key', '(count=Store:path)'],
    [{ key: 'Hi {name}' }, 'Hi {name}', 'needs the argument "name"'],
    [{ key: 'Hi {{name}}' }, 'Hi {{name}}', 'needs the argument "name"'],
    [{ key: 'Hi {name' }, 'Hi {name', 'the message "key" in "en": ICU refuses it'],
  ]) {
    it(`shows "${text}" for ${JSON.stringify(messages)}, and reports it once`, async () => {
      const labels =
        '<hud-label id="a" markup="<Strings:key>"></hud-label><hud-label bind-text="Strings:key"></hud-label>';
      const { get, errors } = await mountMessages(messages, 'en', labels);
      expect(shown(get('a'))).to.equal(text);
      expect(errors).to.have.length(1);
      expect(errors[0].message).to.contain(words);
    });
  }

  it("gives way to the fallback's when it is broken", async () => {
    const messages = { de: { hi: 'Hallo {nmae}' }, en: { hi: 'Hello {name}' } };
    const { t, stage, errors } = await mountStrings(
      `locale="de" fallback="en" ${inline(messages)}`,
    );
    expect(t('hi', { name: 'Ada' })).to.equal('Hello Ada');
    await stage.settled;
    expect(errors[0].message).to.contain('in "de"');
  });

  it("keeps its language's direction when it starts with a name in another script", async () => {
    const hebrew = await mountMessages({ won: '{name} ניצח' }, 'he');
    const english = await mountMessages({ won: '{name} won', language: 'עברית' });
    expect(hebrew.t('won', { name: 'Ada' })).to.equal('\u200fAda ניצח');
    expect(hebrew.t('won', { name: 'דן' })).to.equal('דן ניצח');
    expect(english.t('won', { name: 'דן' })).to.equal('\u200eדן won');
    expect(english.t('language')).to.equal('עברית');
  });

  it('ends when messages name each other', async () => {
    const { t, stage, errors } = await mountMessages({
      a: '$t(b)$t(b)$t(b)',
      b: '$t(a)$t(a)$t(a)',
    });
    expect(t('a')).to.be.a('string');
    await stage.settled;
    expect(codes(errors)).to.include('limit-exceeded');
  });

  it('gives text for any damaged message', async () => {
    const { strings, t } = await mountMessages({});
    const unit = fc.constantFrom(
      ..."{}',#<> n",
      '{n, plural,',
      ' other {',
      '{{',
      '$t(k)',
      ', date',
      ', number, ::',
    );
    const value = fc.oneof(fc.double(), fc.string(), fc.constant([1]), fc.constant(null));
    const property = fc.property(fc.string({ unit, minLength: 1 }), value, (k, n) => {
      strings.data = { k };
      expect(t('k', { n, count: n })).to.be.a('string');
    });
    fc.assert(property, { seed: 5, numRuns: 400 });
  });
});
