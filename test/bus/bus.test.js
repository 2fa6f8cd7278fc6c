import { expect } from 'chai';
import * as fc from 'fast-check';
import { Bus } from '../../src/addons/bus/index.js';
import { busWithErrors, linkedPair, nextTask, record, until } from './support.js';

describe('a bus', () => {
  it('queues at once, and calls a handler only when its inbox dispatches', async () => {
    const bus = new Bus();
    const [mine, yours] = [bus.inbox(), bus.inbox()];
    const [heard, overheard] = [record(mine, 'a'), record(yours, 'a')];
    const data = { large: [] };
    bus.publish('a', data);
    bus.publish('a', 2);
    await nextTask();
    expect([mine.pending, heard]).to.eql([2, []]);
    expect(mine.dispatch(1)).to.equal(1);
    expect(heard[0].data).to.equal(data);
    expect([mine.dispatch(), mine.pending, yours.pending, overheard]).to.eql([1, 0, 2, []]);
  });

  for (const [pattern, expected] of Object.entries({
    'ui:action': ['ui:action'],
    'ui:*': ['ui:action', 'ui:list:row'],
    '*:action': ['ui:action', 'input:action'],
    'ui:*:row': ['ui:list:row'],
    '*': ['ui', 'ui:action', 'ui:list:row', 'uix:a', 'input:action'],
  })) {
    it(`matches ${pattern}`, () => {
      const bus = new Bus();
      const inbox = bus.inbox();
      const heard = record(inbox, pattern);
      for (const topic of ['ui', 'ui:action', 'ui:list:row', 'uix:a', 'input:action'])
        bus.publish(topic);
      inbox.dispatch();
      expect(heard.map(({ topic }) => topic)).to.eql(expected);
    });
  }

  it('throws for a wrong call', () => {
    const bus = new Bus();
    for (const topic of ['', 'ui:*', 'a b', 'a::b', undefined])
      expect(() => bus.publish(topic)).to.throw(/is not a topic/);
    expect(() => bus.inbox().subscribe('ui:set_*', () => {})).to.throw(/is not a pattern/);
    expect(() => bus.inbox().subscribe('ui')).to.throw(TypeError);
    expect(() => bus.inbox().subscribeBatched('ui', NaN, () => {})).to.throw(RangeError);
    expect(() => bus.inbox({ limit: 0 })).to.throw(RangeError);
    expect(() => bus.link({})).to.throw(/MessagePort/);
  });

  it('does not call a handler that has stopped, even for what was waiting', () => {
    const bus = new Bus();
    const inbox = bus.inbox();
    let calls = 0;
    const stop = inbox.subscribe('a', () => (calls++, stop()));
    bus.publish('a');
    bus.publish('a');
    inbox.dispatch();
    bus.publish('a');
    expect([calls, inbox.pending]).to.eql([1, 0]);
  });

  it('leaves what a handler publishes for the next dispatch', () => {
    const bus = new Bus();
    const inbox = bus.inbox();
    inbox.subscribe('a', () => bus.publish('a'));
    bus.publish('a');
    expect([inbox.dispatch(), inbox.pending]).to.eql([1, 1]);
  });

  it('lets the thread go on while automatic inboxes feed each other', async () => {
    const bus = new Bus();
    const [ping, pong] = [bus.inbox({ auto: true }), bus.inbox({ auto: true })];
    let turns = 0;
    ping.subscribe('ping', () => ++turns < 100_000 && bus.publish('pong'));
    pong.subscribe('pong', () => bus.publish('ping'));
    bus.publish('ping');
    await nextTask();
    ping.close();
    expect(turns).to.be.within(1, 1000);
  });

  it('reports a handler that throws, and goes on', async () => {
    const { bus, errors } = busWithErrors();
    const inbox = bus.inbox({ auto: true });
    inbox.subscribe('a', () => JSON.parse('{'));
    const heard = record(inbox, 'a');
    bus.publish('a');
    await nextTask();
    expect([heard.length, errors.map(({ code }) => code)]).to.eql([1, ['callback-failed']]);
    expect(errors[0].cause).to.be.instanceOf(SyntaxError);
  });

  it('drops the oldest from a full inbox, and says so once each time that it fills', async () => {
    const { bus, errors } = busWithErrors();
    const inbox = bus.inbox({ limit: 3 });
    const heard = record(inbox, 'a');
    for (let round = 0; round < 2; round++) {
      for (let count = 1; count <= 8; count++) bus.publish('a', count);
      inbox.dispatch();
    }
    await nextTask();
    expect([heard.map(({ data }) => data), inbox.dropped]).to.eql([[6, 7, 8, 6, 7, 8], 10]);
    expect(errors.map(({ code }) => code)).to.eql(['limit-exceeded', 'limit-exceeded']);
    expect(errors[0].message).to.contain('limit of 3 messages');
  });

  it('keeps the order of a bounded array, however publishing and dispatching alternate', () => {
    const steps = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { maxLength: 30 });
    const holds = (rounds) => {
      const { bus } = busWithErrors();
      const inbox = bus.inbox({ limit: 7 });
      const heard = record(inbox, 'a');
      const expected = [];
      let [waiting, next] = [[], 0];
      for (const [published, dispatched] of rounds) {
        for (let count = 0; count < published; count++) {
          waiting = [...waiting, next].slice(-7);
          bus.publish('a', next++);
        }
        expected.push(...waiting.splice(0, dispatched));
        inbox.dispatch(dispatched);
      }
      expect(heard.map(({ data }) => data)).to.eql(expected);
    };
    fc.assert(fc.property(steps, holds), { seed: 1 });
  });

  describe('with a batched subscription', () => {
    afterEach(() => delete performance.now);

    it('hands it a list at most once in an interval, and holds up no other', () => {
      let now = 0;
      performance.now = () => now;
      const bus = new Bus();
      const inbox = bus.inbox();
      const batches = [];
      inbox.subscribeBatched('hit:*', 100, (all) => batches.push(all.map(({ data }) => data)));
      const each = record(inbox, 'hit:*');
      for (now of [0, 30, 60, 100, 130]) {
        bus.publish('hit:orc', now);
        inbox.dispatch();
      }
      expect([batches, each.length, inbox.pending]).to.eql([[[0], [30, 60, 100]], 5, 1]);
    });

    it('hands over the last batch of an automatic inbox unasked', async () => {
      const bus = new Bus();
      const batches = [];
      bus.inbox({ auto: true }).subscribeBatched('a', 20, (all) => batches.push(all.length));
      bus.publish('a');
      await Promise.resolve();
      bus.publish('a');
      bus.publish('a');
      await until(() => batches.length === 2);
      expect(batches).to.eql([1, 2]);
    });
  });

  describe('over a port', () => {
    it('delivers both ways, in order, and echoes nothing', async () => {
      const { near, far } = linkedPair();
      const [here, there] = [near, far].map(({ bus }) => record(bus.inbox({ auto: true }), '*'));
      for (const count of [1, 2, 3]) near.bus.publish('out', count);
      await until(() => there.length === 3);
      far.bus.publish('back', 4);
      await until(() => here.length >= 4);
      for (const heard of [here, there]) expect(heard.map(({ data }) => data)).to.eql([1, 2, 3, 4]);
    });

    it('sends only the topics that it is told to', async () => {
      const { near, far } = linkedPair({ send: ['ui:*'] });
      const heard = record(far.bus.inbox({ auto: true }), '*');
      near.bus.publish('local', () => {});
      near.bus.publish('ui:action');
      await until(() => heard.length > 0);
      expect([heard[0].topic, near.errors]).to.eql(['ui:action', []]);
    });

    it('holds messages, within its limit, for a side that links late', async () => {
      const { port1, port2 } = new MessageChannel();
      const { bus, errors } = busWithErrors();
      const lost = [];
      port2.onmessage = ({ data }) => lost.push(data);
      bus.link(port1, { limit: 2 });
      for (const count of [1, 2, 3]) bus.publish('a', count);
      await until(() => lost.length > 0);
      const late = new Bus();
      const heard = record(late.inbox({ auto: true }), 'a');
      late.link(port2);
      await until(() => heard.length > 0);
      expect(heard.map(({ data }) => data)).to.eql([2, 3]);
      expect(errors.map(({ code }) => code)).to.eql(['limit-exceeded']);
    });

    it('reports and skips what is malformed, and what cannot be copied', async () => {
      const { near, far } = linkedPair();
      const heard = record(far.bus.inbox({ auto: true }), '*');
      const messages = [null, { topic: 7 }, { topic: 'a:*' }];
      for (const junk of [42, null, { hudlitBus: 'parcel' }, { hudlitBus: 'parcel', messages }])
        near.port.postMessage(junk);
      near.bus.publish('good', 1);
      near.bus.publish('bad', { element: document.body });
      near.bus.publish('good', 2);
      await until(() => heard.length >= 2);
      expect(heard.map(({ data }) => data)).to.eql([1, 2]);
      expect(far.errors.map(({ code }) => code)).to.eql(Array(6).fill('invalid-message'));
      expect(near.errors.map(({ message }) => message).join()).to.match(/"bad" cannot be copied/);
    });

    it('sends what was waiting when it is unlinked, and nothing after', async () => {
      const { near, far } = linkedPair();
      const heard = record(far.bus.inbox({ auto: true }), '*');
      near.bus.publish('last');
      near.unlink();
      near.bus.publish('late');
      near.port.postMessage('the end');
      await until(() => far.errors.length > 0);
      expect(heard.map(({ topic }) => topic)).to.eql(['last']);
    });

    it('talks to a real worker', async () => {
      const worker = new Worker(new URL('./doubling-worker.js', import.meta.url), {
        type: 'module',
      });
      const bus = new Bus();
      bus.link(worker);
      const heard = record(bus.inbox({ auto: true }), 'doubled');
      bus.publish('double', 21);
      await until(() => heard.length > 0).finally(() => worker.terminate());
      expect(heard[0].data).to.equal(42);
    });
  });
});
