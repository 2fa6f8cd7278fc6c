import { expect } from 'chai';
import {
  centerOf,
  keyboard,
  mountScene,
  mouse,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';

/** Plays on a stage, and gives a new one of the same markup with the state of the first. */
async function afterReload(markup, play) {
  const old = await mountScene(markup);
  await play(old);
  const text = JSON.stringify(old.stage.saveState());
  unmountStages();
  const next = await mountScene(markup);
  next.stage.restoreState(text);
  await next.stage.settled;
  expect(next.errors).to.eql([]);
  return { ...next, text };
}

const valuesIn = (text) =>
  Object.values(JSON.parse(text).widgets).flatMap(({ values }) => values ?? []);

async function type(field, text) {
  field.focus();
  await keyboard.type(text);
}

describe('the saved state of', () => {
  cleanUpAfterEach();

  it('toggles is whether they are checked', async () => {
    const { get } = await afterReload(
      '<hud-toggle id="on" checked></hud-toggle><hud-toggle id="off" y="50"></hud-toggle>',
      ({ get }) => [get('on').click(), get('off').click()],
    );
    expect([get('on').checked, get('off').checked]).to.eql([false, true]);
  });

  for (const [how, group, first] of [
    ['its value', 'value="a"', ''],
    ['a toggle', '', 'checked'],
  ]) {
    it(`a radio set that starts from ${how} is its choice, and can be gone back to`, async () => {
      let start;
      const { stage, get } = await afterReload(
        `<hud-toggle-group id="g" ${group}><hud-toggle id="a" value="a" ${first}></hud-toggle><hud-toggle id="b" value="b"></hud-toggle></hud-toggle-group>`,
        ({ stage, get }) => [(start = stage.saveState()), get('b').click()],
      );
      const choice = () => [get('g').value, get('a').checked, get('b').checked];
      expect(choice()).to.eql(['b', false, true]);
      stage.restoreState(start);
      expect(choice()).to.eql(['a', true, false]);
    });
  }

  it('a text input is what was typed', async () => {
    const { get } = await afterReload('<hud-text-input id="t"></hud-text-input>', ({ get }) =>
      type(get('t'), 'Ada <3'),
    );
    expect(get('t').value).to.equal('Ada <3');
  });

  const OPTIONS = '<hud-option value="a">A</hud-option><hud-option value="b">B</hud-option>';
  const TABS =
    '<hud-tab value="a" text="A"></hud-tab><hud-tab id="page" value="b" text="B"></hud-tab>';
  for (const [name, markup, keys] of [
    ['a dropdown', `<hud-select id="c">${OPTIONS}</hud-select>`, ['Enter', 'ArrowDown', 'Enter']],
    ['a stepper', `<hud-select id="c" variant="stepper">${OPTIONS}</hud-select>`, ['ArrowRight']],
    [
      'a select of items',
      `<hud-select id="c" items='["a", "b"]'></hud-select>`,
      ['Enter', 'ArrowDown', 'Enter'],
    ],
    ['tabs', `<hud-tabs id="c" width="300" height="200">${TABS}</hud-tabs>`, ['KeyE']],
  ]) {
    it(`${name} is the choice and no more, and can be gone back to`, async () => {
      let start;
      const { stage, get, text } = await afterReload(markup, async ({ stage, get }) => {
        start = stage.saveState();
        get('c').focus();
        for (const key of keys) await keyboard.press(key);
      });
      expect([get('c').value, valuesIn(text)]).to.eql(['b', [{ value: 'b' }]]);
      stage.restoreState(start);
      expect(get('c').value).to.equal('a');
    });
  }

  it('a list is the sort and the selection that the player made', async () => {
    const { stage, get } = await afterReload(
      `<hud-list id="l" width="300" height="200" item-key="n" selection="multiple" items='[{"n": 2}, {"n": 3}, {"n": 1}]'>
        <hud-column id="n" field="n" text="N" sortable></hud-column></hud-list>`,
      async ({ stage, get }) => {
        await mouse.click(centerOf(get('n')));
        await stage.settled;
        await mouse.click({ x: 100, y: get('n').bounds.height + 10 });
      },
    );
    expect([get('l').sort, get('l').selected]).to.eql(['n', [1]]);
    expect(valuesIn(JSON.stringify(stage.saveState()))).to.eql([{ sort: 'n', selected: [1] }]);
  });

  for (const [place, wrap] of [
    ['a scene', (menu) => menu],
    ['the stage', (menu) => `</hud-scene>${menu}<hud-scene passive>`],
  ]) {
    it(`a menu in ${place} is its check marks and no more`, async () => {
      const menu = `<hud-menu id="m"><hud-menu-item id="grid" text="Grid" checked></hud-menu-item>
        <hud-menu-item id="more" text="More"><hud-menu-item text="Snap"></hud-menu-item></hud-menu-item></hud-menu>`;
      const { get, text } = await afterReload(
        `<hud-button id="b" command="show" commandfor="m">View</hud-button>${wrap(menu)}`,
        async ({ stage, get }) => {
          get('b').focus();
          for (const key of ['Enter', 'Enter', 'Enter', 'ArrowDown', 'ArrowRight']) {
            await keyboard.press(key);
            await stage.settled;
          }
          expect(get('more').ariaExpanded).to.equal('true');
          if (place === 'the stage') get('m').close();
        },
      );
      expect([get('grid').checked, valuesIn(text)]).to.eql([false, [{ checked: false }]]);
    });
  }

  const PASSWORDS = {
    'a password': ['type="password"'],
    'a bound password': ['type="PASSWORD" bind-value="Login:secret"'],
    'a password that is revealed': ['type="password"', (field) => (field.type = 'text')],
    'a password whose attribute is changed': [
      'type="password"',
      (field) => field.setAttribute('type', 'text'),
    ],
    'a field that code made a password': ['', (field) => (field.type = 'password')],
    'a field whose type is bound': ['bind-type="Login:type"'],
  };
  for (const [name, [attributes, change]] of Object.entries(PASSWORDS)) {
    it(`${name} is nothing`, async () => {
      const { get, text } = await afterReload(
        `<hud-store name="Login" data='{"type": "text"}'></hud-store><hud-text-input id="t" ${attributes}></hud-text-input>`,
        async ({ stage, get }) => {
          await type(get('t'), 'hunter2');
          change?.(get('t'));
          stage.restoreState(stage.saveState());
          expect(get('t').value).to.equal('hunter2');
        },
      );
      expect([text.includes('hunter2'), get('t').value]).to.eql([false, '']);
    });
  }
});
