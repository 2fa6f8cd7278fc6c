import { expect } from 'chai';
import fc from 'fast-check';
import { DataProvider } from '../../src/core/data/provider.js';
import { parseReference } from '../../src/core/data/reference.js';
import { DataStore } from '../../src/core/data/store.js';
import { HudError } from '../../src/core/errors.js';
import { countingStore, hear } from './support/scene.js';

const game = () => ({ score: 0, players: [{ name: 'Ada', health: 3 }, { name: 'Bo' }] });

describe('a DataStore', () => {
  it('reads and writes by dotted path, making what is missing on the way', () => {
    const store = new DataStore(game());
    store.set('bag.0.kind', 'key');
    expect(store.get('players.1.name')).to.equal('Bo');
    expect(store.get('players.length')).to.equal(2);
    expect(store.get('players.7.name')).to.equal(undefined);
    expect(store.get('bag')).to.deep.equal([{ kind: 'key' }]);
  });

  it('wakes the path, its parents and its children, and nothing else', () => {
    const store = new DataStore(game());
    const paths = ['', 'players', 'players.0', 'players.0.name', 'players.1', 'score', 'player'];
    const heard = paths.map((path) => hear(store, path));
    store.set('players.0', { name: 'Cy' });
    expect(heard.map(({ length }) => length)).to.deep.equal([1, 1, 1, 1, 0, 0, 0]);
    expect(heard[3]).to.deep.equal(['Cy']);
  });

  it('is silent when a value is set to what it is, and after unsubscribing', () => {
    const store = new DataStore({ score: NaN });
    const heard = [];
    const stop = store.subscribe('score', (value) => heard.push(value));
    store.set('score', NaN);
    store.set('score', 1);
    stop();
    stop();
    store.set('score', 2);
    expect(heard).to.deep.equal([1]);
  });

  it('tells of a new length after a splice, and after a write past the end', () => {
    const store = new DataStore(game());
    const lengths = hear(store, 'players.length');
    expect(store.splice('players', 0, 1)).to.deep.equal([{ name: 'Ada', health: 3 }]);
    store.set('players.1', { name: 'Cy' });
    expect(lengths).to.deep.equal([1, 2]);
    expect(() => store.splice('score', 0, 1)).to.throw(HudError, 'not an array');
  });

  it('tells each listener once after a batch, even one that throws', () => {
    const store = new DataStore(game());
    const heard = hear(store, 'score');
    const changes = () => {
      store.batch(() => store.set('score', 1));
      store.set('score', 2);
      expect(heard).to.deep.equal([]);
      throw new Error('half way');
    };
    expect(() => store.batch(changes)).to.throw('half way');
    expect(heard).to.deep.equal([2]);
  });

  it('refuses at once a listener that is no function, and a path that is no text', () => {
    for (const store of [new DataStore(game()), new DataProvider(game(), ['score'])]) {
      expect(() => store.subscribe('score')).to.throw(TypeError, 'needs a function');
      expect(() => store.get(5)).to.throw(HudError, 'is refused');
    }
  });

  it('tells the other listeners when one throws', () => {
    const store = new DataStore(game());
    store.subscribe('score', () => expect.fail('broken listener'));
    const heard = hear(store, 'score');
    expect(() => store.set('score', 1)).to.throw('broken listener');
    expect(heard).to.deep.equal([1]);
  });

  it('never changes the plain data that it was given', () => {
    const initial = game();
    const store = new DataStore(initial);
    store.set('players.0.health', 0);
    store.splice('players', 1, 1);
    expect(initial).to.deep.equal(game());
  });

  it('keeps a value that is stored in a second place apart from the first', () => {
    const store = new DataStore(game());
    store.set('players.0.health', 2);
    store.set('checkpoint', store.get('players'));
    const other = new DataStore(store.get());
    store.set('players.0.health', 1);
    expect(store.get('checkpoint.0.health')).to.equal(2);
    expect(other.get('players.0.health')).to.equal(2);
  });

  it('writes into an instance, also through a getter', () => {
    class Point {
      x = 0;
    }
    class Body {
      #position = new Point();
      get position() {
        return this.#position;
      }
    }
    const body = new Body();
    new DataStore({ body }).set('body.position.x', 4);
    expect(body.position.x).to.equal(4);
  });

  it('lists what can be bound, and survives a cycle', () => {
    const data = { audio: { volume: 1 }, maps: [{ id: 1 }], 'a.b': 1 };
    data.audio.all = data;
    const fields = ['audio', 'audio.volume', 'audio.all', 'maps'];
    expect(new DataStore(data).fields()).to.deep.equal(fields);
  });

  for (const path of ['__proto__.x', 'a.__proto__', 'constructor.prototype.x', 'a..b', '.a']) {
    it(`refuses the path ${path}`, () => {
      const store = new DataStore({ a: {} });
      const calls = [() => store.get(path), () => store.set(path, 1), () => hear(store, path)];
      for (const call of calls) expect(call).to.throw(HudError, 'is refused');
      expect({}.x).to.equal(undefined);
    });
  }

  it('does not take what objects inherit for data', () => {
    const store = new DataStore({});
    expect(store.get('toString')).to.equal(undefined);
    store.set('toString.x', 1);
    expect(Object.prototype.toString.x).to.equal(undefined);
  });

  it('leaves every subscriber with the present value after any writes', () => {
    const path = fc
      .array(fc.constantFrom('a', 'b', '0'), { maxLength: 3 })
      .map((keys) => keys.join('.'));
    const value = fc.oneof(
      fc.nat(2),
      fc.nat(2).map((a) => ({ a })),
      fc.nat(2).map((a) => new DataStore({ a })),
    );
    const writes = fc.array(fc.tuple(path, value));
    const leaf = (found) => (typeof found === 'object' ? 'object' : found);
    const property = fc.property(fc.array(path), writes, (watched, steps) => {
      const store = new DataStore();
      const last = new Map(watched.map((at) => [at, leaf(store.get(at))]));
      for (const at of watched) store.subscribe(at, (found) => last.set(at, leaf(found)));
      for (const [at, written] of steps) {
        store.set(at, written);
        for (const [each, known] of last) expect(known, each).to.equal(leaf(store.get(each)));
      }
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });
});

describe('a store inside a store', () => {
  function nest() {
    const weapon = new DataStore({ ammo: 6, name: 'Bow', mods: ['scope'] });
    return { weapon, store: new DataStore({ player: { weapon, health: 3 } }) };
  }

  it('answers for the paths below it', () => {
    const { store, weapon } = nest();
    store.set('player.weapon.ammo', 5);
    store.splice('player.weapon.mods', 1, 0, 'string');
    expect(weapon.get()).to.deep.equal({ ammo: 5, name: 'Bow', mods: ['scope', 'string'] });
    expect(store.get('player.weapon.name')).to.equal('Bow');
    expect(store.fields()).to.include('player.weapon.ammo');
  });

  it('wakes only the outer subscribers that its change concerns', () => {
    const { store, weapon } = nest();
    const paths = [
      'player',
      'player.weapon',
      'player.weapon.ammo',
      'player.weapon.name',
      'player.health',
    ];
    const heard = paths.map((path) => hear(store, path));
    weapon.set('ammo', 5);
    expect(heard.map(({ length }) => length)).to.deep.equal([1, 1, 1, 0, 0]);
  });

  it('is let go when another takes its place', () => {
    const { store, weapon } = nest();
    const heard = hear(store, 'player.weapon.ammo');
    const next = new DataStore({ ammo: 30 });
    store.set('player.weapon', next);
    weapon.set('ammo', 0);
    next.set('ammo', 29);
    expect(heard).to.deep.equal([30, 29]);
  });

  it('is followed to its new index after a splice', () => {
    const players = [new DataStore({ health: 1 }), new DataStore({ health: 2 })];
    const store = new DataStore({ players });
    const heard = hear(store, 'players.0.health');
    store.splice('players', 0, 1);
    players[1].set('health', 5);
    players[0].set('health', 9);
    expect(heard).to.deep.equal([2, 5]);
  });

  it('may be read-only, and keeps no subscription that has ended', () => {
    const maps = countingStore({ first: 'Docks' });
    const store = new DataStore({ maps });
    const stop = store.subscribe('maps.first', () => undefined);
    expect(() => store.set('maps.first', 'Mine')).to.throw(HudError, 'read-only');
    expect(maps.open).to.equal(1);
    stop();
    expect(maps.open).to.equal(0);
  });
});

describe('a reference', () => {
  it('has a store, a path, arguments and formats', () => {
    const reference = parseReference(' !Text:a.b(n=Game:coins, who=Ada Byron, k=2)|Number:2|upper');
    expect(reference).to.deep.include({ store: 'Text', path: 'a.b', negated: true });
    expect(reference.args.map(([, value]) => value.path ?? value)).to.eql([
      'coins',
      'Ada Byron',
      2,
    ]);
    expect(reference.formats).to.deep.equal([
      { name: 'number', argument: '2' },
      { name: 'upper', argument: undefined },
    ]);
  });

  it('keeps brackets that hold no arguments in its path', () => {
    expect(parseReference('Text:Play (beta)').path).to.equal('Play (beta)');
  });

  it('gives a result or a clear error for any text', () => {
    const unit = fc.constantFrom(...'!:|(),=. a1\n', 'S:', '__proto__');
    const property = fc.property(fc.string({ unit, maxLength: 14 }), (text) => {
      try {
        expect(parseReference(`S:${text}`).path.split('.')).not.to.include('__proto__');
      } catch (error) {
        expect(error).to.be.instanceOf(HudError);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });
});
