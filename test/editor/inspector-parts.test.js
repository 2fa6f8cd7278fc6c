import { expect } from 'chai';
import '../../src/addons/i18n/index.js';
import { until } from '../support/scenario.js';
import { useLargeWindow } from './hands.js';
import { openPanels } from './panel-user.js';

const scene = (markup) => `<hud-scene>\n  ${markup}\n</hud-scene>\n`;
const sampleData = {
  Net: {
    servers: [
      { name: 'Alpha', ping: 20 },
      { name: 'Beta', ping: 45 },
    ],
  },
};
const CARD = `<template id="card">
    <hud-label id="who" bind-text="Params:name"></hud-label>
  </template>`;

async function inspect(source, name) {
  const user = await openPanels(source, { sampleData });
  await user.select(name);
  return { ...user, press: (label) => user.click(user.find('button', label)) };
}

const wordsIn = (element) =>
  [...element.querySelectorAll('hud-label')].map(({ lines }) => lines[0]);

describe("a widget's parts in the editor's inspector", function () {
  this.timeout(60_000);
  useLargeWindow();

  for (const [tag, part, noun] of [
    ['hud-select', 'hud-option', 'Option'],
    ['hud-tabs', 'hud-tab', 'Tab'],
    ['hud-menu', 'hud-menu-item', 'Menu item'],
  ]) {
    it(`adds, words, reorders and removes each ${part}`, async () => {
      const holding = (...parts) =>
        scene(`<${tag} id="it" aria-label="It">\n    ${parts.join('\n    ')}\n  </${tag}>`);
      const user = await inspect(holding(`<${part}>One</${part}>`), 'it');
      const { editor, find, fill, press, selected } = user;
      await press(`Add ${noun.toLowerCase()}`);
      expect(find('field', 'Content', find('group', `${noun} 1`)).value).to.equal('One');
      await fill('Content', 'First', find('group', `${noun} 1`));
      await fill('Text', 'Second', find('group', `${noun} 2`));
      await press(`Move ${noun} 2 up`);
      const [first, second] = [`<${part}>First</${part}>`, `<${part} text="Second"></${part}>`];
      expect(editor.source).to.equal(holding(second, first));
      await press(`Remove ${noun} 1`);
      expect(editor.source).to.equal(holding(first));
      await press('Show all its properties');
      expect(selected()).to.eql([part]);
    });
  }

  for (const tag of ['hud-list', 'hud-repeat']) {
    it(`gives a ${tag} a row template that shows its first field`, async () => {
      const source = scene(`<${tag} id="it" bind-items="Net:servers"></${tag}>`);
      const { press, live, selected } = await inspect(source, 'it');
      await press('Add row template');
      expect(wordsIn(live('it'))).to.eql(['Alpha', 'Beta']);
      await press('Edit row template');
      expect(selected()).to.eql(['hud-label']);
    });
  }

  it('gives a column a cell template that shows what it showed, where it showed it', async () => {
    const source = scene(`<hud-list id="list" width="400" bind-items="Net:servers">
    <hud-column id="ping" field="ping" format="number:1" text-align="end"></hud-column>
  </hud-list>`);
    const { press, live } = await inspect(source, 'ping');
    const end = () => live('list').querySelector('hud-label').getBoundingClientRect().right;
    const before = end();
    await press('Add cell template');
    expect(wordsIn(live('list'))).to.eql(['20.0', '45.0']);
    expect(end()).to.be.closeTo(before, 1);
  });

  it("leads from an instance to its prefab, and offers the instance's Params", async () => {
    const data = '{"name": "Wren", "level": 7}';
    const source = scene(`${CARD}
  <hud-instance id="one" template="card" data='${data}'></hud-instance>`);
    const { press, selected, names, find, click, live } = await inspect(source, 'one');
    await press('Bind X');
    expect(names('option')).to.include('Net:servers').and.not.include('Params:name');
    await press('Cancel');
    await press('Edit prefab');
    expect(selected()).to.eql(['who']);
    await press('Bind Text');
    expect(names('option').slice(0, 2)).to.eql(['Params:name', 'Params:level']);
    await click(find('option', 'Params:level'));
    await press('Bind');
    expect(wordsIn(live('one'))).to.eql(['7']);
  });

  it("opens a prefab's own file, which outranks a template", async () => {
    const url = new URL('card.html', import.meta.url).href;
    const source = scene(
      `${CARD}<hud-instance template="card" src="${url}" id="one"></hud-instance>`,
    );
    const { session, press, written } = await inspect(source, 'one');
    await press('Open prefab');
    await until(() => session.file.url === url);
    expect(written('who', 'text')).to.equal('Wren');
  });

  it("opens a prefab's file at the size of the instance that led there", async () => {
    const url = new URL('tile.html', import.meta.url).href;
    const source = scene(
      `<hud-instance src="${url}" id="one" width="25%" height="90"></hud-instance>`,
    );
    const { preview, session, press, live } = await inspect(source, 'one');
    await press('Open prefab');
    await until(() => session.file.url === url);
    await preview.stage.settled;
    expect(live('back').bounds).to.include({ width: 320, height: 90 });
  });

  for (const [where, source] of [
    ['with no instance', scene(CARD)],
    ['in a file of its own', '<hud-label id="who" markup="Hail, <Params:name>."></hud-label>'],
  ]) {
    it(`offers the Params that a prefab ${where} already reads`, async () => {
      const { press, names } = await inspect(source, 'who');
      await press('Bind Text');
      expect(names('option').filter((name) => name.startsWith('Params'))).to.eql(['Params:name']);
    });
  }

  it('lists a message that needs arguments, without blaming the scene for it', async () => {
    const source =
      scene(`<hud-strings locale="en" data='{"en": {"hail": "Hail, {{name}}."}}'></hud-strings>
  <hud-label id="it"></hud-label>`);
    const { editor, press, names } = await inspect(source, 'it');
    await press('Bind Text');
    expect(names('option')).to.include('Strings:hail');
    expect(editor.workbench.problems.all.map(({ message }) => message)).to.eql([]);
  });

  it('refuses a binding that is none, as a new attribute', async () => {
    const source = scene('<hud-label id="it"></hud-label>');
    const { editor, press, fill, names } = await inspect(source, 'it');
    await press('Other attributes');
    await fill('New attribute', 'bind-aria-description=not a binding');
    expect([names('alert').length, editor.source]).to.eql([1, source]);
  });
});
