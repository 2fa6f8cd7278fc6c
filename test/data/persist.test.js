import { expect } from 'chai';
import fc from 'fast-check';
import { mountStage, unmountStages } from '../../src/addons/testing/index.js';
import { readRecord } from '../../src/core/data/saved-record.js';
import { DataStore } from '../../src/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { fileUrl } from './support/files.js';
import { codes } from './support/scene.js';

const KEY = 'my-game';
const DEFAULTS = { volume: 0.8, keys: { jump: 'Space', duck: 'KeyC' }, mods: ['a', 'z'] };
// Players have saves in this form. It must load for ever, so never change the file.
const VERSION_1 = (await (await fetch('/test/formats/v1/settings.txt')).text()).trim();

const tag = (name, data, more = '') =>
  `<hud-store id="${name}" name="${name}" persist="${KEY}" data='${JSON.stringify(data)}' ${more}></hud-store>`;

/** Starts the game afresh. */
async function launch(content = tag('Settings', DEFAULTS)) {
  unmountStages();
  const mounted = await mountStage(content);
  return { ...mounted, store: mounted.get('Settings').store };
}

describe('persist', () => {
  const { getItem, setItem } = Storage.prototype;
  const refuse = (name) => () => {
    throw new DOMException('refused', name);
  };

  cleanUpAfterEach();
  afterEach(() => {
    Object.assign(Storage.prototype, { getItem, setItem });
    localStorage.clear();
  });

  it('writes nothing until a change, which the next launch has', async () => {
    const { store } = await launch();
    expect(localStorage.length).to.equal(0);
    store.set('volume', 0.1);
    expect((await launch()).store.get()).to.deep.equal({ ...DEFAULTS, volume: 0.1 });
  });

  it('reads a save of version 1, and gives what it lacks the defaults', async () => {
    localStorage.setItem(KEY, VERSION_1);
    const { store, errors } = await launch();
    expect(store.get()).to.deep.equal({
      volume: 0.25,
      keys: { jump: 'KeyW', duck: 'KeyC' },
      mods: ['b'],
    });
    expect(errors).to.deep.equal([]);
  });

  it('writes version 1, with the stores of one key side by side', async () => {
    const { store, get } = await launch(tag('Settings', {}) + tag('Progress', {}));
    store.set('', { volume: 0.25, keys: { jump: 'KeyW' }, mods: ['b'] });
    get('Progress').store.set('level', 7);
    expect(localStorage.getItem(KEY)).to.equal(VERSION_1);
  });

  it("lays the save over a file's content, and saves no status and no nested store", async () => {
    localStorage.setItem(KEY, VERSION_1);
    const { store } = await launch(
      tag('Settings', {}, `src="${fileUrl('{"volume": 1, "fov": 90}')}"`),
    );
    expect(localStorage.getItem(KEY)).to.equal(VERSION_1);
    store.set('live', new DataStore({ a: 1 }));
    store.set('fov', 80);
    const { settings } = JSON.parse(localStorage.getItem(KEY)).stores;
    expect(settings)
      .to.have.all.keys('volume', 'fov', 'keys', 'mods')
      .and.to.include({ volume: 0.25 });
  });

  it('follows another tag with the same key and name, and catches up after being away', async () => {
    const { stage, store } = await launch();
    const other = await mountStage(tag('Settings', DEFAULTS));
    store.set('volume', 0.1);
    await stage.settled;
    expect(other.get('Settings').store.get('volume')).to.equal(0.1);
    other.stage.remove();
    store.set('volume', 0.2);
    document.body.append(other.stage);
    expect(other.get('Settings').store.get('volume')).to.equal(0.2);
  });

  for (const text of [
    '{"version":1,"stor',
    '',
    'null',
    '{"volume":1}',
    '{"version":1,"stores":{"settings":5}}',
  ]) {
    it(`reports the damaged save ${text}, keeps it aside and saves anew`, async () => {
      localStorage.setItem(`${KEY}.unread-1`, 'an earlier one');
      localStorage.setItem(KEY, text);
      const { stage, store, errors } = await launch();
      expect(store.get()).to.deep.equal(DEFAULTS);
      store.set('volume', 0.1);
      await stage.settled;
      expect(codes(errors)).to.deep.equal(['storage-failed']);
      expect(errors[0].message).to.contain('damaged').and.to.contain(`${KEY}.unread-2`);
      expect([1, 2].map((copy) => localStorage.getItem(`${KEY}.unread-${copy}`))).to.eql([
        'an earlier one',
        text,
      ]);
      expect((await launch()).store.get('volume')).to.equal(0.1);
    });
  }

  it('leaves a newer save where it is, and saves beside it', async () => {
    const newer = '{"version":2,"sections":[]}';
    localStorage.setItem(KEY, newer);
    const { store, errors } = await launch();
    store.set('volume', 0.1);
    expect(errors[0].message).to.contain('newer');
    expect((await launch()).store.get('volume')).to.equal(0.1);
    expect(localStorage.getItem(KEY)).to.equal(newer);
    expect(Object.keys(localStorage)).to.have.members([KEY, `${KEY}.unread-1`, `${KEY}.v1`]);
  });

  it('does not write over a damaged save that it has no room to copy', async () => {
    localStorage.setItem(KEY, '{damaged');
    Storage.prototype.setItem = function (key, value) {
      if (key !== KEY) refuse('QuotaExceededError')();
      setItem.call(this, key, value);
    };
    (await launch()).store.set('volume', 0.1);
    expect(localStorage.getItem(KEY)).to.equal('{damaged');
  });

  for (const [state, patch] of [
    ['full', { setItem: refuse('QuotaExceededError') }],
    ['blocked', { getItem: refuse('SecurityError'), setItem: refuse('SecurityError') }],
  ]) {
    it(`reports ${state} storage once, and goes on`, async () => {
      Object.assign(Storage.prototype, patch);
      const { stage, store, errors } = await launch();
      store.set('volume', 0.1);
      store.set('volume', 0.2);
      document.body.append(stage);
      await stage.settled;
      expect(store.get('volume')).to.equal(0.2);
      expect(codes(errors)).to.deep.equal(['storage-failed']);
    });
  }

  it('takes no prototype from a save', async () => {
    localStorage.setItem(
      KEY,
      '{"version":1,"stores":{"settings":{"__proto__":{"admin":true},"volume":0}}}',
    );
    const { store } = await launch();
    expect([store.get('volume'), store.get().admin]).to.deep.equal([0, undefined]);
  });

  it('reads or refuses a record that is cut or changed anywhere', () => {
    const property = fc.property(
      fc.nat(VERSION_1.length),
      fc.nat(40),
      fc.json({ maxDepth: 1 }),
      (at, cut, added) => {
        const record = readRecord(VERSION_1.slice(0, at) + added + VERSION_1.slice(at + cut));
        if (typeof record === 'string') expect(record).to.be.oneOf(['damaged', 'newer']);
        else for (const section of Object.values(record)) expect(typeof section).to.equal('object');
      },
    );
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});
