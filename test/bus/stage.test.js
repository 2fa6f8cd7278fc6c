import { expect } from 'chai';
import {
  Bus,
  connectStage,
  DataStore,
  mirrorStore,
  shareStore,
} from '../../src/addons/bus/index.js';
import { centerOf, keyboard, mountScene, mouse } from '../../src/addons/testing/index.js';
import { HudError } from '../../src/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { nextTask, record } from './support.js';

async function mountOnBus(content, options) {
  const mounted = await mountScene(content);
  const bus = new Bus();
  const disconnect = connectStage(bus, mounted.stage, options?.(bus));
  const inbox = bus.inbox();
  const heard = record(inbox, 'ui:*');
  return {
    ...mounted,
    bus,
    disconnect,
    /** The data of what has been published on a topic since this was last asked. */
    published(topic) {
      inbox.dispatch();
      return heard.splice(0).flatMap((message) => (message.topic === topic ? [message.data] : []));
    },
    async send(topic, data) {
      bus.publish(topic, data);
      await mounted.stage.settled;
    },
  };
}

describe('a stage on a bus', () => {
  cleanUpAfterEach();

  describe('publishes', () => {
    it('ui:action for a click or a key, with the id and any action', async () => {
      const { get, published } = await mountOnBus(`<hud-stack>
        <hud-button id="play">Play</hud-button><hud-button id="fire" action="shoot">Fire</hud-button></hud-stack>`);
      await mouse.click(centerOf(get('play')));
      await keyboard.press('Enter');
      await mouse.click(centerOf(get('fire')));
      const play = { id: 'play', action: 'click', player: 0 };
      expect(published('ui:action')).to.eql([
        play,
        play,
        { id: 'fire', action: 'shoot', player: 0 },
      ]);
    });

    it('the row of a widget in a list, and a row that is activated', async () => {
      const { stage, get, published } = await mountOnBus(`
        <hud-list id="shop" width="300" height="200" row-height="50" item-key="name" aria-label="Shop">
          <template><hud-button id="buy" x="150">Buy</hud-button></template></hud-list>`);
      get('shop').items = [{ name: 'axe' }, { name: 'bow' }];
      await stage.settled;
      await mouse.click({ x: 180, y: 70 });
      expect(published('ui:action')).to.eql([{ id: 'buy', action: 'click', player: 0, row: 1 }]);
      await mouse.click({ x: 30, y: 25 });
      expect(published('ui:value_changed').at(-1)).to.eql({
        id: 'shop',
        player: 0,
        value: ['axe'],
      });
      await mouse.click({ x: 30, y: 25 }, { count: 2 });
      const activated = { id: 'shop', action: 'activate', player: 0, row: 0, key: 'axe' };
      expect(published('ui:action')).to.eql([activated]);
    });

    it("ui:value_changed for the user's edits, and not for the game's", async () => {
      const { get, published, send } = await mountOnBus(`<hud-stack>
        <hud-slider id="volume" aria-label="Volume" value="5"></hud-slider>
        <hud-toggle-group id="mode" aria-label="Mode"><hud-toggle id="hard" value="hard">Hard</hud-toggle></hud-toggle-group>
        <hud-text-input id="name" aria-label="Name"></hud-text-input></hud-stack>`);
      await send('ui:set_value', { id: 'volume', value: 40 });
      get('volume').focus();
      await keyboard.press('ArrowRight');
      await mouse.click(centerOf(get('hard')));
      get('name').focus();
      await keyboard.type('A');
      expect(published('ui:value_changed').map(({ id, value }) => [id, value])).to.eql([
        ['volume', 41],
        ['hard', true],
        ['mode', 'hard'],
        ['name', 'A'],
      ]);
    });

    it('ui:input for the actions of devices, and whether the UI took them', async () => {
      const { get, published } = await mountOnBus(`
        <hud-input-map data='{"jump": ["KeyJ"]}'></hud-input-map><hud-button id="a">A</hud-button>`);
      get('a').focus();
      await keyboard.press('KeyJ');
      await keyboard.press('Enter');
      const presses = published('ui:input').filter(({ phase }) => phase === 'press');
      expect(presses.map(({ action, isHandled }) => [action, isHandled])).to.eql([
        ['jump', false],
        ['accept', true],
      ]);
    });
  });

  describe('obeys', () => {
    it('ui:set_text, as literal text', async () => {
      const { get, send, errors } = await mountOnBus(`<hud-label id="a" markup="Old"></hud-label>
        <hud-text-input id="b" aria-label="Name"></hud-text-input>`);
      await send('ui:set_text', { id: 'a', text: '<Styles:huge>' });
      await send('ui:set_text', { id: 'b', text: 7 });
      expect([get('a').lines, get('b').value, errors]).to.eql([['<Styles:huge>'], '7', []]);
    });

    it('ui:set_visible and ui:set_value', async () => {
      const { get, send } = await mountOnBus(`<hud-toggle id="a">A</hud-toggle>
        <hud-progress-bar id="b" aria-label="B"></hud-progress-bar>
        <hud-select id="c" aria-label="C"><hud-option value="x">X</hud-option><hud-option value="y">Y</hud-option></hud-select>`);
      for (const [id, value] of Object.entries({ a: true, b: 30, c: 'y' }))
        await send('ui:set_value', { id, value });
      await send('ui:set_visible', { id: 'scene', visible: false });
      const states = [get('a').checked, get('b').value, get('c').value, get('scene').hidden];
      expect(states).to.eql([true, 30, 'y', true]);
    });

    it('a command for a widget that is still loading', async () => {
      const { stage, bus, errors } = await mountOnBus('');
      const src = URL.createObjectURL(new Blob(['<hud-label id="late">Old</hud-label>']));
      stage.append(Object.assign(document.createElement('hud-scene'), { src }));
      for (const text of ['First', 'Last']) bus.publish('ui:set_text', { id: 'late', text });
      await stage.settled;
      await nextTask();
      expect([stage.querySelector('#late').text, errors]).to.eql(['Last', []]);
    });

    it('input:action and input:key', async () => {
      const { stage, get, send, published } = await mountOnBus(`<hud-stack>
        <hud-button id="a" initial-focus>A</hud-button><hud-button id="b">B</hud-button></hud-stack>`);
      await send('input:action', { action: 'down' });
      expect(stage.focusOf()).to.equal(get('b'));
      await send('input:action', { action: 'accept' });
      await send('input:key', { code: 'ArrowUp' });
      await send('input:key', { code: 'Enter' });
      expect(published('ui:action').map(({ id }) => id)).to.eql(['b', 'a']);
      await send('input:action', { action: 'thrust', phase: 'press', player: 1 });
      expect([stage.input.value('thrust', 1), stage.input.value('thrust', 0)]).to.eql([1, 0]);
    });

    it('input:pointer and input:wheel', async () => {
      const { get, send, published } = await mountOnBus(`
        <hud-button id="a" width="60" height="40">A</hud-button>
        <hud-slider id="s" aria-label="S" y="50" width="200" height="30"></hud-slider>
        <hud-scroll-view id="v" y="100" width="100" height="100"><hud-panel height="900"></hud-panel></hud-scroll-view>`);
      for (const phase of ['move', 'down', 'up'])
        await send('input:pointer', { phase, x: 9, y: 9 });
      expect(published('ui:action').map(({ id }) => id)).to.eql(['a']);
      await send('input:pointer', { phase: 'down', x: 20, y: 65 });
      await send('input:pointer', { phase: 'move', x: 390, y: 65 });
      await send('input:pointer', { phase: 'up', x: 390, y: 65 });
      await send('input:wheel', { x: 50, y: 150, deltaY: 120 });
      expect([get('s').value, get('v').scrollY]).to.eql([100, 120]);
    });

    it("only when the game's inbox dispatches, if it is given one", async () => {
      let inbox;
      const { get, send } = await mountOnBus('<hud-label id="a"></hud-label>', (bus) => ({
        inbox: (inbox = bus.inbox()),
      }));
      await send('ui:set_text', { id: 'a', text: 'Hi' });
      expect(get('a').text).to.equal(undefined);
      inbox.dispatch();
      expect(get('a').text).to.equal('Hi');
    });
  });

  for (const [topic, data, code, message] of [
    ['ui:set_text', 'Hi', 'invalid-message', /"ui:set_text".*Publish an object/],
    ['ui:set_text', { id: 'score' }, 'invalid-message', /"text" is missing/],
    ['ui:set_text', { id: 'scores', text: '' }, 'unknown-id', /Did you mean "score"/],
    ['ui:set_visible', { id: 'score', visible: 'no' }, 'invalid-message', /one of true, false/],
    ['ui:set_value', { id: 'score', value: 1 }, 'invalid-message', /id="score"> has no value/],
    ['input:action', { action: 'a', player: 9 }, 'invalid-message', /"player" is "9"/],
    ['input:pointer', { phase: 'down', x: NaN, y: 0 }, 'invalid-message', /"x"/],
    ['input:mind', {}, 'invalid-message', /input:action, input:key/],
  ]) {
    it(`reports and skips ${topic} ${JSON.stringify(data)}`, async () => {
      const { get, bus, send, errors } = await mountOnBus('<hud-label id="score"></hud-label>');
      bus.publish(topic, data);
      await send('ui:set_text', { id: 'score', text: 'Next' });
      await nextTask();
      expect([get('score').text, errors.map((error) => error.code)]).to.eql(['Next', [code]]);
      expect(errors[0].message).to.match(message);
      expect(errors[0]).to.be.instanceOf(HudError);
    });
  }

  it('binds both ways to a mirrored store', async () => {
    const { stage, get, bus } = await mountOnBus('');
    const store = new DataStore({ volume: 5 });
    shareStore(bus, 'Game', store);
    stage.stores.set('Game', mirrorStore(bus, 'Game'));
    get('scene').innerHTML = '<hud-slider id="s" aria-label="S" bind-value="Game:volume">';
    await nextTask();
    await stage.settled;
    get('s').focus();
    await keyboard.press('ArrowRight');
    expect(store.get('volume')).to.equal(6);
  });

  it('lets go of what was held, and falls silent, when it is disconnected', async () => {
    const { stage, get, send, published, disconnect } = await mountOnBus(
      '<hud-button id="a" text="A"></hud-button>',
    );
    await send('input:action', { action: 'thrust', phase: 'press' });
    disconnect();
    get('a').click();
    await send('ui:set_text', { id: 'a', text: 'B' });
    expect([stage.input.value('thrust'), get('a').text, published('ui:action')]).to.eql([
      0,
      'A',
      [],
    ]);
  });
});
