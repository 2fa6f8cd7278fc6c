import { expect } from 'chai';
import { keyboard, mountScene, mountStage, mouse } from '../../src/addons/testing/index.js';
import { DataStore, HudWidget } from '../../src/index.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';
import { click, codes, countingStore, pointAt, shown } from './support/scene.js';

async function mountBound(data, content, attributes = '') {
  const tag = `<hud-store id="store" name="Game" ${attributes} data='${JSON.stringify(data)}'></hud-store>`;
  const mounted = await mountScene(tag + content);
  return { ...mounted, store: mounted.get('store').store };
}

const slider = (attributes) =>
  `<hud-slider id="slider" aria-label="Level" width="300" height="30" ${attributes}></hud-slider>`;

describe('a binding', () => {
  cleanUpAfterEach();

  it('outranks the attribute, which returns when the value or the binding goes', async () => {
    const { stage, store, get } = await mountBound(
      { x: 40 },
      '<hud-panel id="a" x="5" bind-x="game:x"></hud-panel>',
    );
    expect(get('a').bounds.x).to.equal(40);
    store.set('x', undefined);
    stage.tick();
    expect(get('a').x).to.equal(5);
    store.set('x', 60);
    stage.tick();
    get('a').removeAttribute('bind-x');
    store.set('x', 70);
    stage.tick();
    expect(get('a').x).to.equal(5);
  });

  it('drives hidden, disabled and aria-label, negated or formatted', async () => {
    const { stage, store, get, errors } = await mountBound(
      { open: true, coins: 3, name: 'buy' },
      `<hud-button id="a" bind-hidden="!Game:open" bind-disabled="Game:coins|lt:5"
         bind-aria-label="Game:name|upper"></hud-button>`,
    );
    const state = () =>
      ['hidden', 'disabled', 'aria-label'].map((name) => get('a').getAttribute(name));
    expect(state()).to.deep.equal([null, '', 'BUY']);
    store.set('', { open: 0, coins: 5, name: 'sell' });
    stage.tick();
    expect(state()).to.deep.equal(['', null, 'SELL']);
    expect(errors).to.deep.equal([]);
  });

  for (const [format, value, text] of [
    ['number', 1234.5, '1,234.5'],
    ['number:2', 3, '3.00'],
    ['percent', 0.8, '80%'],
    ['time', 3_725_000, '1:02:05'],
    ['lower', 'ÅB', 'åb'],
    ['eq:hard', 'hard', 'true'],
    ['gt:2', 2, 'false'],
  ]) {
    it(`formats with ${format}`, async () => {
      const label = `<hud-label id="a" lang="en" bind-text="Game:value|${format}"></hud-label>`;
      const { get } = await mountBound({ value }, label);
      expect(shown(get('a'))).to.equal(text);
    });
  }

  it('keeps every digit of a BigInt', async () => {
    const label = '<hud-label id="a" lang="en" bind-text="Game:gold|number"></hud-label>';
    const { stage, store, get } = await mountBound({}, label);
    store.set('gold', 12345678901234567891n);
    stage.tick();
    expect(shown(get('a'))).to.equal('12,345,678,901,234,567,891');
  });

  it('formats in the language that the widget inherits, also after a change', async () => {
    const { stage, get } = await mountBound(
      { gold: 1234.5 },
      '<hud-panel id="p" lang="de"><hud-label id="a" bind-text="Game:gold|number"></hud-label></hud-panel>',
    );
    expect(get('a').text).to.equal('1.234,5');
    get('p').lang = 'en';
    stage.tick();
    expect(get('a').text).to.equal('1,234.5');
  });

  it('can be made and changed through its property, on a widget of your own', async () => {
    customElements.define(
      'test-dial',
      class extends HudWidget {
        static hudProperties = { needleAngle: { type: Number } };
      },
    );
    const { stage, get } = await mountBound(
      { a: 1, b: 2 },
      '<test-dial id="a" bind-needle-angle="Game:a"></test-dial>',
    );
    expect(get('a').needleAngle).to.equal(1);
    get('a').bindNeedleAngle = 'Game:b';
    stage.tick();
    expect(get('a').needleAngle).to.equal(2);
  });

  it('reads once a frame, however often the value changed', async () => {
    const { stage, store } = await mountBound(
      { n: 0 },
      '<hud-label bind-text="Game:n|spy"></hud-label>',
    );
    const seen = [];
    stage.formats.set('spy', (value) => seen.push(value));
    stage.tick();
    seen.length = 0;
    for (let n = 1; n <= 100; n++) store.set('n', n);
    stage.tick();
    expect(seen).to.deep.equal([100]);
  });

  it('repaints one widget of 10,000 for one set', async function () {
    this.timeout(120_000);
    const values = Array.from({ length: 10_000 }, () => 'red');
    const panels = values.map(
      (_, index) =>
        `<hud-panel x="${(index % 100) * 4}" y="${Math.floor(index / 100) * 3}" width="3" height="2"
           bind-background="Game:values.${index}"></hud-panel>`,
    );
    const { stage, store } = await mountBound({ values }, panels.join(''));
    const read = new Set();
    const { get } = store;
    store.get = (path) => read.add(path) && get.call(store, path);
    store.set('values.5000', 'blue');
    stage.tick();
    expect(read.size).to.equal(1);
    expect(stage.stats).to.include({ paints: 1, layouts: 0, damage: 1 });
  });

  it('ends its subscriptions when the widget is removed', async () => {
    const { stage, get } = await mountScene('');
    const store = countingStore({ a: 'x', b: 1 });
    stage.stores.set('Own', store);
    get('scene').innerHTML = '<hud-label bind-x="Own:b" markup="<Own:a(n=Own:b)>"></hud-label>';
    await stage.settled;
    expect(store.open).to.equal(3);
    get('scene').replaceChildren();
    await stage.settled;
    expect(store.open).to.equal(0);
  });

  describe('of a value that the user edits', () => {
    it('writes back on each input, and the rest follows', async () => {
      const label = '<hud-label id="a" y="50" bind-text="Game:level"></hud-label>';
      const { stage, store, get } = await mountBound(
        { level: 50 },
        slider('bind-value="Game:level"') + label,
      );
      await mouse.move(pointAt(get('slider'), 0.5));
      await mouse.down();
      await mouse.move(pointAt(get('slider'), 1));
      stage.tick();
      expect([store.get('level'), shown(get('a'))]).to.deep.equal([100, '100']);
    });

    it('with write-on="change", writes only at the release', async () => {
      const { stage, store, get } = await mountBound(
        { level: 50 },
        slider('bind-value="Game:level" write-on="CHANGE"'),
      );
      await mouse.move(pointAt(get('slider'), 0.5));
      await mouse.down();
      await mouse.move(pointAt(get('slider'), 1));
      stage.tick();
      expect([store.get('level'), get('slider').value]).to.deep.equal([50, 100]);
      await mouse.up();
      expect(store.get('level')).to.equal(100);
    });

    it('fires no value event for a change that came from the store', async () => {
      const { stage, store, get } = await mountBound(
        { level: 50 },
        slider('bind-value="Game:level"'),
      );
      const heard = record(stage, 'input change');
      store.set('level', 10);
      stage.tick();
      expect(get('slider').value).to.equal(10);
      expect(heard).to.deep.equal([]);
    });

    it('shows what the store made of the edit', async () => {
      class Capped extends DataStore {
        set(path, value) {
          super.set(path, Math.min(value, 51));
        }
      }
      const { stage, get } = await mountScene(slider('bind-value="Own:level"'));
      stage.stores.set('Own', new Capped({ level: 50 }));
      await stage.settled;
      get('slider').focus();
      for (let press = 0; press < 3; press++) await keyboard.press('ArrowRight');
      await stage.settled;
      expect(get('slider').value).to.equal(51);
    });

    it('goes one way if it has a format', async () => {
      const { stage, store, get } = await mountBound(
        { level: 50 },
        slider('bind-value="Game:level|upper"'),
      );
      await click(stage, get('slider'), 1);
      expect([store.get('level'), get('slider').value]).to.deep.equal([50, 50]);
    });

    it('writes the selection of a list, and the edits in its rows', async () => {
      const { stage, store, get } = await mountBound(
        { picked: [], mixers: [{ id: 'music', level: 0 }] },
        `<hud-list id="list" width="400" height="90" row-height="30" item-key="id"
           bind-items="Game:mixers" bind-selected="Game:picked">
           <template>${slider('bind-value="Item:level"')}</template>
         </hud-list>`,
      );
      await mouse.click({ x: 350, y: 15 });
      await click(stage, get('slider'), 1);
      expect(store.get()).to.deep.equal({
        picked: ['music'],
        mixers: [{ id: 'music', level: 100 }],
      });
    });

    it('is refused by a read-only store, which the game can still write', async () => {
      const { stage, store, get, errors } = await mountBound(
        { level: 50 },
        slider('bind-value="Game:level"'),
        'readonly',
      );
      await click(stage, get('slider'), 1);
      await click(stage, get('slider'), 0);
      expect([store.get('level'), get('slider').value]).to.deep.equal([50, 50]);
      expect(codes(errors)).to.deep.equal(['read-only']);
      store.set('level', 7);
      stage.tick();
      expect(get('slider').value).to.equal(7);
    });
  });

  for (const [attribute, code, words] of [
    ['bind-x="Gmae:x"', 'unknown-store', 'Did you mean "Game"?'],
    ['bind-x="Game:x|nubmer"', 'unknown-format', 'Did you mean "number"?'],
    ['bind-widht="Game:x"', 'unknown-property', 'Did you mean "width"?'],
    ['bind-x="Game:name"', 'invalid-value', 'bind-x="Game:name"'],
    ['bind-x=":x"', 'invalid-value', 'a store and a path'],
    ['bind-x="Game:x(a=1, b)"', 'invalid-value', 'arguments such as'],
    ['bind-x="Game:__proto__.x"', 'invalid-path', 'is refused'],
    ['bind-x="Game:a..b"', 'invalid-path', 'is refused'],
  ]) {
    it(`reports ${attribute} once, and keeps the rest`, async () => {
      const { stage, store, get, errors } = await mountBound(
        { x: 9, name: 'Ada' },
        `<hud-panel id="a" x="5" bind-y="Game:x" ${attribute}></hud-panel>`,
      );
      store.set('', { x: 8, name: 'Bo' });
      await stage.settled;
      expect(codes(errors)).to.deep.equal([code]);
      expect(errors[0].message).to.contain(words).and.to.contain('<hud-panel id="a">');
      expect(get('a').bounds).to.include({ x: 5, y: 8 });
    });
  }

  it('reports a store whose code throws', async () => {
    const { stage, errors } = await mountStage('<hud-scene></hud-scene>');
    stage.stores.set('Own', { get: () => expect.fail('no value'), subscribe() {} });
    stage.firstElementChild.innerHTML = '<hud-label bind-text="Own:a"></hud-label>';
    await stage.settled;
    expect(codes(errors)).to.deep.equal(['callback-failed']);
    stage.firstElementChild.replaceChildren();
  });
});
