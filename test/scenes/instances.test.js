import { expect } from 'chai';
import { mountScene, mountStage, keyboard } from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import { fileUrl } from '../data/support/files.js';
import { addToPage, cleanUpAfterEach } from '../support/scenario.js';

const CARD = `<template id="card">
  <hud-panel id="icon" bind-width="Params:size" height="20"></hud-panel>
  <hud-label id="name" dock-left="icon.right" bind-text="Params:name"></hud-label>
  <hud-button id="drop" y="40" command="hide" commandfor="icon"></hud-button></template>`;
const card = (id, data, attributes = '') =>
  `<hud-instance id="${id}" template="card" data='${JSON.stringify(data)}' ${attributes}></hud-instance>`;
const texts = (root) => [...root.querySelectorAll('hud-label')].map((label) => label.lines.join());
const codes = (errors) => errors.map(({ code }) => code);

describe('an instance', () => {
  cleanUpAfterEach();

  it('has parameters and ids of its own, and the size of its content', async () => {
    const { stage, get, errors } = await mountScene(`<hud-panel id="icon" width="300"></hud-panel>
      ${card('a', { name: 'Axe', size: 10 })}${card('b', { name: 'Bow', size: 30 }, 'y="100"')}${CARD}`);
    const inside = (id, inner) => get(id).querySelector(inner);
    expect([texts(stage), errors]).to.eql([['Axe', 'Bow'], []]);
    expect([inside('a', '#name').bounds.x, inside('b', '#name').bounds.x]).to.eql([10, 30]);
    expect(get('a').bounds.height).to.equal(40 + inside('a', '#drop').bounds.height);
    inside('b', '#drop').click();
    expect([...stage.querySelectorAll('#icon')].map(({ hidden }) => hidden)).to.eql([
      false,
      false,
      true,
    ]);
  });

  it('is itself outside: its id is found, its docks look out, and its insides stay private', async () => {
    const { stage, get, errors } =
      await mountScene(`${CARD}<hud-panel id="icon" width="150"></hud-panel>
      ${card('a', { size: 10 }, 'dock-left="icon.right"')}
      <hud-button id="hide" command="hide" commandfor="a"></hud-button>
      <hud-button id="pry" command="hide" commandfor="name"></hud-button>`);
    expect(get('a').bounds.x).to.equal(150);
    get('hide').click();
    get('pry').click();
    await stage.settled;
    expect([get('a').hidden, get('name').hidden, codes(errors)]).to.eql([
      true,
      false,
      ['unknown-id'],
    ]);
  });

  it('follows new data in the same elements, as an object, as JSON or as a store', async () => {
    const { stage, get } = await mountScene(CARD + card('a', { name: 'Axe' }));
    const label = get('name');
    const store = new DataStore({ name: 'Dart' });
    const shown = [];
    for (const change of [
      { name: 'Bow' },
      '{"name": "Club"}',
      store,
      () => store.set('name', 'Epee'),
    ]) {
      if (typeof change === 'function') change();
      else get('a').data = change;
      stage.tick();
      shown.push(label.lines[0]);
    }
    expect(shown).to.eql(['Bow', 'Club', 'Dart', 'Epee']);
    expect(get('a').stores.get('Params').get('name')).to.equal('Epee');
  });

  it('hands part of its parameters to an instance inside it', async () => {
    const { stage, errors } = await mountScene(`${CARD}
      <template id="hero"><hud-instance template="card" bind-data="Params:weapon"></hud-instance></template>
      <hud-instance template="hero" data='{"name": "Ada", "weapon": {"name": "Axe"}}'></hud-instance>`);
    expect([texts(stage), errors]).to.eql([['Axe'], []]);
  });

  it('writes edits to the store that its data is bound to, and else keeps them', async () => {
    const { stage, get } =
      await mountScene(`<hud-store name="Mix" data='{"music": {"level": 5}}'></hud-store>
      <template id="t"><hud-slider bind-value="Params:level"></hud-slider></template>
      <hud-instance id="bound" template="t" bind-data="Mix:music"></hud-instance>
      <hud-instance id="own" y="50" template="t"></hud-instance>`);
    const data = { level: 1 };
    get('own').data = data;
    for (const slider of stage.querySelectorAll('hud-slider')) {
      slider.focus();
      await keyboard.press('ArrowRight');
    }
    get('own').data = data;
    await stage.settled;
    expect(get('scene').stores.get('Mix').get('music.level')).to.equal(6);
    expect([get('own').firstElementChild.value, data]).to.eql([2, { level: 1 }]);
  });

  it("presents a list's rows", async () => {
    const { stage, errors } =
      await mountScene(`${CARD}<hud-list items='[{"name": "Axe"}, {"name": "Bow"}]'>
      <template><hud-instance template="card" bind-data="Item"></hud-instance></template></hud-list>`);
    expect([texts(stage), errors]).to.eql([['Axe', 'Bow'], []]);
  });

  it('takes the nearest template of that id, out to the page', async () => {
    const named = (text) => `<template id="t"><hud-label text="${text}"></hud-label></template>`;
    const use = '<hud-instance template="t"></hud-instance>';
    addToPage(`<div>${named('page')}</div>`);
    const paged = await mountScene(use);
    expect(texts(paged.stage)).to.eql(['page']);
    const { stage } = await mountStage(
      `${named('stage')}<hud-scene>${use}${named('scene')}</hud-scene><hud-scene>${use}</hud-scene>`,
    );
    expect(texts(stage)).to.eql(['scene', 'stage']);
  });

  it('follows a template that comes late, is edited, is replaced and goes', async () => {
    const { stage, get, errors } = await mountScene('<hud-instance template="t"></hud-instance>');
    const make = (text) => {
      const template = Object.assign(document.createElement('template'), { id: 't' });
      // As React and Vue do.
      template.append(document.createElement('hud-label'));
      template.firstChild.setAttribute('text', text);
      return template;
    };
    const after = async (change) => {
      change();
      await stage.settled;
      return texts(stage.querySelector('hud-instance'));
    };
    expect(codes(errors)).to.eql(['unknown-id']);
    expect(await after(() => get('scene').append(make('one')))).to.eql(['one']);
    expect(await after(() => get('t').firstChild.setAttribute('text', 'two'))).to.eql(['two']);
    expect(await after(() => get('t').replaceWith(make('three')))).to.eql(['three']);
    expect(await after(() => get('t').remove())).to.eql([]);
  });

  it('keeps its elements when it is moved, and lets go of stores when it is removed', async () => {
    const { stage, get } = await mountScene(
      `${CARD}${card('a', {})}<hud-panel id="p"></hud-panel>`,
    );
    let listeners = 0;
    const subscribe = () => (listeners++, () => listeners--);
    const [instance, label] = [get('a'), get('name')];
    instance.data = { get: (path) => (path === 'name' ? 'Axe' : 5), subscribe };
    get('p').append(instance);
    await stage.settled;
    expect([get('name'), label.lines, listeners]).to.eql([label, ['Axe'], 2]);
    instance.remove();
    expect(listeners).to.equal(0);
  });

  it('shares one request, and one report of each mistake, with the others of its file', async () => {
    const url = fileUrl('<hud-label bind-text="Params:n" width="wide" onclick="a()"></hud-label>');
    const { fetch } = globalThis;
    let requests = 0;
    globalThis.fetch = (...args) => (requests++, fetch(...args));
    const instances = [1, 2, 3].map(
      (n) => `<hud-instance src="${url}" data='{"n": ${n}}'></hud-instance>`,
    );
    const { stage, errors } = await mountScene(instances.join('')).finally(
      () => (globalThis.fetch = fetch),
    );
    expect([texts(stage), requests]).to.eql([['1', '2', '3'], 1]);
    expect(codes(errors)).to.eql(['dropped-html', 'invalid-value']);
  });

  it('goes from its template to a file and back', async () => {
    const { stage, get } = await mountScene(CARD + card('a', { name: 'Axe' }));
    get('a').src = fileUrl(
      '<template><hud-label markup="File <Params:name>"></hud-label></template>',
    );
    await stage.settled;
    expect(texts(stage)).to.eql(['File Axe']);
    get('a').src = null;
    await stage.settled;
    expect(texts(stage)).to.eql(['Axe']);
  });

  const use = (id) => `<hud-instance template="${id}"></hud-instance>`;
  const RINGS = {
    directly: [
      `<template id="a"><hud-label text="a"></hud-label>${use('a')}${use('a')}</template>${use('a')}`,
      '<template id="a"> → <template id="a">',
    ],
    'through another': [
      `<template id="a">${use('b')}</template><template id="b"><div>${use('a')}</div></template>${use('a')}`,
      '<template id="a"> → <template id="b"> → <template id="a">',
    ],
    'through files': [
      '<hud-instance src="/test/scenes/fixtures/menus/ring.html"></hud-instance>',
      'ring.html → link.html → ring.html',
    ],
  };
  for (const [how, [markup, ring]] of Object.entries(RINGS)) {
    it(`that contains itself ${how} is one error, which names the ring`, async () => {
      const { errors } = await mountScene(markup);
      expect(codes(errors)).to.eql(['circular-prefab']);
      expect(errors[0].message).to.include(ring);
    });
  }

  it('may be given another of its prefab as a child', async () => {
    const { stage, errors } = await mountScene(
      `${CARD}<hud-instance template="card" data='{"name": "Out"}'>${card('in', { name: 'In' })}</hud-instance>`,
    );
    expect([texts(stage), errors]).to.eql([['Out', 'In'], []]);
  });

  it('stops at a depth of 32', async () => {
    const chain = Array.from(
      { length: 40 },
      (_, n) => `<template id="t${n}">${use(`t${n + 1}`)}</template>`,
    );
    const { stage, errors } = await mountScene(chain.join('') + use('t0'));
    expect([codes(errors), stage.querySelectorAll('hud-instance').length]).to.eql([
      ['limit-exceeded'],
      33,
    ]);
  });
});
