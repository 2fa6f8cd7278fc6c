import { expect } from 'chai';
import * as fc from 'fast-check';
import { DataStore, mirrorStore, shareStore } from '../../src/addons/bus/index.js';
import { busWithErrors, linkedPair, nextTask, record, until } from './support.js';

async function mirrored(initial, share) {
  const { bus, errors } = busWithErrors();
  const store = new DataStore(initial);
  const inbox = bus.inbox();
  const stop = shareStore(bus, 'Game', store, share?.(inbox));
  const mirror = mirrorStore(bus, 'game');
  await nextTask();
  const updates = record(bus.inbox({ auto: true }), 'store:game:update');
  const sent = () => updates.flatMap(({ data }) => data.changes);
  return { bus, errors, store, mirror, inbox, stop, sent };
}

describe('a mirrored store', () => {
  it('is sent only the paths that changed, once for many writes', async () => {
    const { store, mirror, sent } = await mirrored({ hp: 1, bag: [{ n: 1 }, { n: 2 }], xp: 0 });
    let woken = 0;
    mirror.subscribe('xp', () => woken++);
    for (const hp of [2, 3, 4]) store.set('hp', hp);
    store.set('bag.1.n', 5);
    store.splice('bag', 2, 0, { n: 9 });
    await nextTask();
    expect(sent()).to.eql([
      ['hp', 4],
      ['bag.1.n', 5],
      ['bag.2', { n: 9 }],
    ]);
    expect([mirror.get(), woken]).to.eql([store.get(), 0]);
  });

  it('equals its owner after any writes', async () => {
    const key = fc.constantFrom('a', 'b', 'c', 'odd.key');
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(0, 1, 'x', null, NaN, undefined),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value'), { noNullPrototype: true }),
      ),
    }));
    const { store, mirror, errors } = await mirrored({});
    // To a store, a key that holds `undefined` is the same as none.
    const plain = (tree) => JSON.stringify(tree, (_, own) => (own !== own ? 'NaN' : own));
    const follows = async (path, next) => {
      store.set(path, next);
      for (let turn = 0; turn < 4; turn++) await Promise.resolve();
      expect(JSON.parse(plain(mirror.get()))).to.eql(JSON.parse(plain(store.get())));
    };
    const paths = fc.constantFrom('a', 'b', 'a.a', 'a.b.c');
    const isWritable = (path) =>
      !['a', 'a.b'].some((at) => path.startsWith(`${at}.`) && Array.isArray(store.get(at)));
    await fc.assert(
      fc.asyncProperty(paths, value, (path, next) => follows(isWritable(path) ? path : 'a', next)),
      { seed: 1, numRuns: 600, endOnFailure: true },
    );
    expect(errors).to.eql([]);
  });

  it('follows instances of classes and nested stores across a port, whichever side starts first', async () => {
    const { near, far } = linkedPair();
    const mirror = mirrorStore(near.bus, 'Game', { hero: { hp: 0 } });
    expect(mirror.get('hero.hp')).to.equal(0);
    await nextTask();
    const hero = new (class Hero {
      hp = 9;
      onHit = () => {};
    })();
    const inner = new DataStore({ gold: 1 });
    const store = new DataStore({ hero, purse: inner });
    shareStore(far.bus, 'Game', store);
    await until(() => mirror.get('hero.hp') === 9);
    store.set('hero.hp', 8);
    inner.set('gold', 2);
    const late = mirrorStore(near.bus, 'Game');
    await until(() => [mirror, late].every((each) => each.get('purse.gold') === 2));
    expect([late.get('hero.hp'), near.errors, far.errors]).to.eql([8, [], []]);
  });

  it('shows a write at once, and then what the owner made of it', async () => {
    const { store, mirror } = await mirrored({ volume: 10 });
    store.subscribe('volume', (volume) => store.set('volume', Math.min(volume, 10)));
    mirror.set('volume', 99);
    expect(mirror.get('volume')).to.equal(99);
    await nextTask();
    expect([store.get('volume'), mirror.get('volume')]).to.eql([10, 10]);
  });

  it('is not pulled back by the echo of an earlier write', async () => {
    const { store, mirror, inbox } = await mirrored({ volume: 0 }, (own) => ({ inbox: own }));
    for (const volume of [1, 2, 3]) mirror.set('volume', volume);
    await nextTask();
    expect(store.get('volume')).to.equal(0);
    inbox.dispatch(1);
    await nextTask();
    expect([store.get('volume'), mirror.get('volume')]).to.eql([1, 3]);
    inbox.dispatch();
    await nextTask();
    store.set('volume', 7);
    await nextTask();
    expect(mirror.get('volume')).to.equal(7);
  });

  it('catches up after a full queue has lost an update', async () => {
    const { near, far } = linkedPair({ limit: 2 });
    const store = new DataStore({ a: 0, b: 0 });
    shareStore(far.bus, 'Game', store);
    const mirror = mirrorStore(near.bus, 'Game');
    await until(() => mirror.get('a') === 0);
    for (const [path, value] of Object.entries({ a: 1, b: 1, c: 1, d: 1, e: 1 })) {
      store.set(path, value);
      for (let turn = 0; turn < 4; turn++) await Promise.resolve();
    }
    await until(() => mirror.get('e') === 1);
    expect([mirror.get(), far.errors[0].code]).to.eql([store.get(), 'limit-exceeded']);
  });

  it('reports bad messages and a store that contains itself, and keeps its values', async () => {
    const { bus, store, mirror, errors } = await mirrored({ hp: 1 });
    bus.publish('store:game:update', { serial: 2, changes: 'all' });
    bus.publish('store:game:write', { path: '__proto__.hp', value: 1, ticket: 't' });
    await nextTask();
    const loop = {};
    store.set('loop', Object.assign(loop, { loop }));
    await nextTask();
    const codes = errors.map(({ code }) => code);
    expect(codes).to.eql(['invalid-message', 'invalid-path', 'limit-exceeded']);
    expect(mirror.get()).to.eql({ hp: 1 });
  });

  it('is left alone once sharing has stopped', async () => {
    const { store, mirror, stop } = await mirrored({ hp: 1 });
    store.set('hp', 2);
    stop();
    mirror.set('xp', 1);
    await nextTask();
    expect([mirror.get('hp'), store.get('xp')]).to.eql([1, undefined]);
  });
});
