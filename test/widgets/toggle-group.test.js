import { expect } from 'chai';
import { centerOf, keyboard, mountScene, mouse } from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import { addToPage, cleanUpAfterEach, record } from '../support/scenario.js';
import { described } from './toggle-support.js';

describe('a toggle group', () => {
  cleanUpAfterEach();

  async function mountGroup(own = '', marks = {}) {
    const toggles = ['a', 'b', 'c'].map(
      (id, index) =>
        `<hud-toggle id="${id}" value="${index}" ${marks[id] ?? ''}>${id}</hud-toggle>`,
    );
    const mounted =
      await mountScene(`<form id="f"><hud-toggle-group id="g" aria-label="Mode" ${own}>
      <hud-stack id="row">${toggles.join('')}</hud-stack></hud-toggle-group></form>`);
    const { get, stage } = mounted;
    const on = () => [...stage.querySelectorAll('hud-toggle')].filter(({ checked }) => checked);
    return {
      ...mounted,
      state: () => [
        get('g').value,
        on()
          .map(({ id }) => id)
          .join(),
      ],
    };
  }

  it('keeps one toggle on, at any depth, and tells only of a new choice', async () => {
    const { get, state } = await mountGroup('', { a: 'checked' });
    const heard = record(get('g'), 'change', ({ target }) => [target.id, ...state()]);
    expect(state()).to.eql(['0', 'a']);
    await mouse.click(centerOf(get('b')));
    await mouse.click(centerOf(get('b')));
    await keyboard.press('ArrowDown');
    await keyboard.press('Space');
    expect(heard).to.eql([
      ['b', '1', 'b'],
      ['c', '2', 'c'],
    ]);
  });

  it('is one stop for Tab: the toggle with focus, else the checked one, else the first', async () => {
    const { stage, get } = await mountGroup('value="1"');
    const after = addToPage('<button id="after">After</button>');
    const visit = async (keys) => {
      const visited = [];
      for (const key of keys.split(' ')) {
        await stage.settled;
        await keyboard.press(key);
        visited.push(document.activeElement.id);
      }
      return visited.join(' ');
    };
    after.focus();
    expect(await visit('Shift+Tab ArrowUp Tab Shift+Tab Tab')).to.equal('b a after b after');
    get('g').value = '2';
    expect(await visit('Shift+Tab Tab')).to.equal('c after');
    get('c').disabled = true;
    expect(await visit('Shift+Tab Tab')).to.equal('a after');
    get('a').hidden = true;
    expect(await visit('Shift+Tab Tab')).to.equal('b after');
    get('scene').insertAdjacentHTML('afterbegin', '<hud-button id="first" x="200">X</hud-button>');
    get('a').hidden = false;
    expect(await visit('Shift+Tab ArrowDown Shift+Tab Tab Tab')).to.equal('a b first a after');
  });

  it('is a radio group to a screen reader', async () => {
    await mountGroup('value="1"');
    expect(await described('radiogroup', 'radio')).to.eql([
      ['radiogroup', 'Mode', undefined],
      ['radio', 'a', false],
      ['radio', 'b', true],
      ['radio', 'c', false],
    ]);
  });

  it('follows an assignment to either side, without events', async () => {
    const { get, state } = await mountGroup();
    const heard = record(get('g'), 'input change');
    const steps = [
      ['g', { value: '2' }],
      ['a', { checked: true }],
      ['a', { checked: false }],
      ['b', { checked: true }],
      ['g', { value: 'none' }],
    ];
    const states = steps.map(([id, values]) => Object.assign(get(id), values) && state());
    expect(states).to.eql([
      ['2', 'c'],
      ['0', 'a'],
      ['', ''],
      ['1', 'b'],
      ['none', ''],
    ]);
    expect(heard).to.eql([]);
  });

  it('takes its own value over `checked`, and else the last that is checked', async () => {
    expect((await mountGroup('value="1"', { c: 'checked' })).state()).to.eql(['1', 'b']);
    expect((await mountGroup('', { a: 'checked', c: 'checked' })).state()).to.eql(['2', 'c']);
  });

  it('checks a toggle that comes late, and frees one that leaves', async () => {
    const { stage, get, state } = await mountGroup('value="Late"');
    get('row').insertAdjacentHTML('beforeend', '<hud-toggle id="d">Late</hud-toggle>');
    await stage.settled;
    expect(state()).to.eql(['Late', 'd']);
    get('scene').append(get('d'));
    get('a').click();
    await stage.settled;
    expect([state(), get('d').role]).to.eql([['0', 'a,d'], 'checkbox']);
  });

  it('keeps its choice while toggles arrive before their text, as from the parser', async () => {
    const { stage, get } = await mountScene('<hud-toggle-group id="g"></hud-toggle-group>');
    for (const text of ['Red', 'Blue']) {
      const toggle = Object.assign(document.createElement('hud-toggle'), {
        checked: text === 'Red',
      });
      get('g').appendChild(toggle).append(text);
    }
    await stage.settled;
    expect([get('g').value, get('g').firstChild.checked]).to.eql(['Red', true]);
  });

  it('leaves the toggles of a group inside it alone', async () => {
    const { get, state } = await mountGroup('value="0"');
    get('row').insertAdjacentHTML(
      'beforeend',
      '<hud-toggle-group><hud-toggle id="d"></hud-toggle></hud-toggle-group>',
    );
    get('d').click();
    expect(state()).to.eql(['0', 'a,d']);
  });

  it("writes to its store in the store's own type", async () => {
    const { stage, get, state } = await mountGroup();
    const store = new DataStore({ level: 1 });
    stage.stores.set('Game', store);
    get('g').bindValue = 'Game:level';
    await stage.settled;
    expect(state()).to.eql(['1', 'b']);
    get('c').click();
    expect(store.get('level')).to.equal(2);
  });

  it('writes false to the store of the toggle that it unchecks', async () => {
    const { stage, get } = await mountGroup();
    const store = new DataStore({ a: true, b: false });
    stage.stores.set('Game', store);
    for (const id of ['a', 'b']) get(id).bindChecked = `Game:${id}`;
    get('b').click();
    expect([store.get('a'), store.get('b')]).to.eql([false, true]);
  });

  it('submits its choice, and resets to what was written', async () => {
    for (const [own, marks] of [
      ['value="1"', {}],
      ['', { b: 'checked' }],
    ]) {
      const { stage, get, state } = await mountGroup(`name="mode" ${own}`, marks);
      get('c').click();
      expect([...new FormData(get('f'))]).to.eql([['mode', '2']]);
      get('f').reset();
      expect(state()).to.eql(['1', 'b']);
      stage.remove();
    }
  });

  it('focuses its first enabled toggle when it is required and has no choice', async () => {
    const { stage, get } = await mountGroup('required', { a: 'disabled' });
    expect([get('f').reportValidity(), stage.focusOf(0)?.id]).to.eql([false, 'b']);
    get('b').click();
    expect(get('f').checkValidity()).to.equal(true);
  });
});
