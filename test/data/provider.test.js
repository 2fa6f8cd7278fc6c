import { expect } from 'chai';
import { mountScene } from '../../src/addons/testing/index.js';
import { polls } from '../../src/core/data/polling.js';
import { DataProvider, DataStore, HudError } from '../../src/index.js';
import { cleanUpAfterEach, nextFrame, until } from '../support/scenario.js';
import { click, codes, hear, shown } from './support/scene.js';

class Hero {
  health = 3;
  secret = 'hidden';
  paused = false;
  weapon = { ammo: 6, name: 'Bow' };
  bag = [{ name: 'Key' }];
}

const FIELDS = ['health', 'paused', 'weapon.ammo', 'bag'];
// A provider holds its object weakly, so the tests have to hold it.
let hero;

async function mountLive(content, { clock = 'manual', wrap = (store) => store } = {}) {
  hero = new Hero();
  const mounted = await mountScene('', { attributes: { clock } });
  const provider = new DataProvider(hero, FIELDS);
  mounted.stage.stores.set('Hero', wrap(provider));
  mounted.get('scene').innerHTML = content;
  await mounted.stage.settled;
  return { ...mounted, provider };
}

/** How many frames and timers the page asks for over the next three frames of the display. */
async function countRequests() {
  await nextFrame();
  await nextFrame();
  const { requestAnimationFrame: frame, setTimeout: timeout, setInterval: interval } = window;
  let count = 0;
  const counted =
    (original) =>
    (...args) => {
      count++;
      return original(...args);
    };
  const install = (wrap) =>
    Object.assign(window, {
      requestAnimationFrame: wrap(frame),
      setTimeout: wrap(timeout),
      setInterval: wrap(interval),
    });
  install(counted);
  for (let waited = 0; waited < 3; waited++) await new Promise((resolve) => frame(resolve));
  install((original) => original);
  return count;
}

describe('a DataProvider', () => {
  cleanUpAfterEach();

  it('offers only its fields, and never the object itself', () => {
    hero = new Hero();
    const provider = new DataProvider(hero, FIELDS);
    expect(provider.fields()).to.deep.equal(FIELDS);
    expect(provider.get('secret')).to.equal(undefined);
    expect(provider.get('weapon')).to.deep.equal({ ammo: 6 });
    expect(provider.get()).to.have.all.keys('health', 'paused', 'weapon', 'bag');
    expect(provider.get('bag.0.name')).to.equal('Key');
    expect(() => provider.set('secret', 1)).to.throw(HudError, 'cannot write');
    expect(() => provider.get('bag.__proto__')).to.throw(HudError, 'refused');
    expect(new DataProvider(hero).fields()).to.include('secret');
    expect(() => new DataProvider(hero, 'health')).to.throw(TypeError);
  });

  it('shows plain changes in the next tick, and paints only what changed', async () => {
    const { stage, get } = await mountLive(
      '<hud-label id="a" markup="<Hero:health>"></hud-label><hud-label id="b" y="40" bind-text="Hero:weapon.ammo"></hud-label>',
    );
    stage.tick(16);
    expect(stage.stats.paints).to.equal(0);
    hero.weapon = { ammo: 5 };
    stage.tick(16);
    expect(stage.stats.paints).to.equal(1);
    expect(get('b').text).to.equal('5');
    hero.health = 2;
    await stage.settled;
    expect(shown(get('a'))).to.equal('2');
  });

  it('notices changes inside an array', async () => {
    const { stage } = await mountLive(`
      <hud-list width="200" height="90" row-height="30" bind-items="Hero:bag">
        <template><hud-label bind-text="Item:name"></hud-label></template>
      </hud-list>`);
    hero.bag.push({ name: 'Map' });
    stage.tick(16);
    hero.bag[0].name = 'Old key';
    stage.tick(16);
    expect([...stage.querySelectorAll('hud-label')].map(shown)).to.have.members(['Old key', 'Map']);
  });

  it('notices a change in an array that is too large to compare', async () => {
    const { stage, provider } = await mountLive('');
    hero.bag = new Array(20_000).fill(0);
    let last;
    const stop = provider.subscribe('bag', (bag) => (last = bag.at(-1)));
    hero.bag[19_999] = 1;
    stage.tick(16);
    stop();
    expect(last).to.equal(1);
  });

  it("writes the user's edit into the object", async () => {
    const { stage, get } = await mountLive(
      '<hud-slider id="a" aria-label="Ammo" width="300" height="30" bind-value="Hero:weapon.ammo"></hud-slider>',
    );
    await click(stage, get('a'), 1);
    expect([hero.weapon.ammo, get('a').value]).to.deep.equal([100, 100]);
  });

  it('shows a hidden widget with present values in the tick that unhides it', async () => {
    const { stage, get } = await mountLive(
      '<hud-panel id="p" bind-hidden="!Hero:paused"><hud-label id="a" bind-text="Hero:health"></hud-label></hud-panel>',
    );
    hero.health = 1;
    stage.tick(16);
    hero.paused = true;
    stage.tick(16);
    expect([get('p').hidden, get('a').text]).to.deep.equal([false, '1']);
  });

  it('corrects a value that was read between two frames and then changed back', async () => {
    const { stage, get } = await mountLive('<hud-label id="a" markup="<Hero:health>"></hud-label>');
    hero.health = 9;
    get('a').color = 'red';
    expect(shown(get('a'))).to.equal('9');
    hero.health = 3;
    stage.tick(16);
    expect(shown(get('a'))).to.equal('3');
  });

  it('tells a subscriber of your own in each frame that finds a change', async () => {
    const { stage, provider } = await mountLive('');
    const heard = [];
    const stop = provider.subscribe('health', (health) => heard.push(health));
    for (const health of [3, 2, 2, 1]) {
      hero.health = health;
      stage.tick(16);
    }
    stop();
    expect(heard).to.deep.equal([2, 1]);
  });

  it('reports a getter that starts to throw, and recovers', async () => {
    const { stage, get, errors } = await mountLive(
      '<hud-label id="a" bind-text="Hero:health"></hud-label>',
    );
    Object.defineProperty(hero, 'health', { get: () => expect.fail('no body') });
    stage.tick(16);
    stage.tick(16);
    expect(codes(errors)).to.deep.equal(['callback-failed']);
    Object.defineProperty(hero, 'health', { get: () => 4 });
    stage.tick(16);
    expect(get('a').text).to.equal('4');
  });

  for (const [where, wrap, path] of [
    ['on its own', undefined, 'health'],
    [
      'inside a DataStore',
      (provider) => new DataStore({ players: [provider] }),
      'players.0.health',
    ],
  ]) {
    it(`${where}, keeps frames running only while a shown widget reads it`, async () => {
      const { get } = await mountLive(`<hud-label id="a" bind-text="Hero:${path}"></hud-label>`, {
        clock: 'auto',
        wrap,
      });
      hero.health = 2;
      await until(() => get('a').text === '2');
      expect(await countRequests()).to.be.above(0);
      get('scene').hidden = true;
      expect(await countRequests()).to.equal(0);
      hero.health = 1;
      get('scene').hidden = false;
      await until(() => get('a').text === '1');
      get('a').remove();
      expect(await countRequests()).to.equal(0);
      expect(polls.size).to.equal(0);
    });
  }

  it('leaves a stage idle whose widgets read only other stores', async () => {
    const { get } = await mountLive(
      `<hud-store id="s" name="Game" data='{"n": 1}'></hud-store><hud-label bind-text="Game:n"></hud-label>`,
      { clock: 'auto' },
    );
    const heard = hear(get('s').store, 'n');
    get('s').store.set('n', 2);
    expect(await countRequests()).to.equal(0);
    expect(heard).to.deep.equal([2]);
  });
});
