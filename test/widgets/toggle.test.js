import { expect } from 'chai';
import {
  accessibilityTree,
  centerOf,
  connectPad,
  countDifferences,
  disconnectPads,
  keyboard,
  mountScene,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import {
  addToPage,
  BLUE,
  cleanUpAfterEach,
  GREEN,
  listen,
  RED,
  record,
} from '../support/scenario.js';

const skin = (styles) => `<hud-skin data='${JSON.stringify({ styles })}'></hud-skin>`;
const described = async (...roles) =>
  (await accessibilityTree())
    .filter(({ role }) => roles.includes(role))
    .map(({ role, name, checked }) => [role, name.trim(), checked]);

describe('a toggle', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it('says its new state as soon as it is clicked, before any frame', async () => {
    const { get } = await mountScene(`<hud-toggle-group><hud-stack>
      <hud-toggle id="red" checked>Red</hud-toggle><hud-toggle id="blue">Blue</hud-toggle>
    </hud-stack></hud-toggle-group>`);
    await mouse.click(centerOf(get('blue')));
    expect([get('red').ariaChecked, get('blue').ariaChecked]).to.eql(['false', 'true']);
    get('red').focus();
    await keyboard.press('Space');
    expect([get('red').ariaChecked, get('blue').ariaChecked]).to.eql(['true', 'false']);
  });

  it('flips once for a mouse, a finger, Space, a pad and click()', async () => {
    const { stage, get } = await mountScene('<hud-toggle id="t">Music</hud-toggle>');
    const heard = record(stage, 'input change', ({ type, target }) => `${type} ${target.checked}`);
    await mouse.click(centerOf(get('t')));
    await touch.tap(centerOf(get('t')));
    await keyboard.press('Space');
    const pad = connectPad();
    stage.tick(16);
    pad.tap(0, stage);
    get('t').click();
    const states = [true, false, true, false, true];
    expect(heard).to.eql(states.flatMap((state) => [`input ${state}`, `change ${state}`]));
  });

  it('fires nothing for an assignment, and ignores clicks while disabled', async () => {
    const { stage, get } = await mountScene('<hud-toggle id="t" disabled>Music</hud-toggle>');
    const heard = record(stage, 'click input change');
    get('t').checked = true;
    await mouse.click(centerOf(get('t')));
    get('t').click();
    expect([heard, get('t').checked]).to.eql([[], true]);
  });

  it("shows a click's listeners the new state, and goes back if they cancel, as a checkbox does", async () => {
    const { get } = await mountScene(
      '<hud-toggle id="t"></hud-toggle><input id="n" type="checkbox">',
    );
    const trace = (box) => {
      const heard = record(box, 'click input change', ({ type }) => `${type} ${box.checked}`);
      box.click();
      listen(box, 'click', (click) => click.preventDefault());
      box.click();
      return [...heard, box.checked];
    };
    expect(trace(get('t'))).to.eql(trace(get('n')));
  });

  it('does not flip for a button inside it', async () => {
    const { get } = await mountScene(
      '<hud-toggle id="t" width="300">Music<hud-button id="b" x="200">?</hud-button></hud-toggle>',
    );
    await mouse.click(centerOf(get('b')));
    expect(get('t').checked).to.equal(false);
  });

  it('follows its store and writes back, also through a negation', async () => {
    const { stage, get } = await mountScene('<hud-toggle id="t"></hud-toggle>');
    const store = new DataStore({ muted: false });
    stage.stores.set('Settings', store);
    get('t').bindChecked = '!Settings:muted';
    get('t').click();
    expect([store.get('muted'), get('t').checked]).to.eql([true, false]);
    store.set('muted', false);
    await stage.settled;
    expect(get('t').ariaChecked).to.equal('true');
  });

  it('is a checkbox or a switch to a screen reader, named by its caption alone', async () => {
    await mountScene(`<hud-toggle checked>Music<hud-label slot="check" text="x"></hud-label></hud-toggle>
      <hud-toggle y="40" variant="switch" text="Rumble"></hud-toggle>`);
    expect(await described('checkbox', 'switch')).to.eql([
      ['checkbox', 'Music', true],
      ['switch', 'Rumble', false],
    ]);
  });

  it('takes its on-look and its check mark while it is checked', async () => {
    const toggle = {
      background: 'blue',
      states: { checked: { background: 'red' } },
      pieces: { check: { background: 'lime' } },
    };
    const { stage, get } = await mountScene(
      `${skin({ toggle })}<hud-toggle id="t" width="100"></hud-toggle>`,
    );
    expect(await pixelAt(stage, 70, 16)).to.eql(BLUE);
    expect(await pixelAt(stage, 16, 16)).to.not.eql(GREEN);
    get('t').checked = true;
    expect([await pixelAt(stage, 70, 16), await pixelAt(stage, 16, 16)]).to.eql([RED, GREEN]);
  });

  for (const [dir, x] of [
    ['ltr', 16],
    ['rtl', 184],
  ]) {
    it(`shows a slotted check on its box only while it is checked, under ${dir}`, async () => {
      const { stage, get } = await mountScene(`<hud-toggle id="t" dir="${dir}" width="200">Music
        <hud-panel slot="check" width="10" height="10" radius="0" background="red"></hud-panel></hud-toggle>`);
      const { height } = get('t').bounds;
      expect(await pixelAt(stage, x, 16)).to.not.eql(RED);
      await mouse.click({ x, y: 16 });
      await mouse.move({ x: 300, y: 200 });
      expect([await pixelAt(stage, x - 4, 12), await pixelAt(stage, x + 4, 20)]).to.eql([RED, RED]);
      expect(get('t').bounds.height).to.equal(height);
    });
  }

  for (const name of ['default', 'light', 'pixel', 'high-contrast']) {
    it(`shows whether it is on, in each variant of the ${name} skin, even when disabled`, async () => {
      const { stage, get, errors } = await mountScene(
        `<hud-skin data='{"extends": "${name}"}'></hud-skin><hud-toggle id="t">On</hud-toggle>`,
      );
      const picture = async (settings) => {
        Object.assign(get('t'), settings);
        await stage.settled;
        return stage.snapshot();
      };
      for (const variant of ['check', 'switch', 'button']) {
        for (const disabled of [false, true]) {
          const off = await picture({ variant, disabled, checked: false });
          const on = await picture({ checked: true });
          expect(countDifferences(off, on), `${variant} ${disabled}`).to.be.above(30);
        }
      }
      expect(errors).to.eql([]);
    });
  }

  it('submits its value only while it is on, must be on if required, and resets', async () => {
    const { get } = await mountScene(`<form id="f"><hud-toggle id="a" name="a" checked></hud-toggle>
      <hud-toggle id="b" name="b" value="yes" required></hud-toggle></form>`);
    const state = () => [Object.fromEntries(new FormData(get('f'))), get('f').checkValidity()];
    expect(state()).to.eql([{ a: 'on' }, false]);
    get('a').click();
    get('b').click();
    expect(state()).to.eql([{ b: 'yes' }, true]);
    get('f').reset();
    expect(state()).to.eql([{ a: 'on' }, false]);
  });
});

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
