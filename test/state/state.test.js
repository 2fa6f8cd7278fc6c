import { expect } from 'chai';
import {
  keyboard,
  mountScene,
  mountStage,
  pixelAt,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { HudWidget } from '../../src/index.js';
import { fileUrl } from '../data/support/files.js';
import { cleanUpAfterEach, RED, record } from '../support/scenario.js';

const TALL = '<hud-panel width="900" height="900"></hud-panel>';
const showing = (stage) =>
  [...stage.querySelectorAll('hud-scene:not([hidden])')].map(({ id }) => id).join(' ');
const sliders = (stage) => [...stage.querySelectorAll('hud-slider')].map(({ value }) => value);

customElements.define(
  'star-map',
  class extends HudWidget {
    static hudProperties = {
      zoom: { type: Number },
      pins: { type: Array },
      pilot: { type: Object },
    };
    zoom = 2;
  },
);

/** Saves a stage as text, and restores that into a new one. */
async function carryOver(stage, markup, mount = mountScene) {
  const text = JSON.stringify(stage.saveState());
  unmountStages();
  const next = await mount(markup);
  next.stage.restoreState(JSON.parse(text));
  return next;
}

describe('saved state', () => {
  cleanUpAfterEach();

  it("keeps the player's edits and the game's changes, and leaves the rest to the new markup", async () => {
    const markup = (
      caption,
    ) => `<hud-label id="caption" text="${caption}"></hud-label><hud-label id="score" text="0"></hud-label>
      <hud-slider id="volume" value="10"></hud-slider><hud-panel id="p" x="1" hidden disabled></hud-panel>
      <hud-scroll-view id="view" axis="both" x="200" width="100" height="100">${TALL}</hud-scroll-view><star-map id="map"></star-map>`;
    const old = await mountScene(markup('Old'));
    old.get('volume').focus();
    await keyboard.press('ArrowRight');
    old.get('score').text = '99';
    Object.assign(old.get('view'), { scrollX: 30, scrollY: 40 });
    Object.assign(old.get('p'), { hidden: false, width: '50%', height: 250, radius: 0 });
    old.get('p').setAttribute('background', 'red');
    old.get('p').removeAttribute('x');
    Object.assign(old.get('map'), { zoom: 3, pins: [{ at: [1, 2] }] });

    const { stage, get, errors } = await carryOver(old.stage, markup('New'));
    expect([get('caption').text, get('score').text, get('volume').value]).to.eql(['New', '99', 11]);
    expect(get('p')).to.include({ hidden: false, disabled: true, x: 0, width: '50%' });
    expect(await pixelAt(stage, 150, 200)).to.eql(RED);
    expect([get('view').scrollX, get('view').scrollY]).to.eql([30, 40]);
    expect([get('map').zoom, get('map').pins, errors]).to.eql([3, [{ at: [1, 2] }], []]);
  });

  it('holds no value of an untouched stage', async () => {
    const { stage } =
      await mountScene(`<hud-button guid="g" text="a" hidden="false" lang="en"></hud-button><star-map></star-map>
      <hud-slider aria-label="v" value="500" width="wrong"></hud-slider><hud-key-binder action="accept"></hud-key-binder>
      <hud-list items="[1, 2]"></hud-list><hud-scroll-view>${TALL}</hud-scroll-view></hud-scene><hud-scene modal>`);
    const entries = Object.entries(stage.saveState().widgets);
    expect([entries.length, entries.filter(([, { values }]) => values)]).to.eql([9, []]);
  });

  it('undoes what has changed since, on the same stage', async () => {
    const { stage, get } = await mountScene(
      '<hud-slider id="a" value="10" x="5"></hud-slider><star-map id="m"></star-map>',
    );
    const state = stage.saveState();
    Object.assign(get('a'), { value: 70, hidden: true, opacity: 0.5 });
    get('a').setAttribute('x', '50');
    get('m').zoom = 9;
    stage.restoreState(state);
    expect(get('a')).to.include({ value: 10, hidden: false, opacity: 1, x: 5 });
    expect([get('m').zoom, stage.saveState()]).to.eql([2, state]);
  });

  it('keeps no hover, no focus and no running animation, and fires no value event', async () => {
    const markup = `<hud-slider id="a"><hud-clip id="c"><hud-track property="x"><hud-key at="0" value="0"></hud-key>
      <hud-key at="100" value="100"></hud-key></hud-track></hud-clip></hud-slider>`;
    const old = await mountScene(markup);
    old.get('a').focus();
    old.get('a').value = 5;
    old.get('c').play();
    old.stage.tick(50);
    const heard = record(document, 'input change');
    const { stage, get } = await carryOver(old.stage, markup);
    stage.tick(10);
    expect([get('a').value, get('a').current('x'), stage.focusOf(0), heard]).to.eql([
      5,
      0,
      null,
      [],
    ]);
  });

  it("writes a bound control back to its store, and leaves other bindings and the game's objects", async () => {
    const markup = (
      name,
    ) => `<hud-store id="s" name="Game" data='{"volume": 1, "name": "${name}"}'></hud-store>
      <hud-slider id="v" bind-value="Game:volume"></hud-slider><hud-label id="l" bind-text="Game:name"></hud-label><star-map id="m"></star-map>`;
    const old = await mountScene(markup('Ada'));
    old.get('s').store.set('volume', 8);
    const ring = [];
    ring.push(ring);
    Object.assign(old.get('m'), { pins: ring, pilot: new Map() });
    const { get } = await carryOver(old.stage, markup('Bo'));
    expect([get('s').store.get(), get('v').value, get('l').text]).to.eql([
      { volume: 8, name: 'Bo' },
      8,
      'Bo',
    ]);
    expect([get('m').pins, get('m').pilot]).to.eql([undefined, undefined]);
  });

  it("keeps a list's selection and scroll, but neither its items nor its rows", async () => {
    const items = Array.from({ length: 5000 }, (_, id) => ({ id }));
    const mount = async (markup) => {
      const mounted = await mountScene(markup);
      mounted.get('l').items = items;
      return mounted;
    };
    const markup =
      '<hud-list id="l" item-key="id" height="200"><template><hud-label bind-text="Item:id"></hud-label></template></hud-list>';
    const old = await mount(markup);
    Object.assign(old.get('l'), { selected: [40], scrollY: 1440 });
    expect(JSON.stringify(old.stage.saveState()).length).to.be.below(300);
    const { stage, get } = await carryOver(old.stage, markup, mount);
    await stage.settled;
    expect([get('l').selected, get('l').scrollY, get('l').items === items]).to.eql([
      [40],
      1440,
      true,
    ]);
  });

  it('finds a widget by guid, else by id, else by path, and skips one that is gone', async () => {
    const old =
      await mountScene(`<hud-slider guid="g" id="was"></hud-slider><hud-slider id="named"></hud-slider>
      <hud-slider></hud-slider><hud-slider id="gone"></hud-slider><hud-slider id="other"></hud-slider>`);
    old.stage.querySelectorAll('hud-slider').forEach((slider, index) => (slider.value = index + 1));
    // One that reading makes would not be there on the next page.
    expect(old.stage.querySelectorAll('hud-slider')[2].guid).to.have.length(36);
    const { stage, get, errors } = await carryOver(
      old.stage,
      `<hud-label></hud-label><hud-slider id="new"></hud-slider><hud-slider></hud-slider><hud-button id="other"></hud-button>
      <hud-stack><hud-slider id="named"></hud-slider><hud-slider guid="g" id="is"></hud-slider></hud-stack>`,
    );
    expect([sliders(stage), get('other').value, errors]).to.eql([[0, 3, 2, 1], undefined, []]);
  });

  it('tells apart one id or guid in several scenes and instances', async () => {
    const pair = '<hud-instance template="t"></hud-instance>'.repeat(2);
    const markup = `<template id="t"><hud-slider id="v"></hud-slider><hud-slider guid="g"></hud-slider></template>
      <hud-scene>${pair}<hud-slider id="v"></hud-slider></hud-scene><hud-scene><hud-slider id="v"></hud-slider></hud-scene>`;
    const old = await mountStage(markup);
    old.stage.querySelectorAll('hud-slider').forEach((slider, index) => (slider.value = index + 1));
    const { stage } = await carryOver(old.stage, markup, mountStage);
    expect(sliders(stage)).to.eql([1, 2, 3, 4, 5, 6]);
  });

  it('follows an id whose unnamed scene has moved', async () => {
    const scene = '<hud-scene><hud-slider id="v"></hud-slider></hud-scene>';
    const old = await mountStage(scene);
    old.get('v').value = 4;
    const { get } = await carryOver(old.stage, `<hud-scene></hud-scene>${scene}`, mountStage);
    expect(get('v').value).to.equal(4);
  });

  it('keeps the open scenes, their order and the way back, and plays no transition', async () => {
    const markup = `<hud-scene id="title" exit="fade"><hud-scroll-view id="view" width="99" height="99">${TALL}</hud-scroll-view></hud-scene>
      <hud-scene id="splash"></hud-scene><hud-scene id="ask" hidden modal enter="fade" background="red"></hud-scene>
      <hud-scene id="options" hidden background="blue"></hud-scene>`;
    const old = await mountStage(markup);
    old.get('view').scrollY = 60;
    old.get('splash').close();
    old.get('options').push();
    old.get('ask').show();
    const { stage, get } = await carryOver(old.stage, markup, mountStage);
    expect([showing(stage), await pixelAt(stage, 5, 5)]).to.eql(['ask options', RED]);
    get('ask').close();
    get('options').close();
    await stage.settled;
    expect([showing(stage), get('title').inert, get('view').scrollY]).to.eql(['title', false, 60]);
  });

  it('reaches the widgets of files that are still loading', async () => {
    const inner = fileUrl('<hud-slider></hud-slider>');
    const src = fileUrl(`<hud-slider></hud-slider><hud-instance src="${inner}"></hud-instance>`);
    const old = await mountStage(`<hud-scene id="s" src="${src}"></hud-scene>`);
    old.stage.querySelectorAll('hud-slider').forEach((slider, index) => (slider.value = index + 1));
    const state = old.stage.saveState();
    const { stage, get } = await mountStage('<hud-scene id="s"></hud-scene>');
    get('s').setAttribute('src', src);
    stage.restoreState({
      ...state,
      widgets: { ...state.widgets, '#s': { tag: 'hud-scene', values: { src } } },
    });
    await stage.settled;
    expect(sliders(stage)).to.eql([1, 2]);
  });

  const DAMAGE = {
    'a newer version': (state) => ({ ...state, version: 2 }),
    'no version': (state) => ({ ...state, version: undefined }),
    'half its text': (state) => JSON.stringify(state).slice(0, 60),
    nothing: () => undefined,
    'an array': () => [],
    'damaged scenes': (state) => ({ ...state, scenes: [1] }),
    'a damaged widget': (state) => ({ ...state, widgets: { ...state.widgets, z: null } }),
    'a value of the wrong kind': (state) => JSON.stringify(state).replace('22', '"loud"'),
  };
  for (const [name, damage] of Object.entries(DAMAGE)) {
    it(`is refused whole for ${name}`, async () => {
      const { stage, get } = await mountScene(
        '<hud-slider id="a"></hud-slider><hud-slider id="b"></hud-slider>',
      );
      [get('a').value, get('b').value] = [11, 22];
      const state = stage.saveState();
      [get('a').value, get('b').value, get('scene').hidden] = [1, 2, true];
      expect(() => stage.restoreState(damage(state)))
        .to.throw(/changed nothing/)
        .with.property('code', 'invalid-state');
      expect([sliders(stage), get('scene').hidden]).to.eql([[1, 2], true]);
    });
  }

  it('of version 1 still opens', async () => {
    const { stage, get, errors } =
      await mountStage(`<template id="row"><hud-slider id="level"></hud-slider></template>
      <hud-scene id="title"></hud-scene>
      <hud-scene id="options" hidden>
        <hud-slider id="volume"></hud-slider><hud-slider guid="5f0c"></hud-slider><hud-instance id="music" template="row"></hud-instance>
        <hud-scroll-view width="99" height="99">${TALL}</hud-scroll-view><hud-label id="note" text="Saved" x="4"></hud-label>
      </hud-scene>`);
    stage.restoreState(await (await fetch('/test/formats/v1/state.json')).text());
    await stage.settled;
    expect([showing(stage), sliders(stage), errors]).to.eql(['options', [35, 60, 80], []]);
    expect(stage.querySelector('hud-scroll-view').scrollY).to.equal(120);
    expect(get('note')).to.include({ text: undefined, x: '50%', hidden: true });
    get('options').close();
    expect(showing(stage)).to.equal('title');
  });
});
