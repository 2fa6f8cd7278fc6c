import { expect } from 'chai';
import { keyboard, mountScene, unmountStages } from '../../src/addons/testing/index.js';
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
