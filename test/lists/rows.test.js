import { expect } from 'chai';
import { html } from 'lit';
import { accessibilityTree, keyboard, mouse } from '../../src/addons/testing/index.js';
import { ListSelection } from '../../src/core/list/list-selection.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';
import { mountList as mountRows, people, rowsOf } from './support.js';

const NAME = '<template><hud-label markup="<Row:index> <Item:name>"></hud-label></template>';

const mountList = (attributes, content = NAME, ...rest) => mountRows(attributes, content, ...rest);

describe('a list', () => {
  cleanUpAfterEach();

  it('makes only the rows in view, and asks only for their items, of a million', async () => {
    const asked = new Set();
    const items = { length: 1_000_000, at: (index) => asked.add(index) && { name: `n${index}` } };
    const { stage, list, texts } = await mountList('', NAME, items);
    list.scrollToIndex(999_999);
    await stage.settled;
    expect(texts().length).to.equal(6);
    expect(texts().at(-1)).to.equal('999999 n999999');
    expect(asked.size).to.equal(12);
    expect(list.querySelector('[aria-posinset="1000000"]').getBoundingClientRect().y).to.equal(80);
  });

  it('recycles the same elements as it scrolls either way, and keeps them in order', async () => {
    const { stage, list, texts } = await mountList('');
    const labels = new Set(list.querySelectorAll('hud-label'));
    for (const scrollY of [12, 24, 70, 45, 5000, 4950, 0]) {
      list.scrollY = scrollY;
      stage.tick(16);
      const first = Math.floor(scrollY / 20);
      expect(texts()).to.eql(
        Array.from({ length: 6 }, (_, row) => `${first + row} Pilot ${first + row}`),
      );
    }
    expect([...list.querySelectorAll('hud-label')].filter((label) => !labels.has(label))).to.eql(
      [],
    );
  });

  it('keeps spare rows only while it has items that could use them', async () => {
    const { stage, list } = await mountList('');
    const first = new Set(rowsOf(list));
    const countReusedAfter = async (...changes) => {
      for (const change of changes) {
        Object.assign(list, change);
        await stage.settled;
      }
      return rowsOf(list).filter((row) => first.has(row)).length;
    };
    expect(await countReusedAfter({ height: 20 }, { height: 100 })).to.equal(6);
    expect(await countReusedAfter({ items: people(2) }, { items: people(1000) })).to.equal(2);
  });

  it('paints only the row that is new when it scrolls by one', async () => {
    const { stage, list } = await mountList('');
    list.scrollY = 20;
    stage.tick(16);
    // The list, for its scrollbar, and the new row's label.
    expect(stage.stats.paints).to.equal(2);
  });

  it('shows plain items as text, and never as markup', async () => {
    const { texts, errors } = await mountList(`items='["<Styles:title>Bob", 7]'`, '', null);
    expect([texts(), errors]).to.eql([['<Styles:title>Bob', '7'], []]);
  });

  it('takes its rows from renderRow', async () => {
    const { stage, list, texts } = await mountList('');
    list.renderRow = (item, index) => html`<hud-label .text=${`${item.id}/${index}`}></hud-label>`;
    list.scrollY = 200;
    await stage.settled;
    expect(texts()[0]).to.equal('p10/10');
  });

  it('takes a template that a framework filled with children', async () => {
    const { stage, list, texts, errors } = await mountList('', '', null);
    const template = document.createElement('template');
    template.append(Object.assign(document.createElement('hud-label'), { bindText: 'Item:name' }));
    list.append(template);
    list.items = people(9);
    await stage.settled;
    expect([list.querySelector('[role=option] hud-label').lines, errors]).to.eql([['Pilot 0'], []]);
    expect(texts().length).to.equal(6);
  });

  it("keeps what a framework gave a template's children as properties", async () => {
    const { stage, list, texts } = await mountList('initial-focus', '<template></template>', null);
    const label = Object.assign(document.createElement('hud-label'), {
      x: 30,
      markup: '<Item:id>!',
    });
    list.firstElementChild.append(label);
    list.items = [{ id: 'a' }, { id: 'b' }];
    await stage.settled;
    expect([texts(), list.querySelector('[role=option] hud-label').x]).to.eql([['a!', 'b!'], 30]);
    await keyboard.type('b');
    expect(list.selected).to.eql([1]);
  });

  for (const [holder, wrap] of Object.entries({
    list: (template) => template,
    column: (template) => `<hud-column>${template}</hud-column>`,
  })) {
    it(`follows edits to the template of a ${holder}, from an empty one on`, async () => {
      const { stage, list, shown } = await mountList('', wrap('<template></template>'));
      const template = list.querySelector('template');
      template.innerHTML = '<hud-label markup="<Item:id>"></hud-label>';
      expect(shown()[0][0]).to.equal('p0');
      template.content.firstChild.setAttribute('markup', '<Item:name>?');
      expect(shown()[0][0]).to.equal('Pilot 0?');
      const label = list.querySelector('hud-list-row hud-label');
      list.refresh();
      await stage.settled;
      expect(label.isConnected).to.equal(true);
    });
  }

  it('shows the name of an object without a template, and says so if it has none', async () => {
    const items = [{ name: 'Ada' }, 'Brin', { title: 'Cato' }, { id: 1 }, { id: 2 }];
    const { texts, errors } = await mountList('', '', items);
    expect(texts()).to.eql(['Ada', 'Brin', 'Cato', '', '']);
    expect(errors.map(({ message }) => /^<hud-list.*<template>/.test(message))).to.eql([true]);
  });

  it('survives its items being changed in place, shortened and emptied in mid-scroll', async () => {
    const { stage, list, texts, errors } = await mountList('scroll-y="0"');
    list.scrollY = 5000;
    list.items[250].name = 'Ace';
    list.refresh();
    await stage.settled;
    expect(texts()[0]).to.equal('250 Ace');
    list.items = people(7);
    await stage.settled;
    expect([list.scrollY, texts().at(-1)]).to.eql([40, '6 Pilot 6']);
    list.items = [];
    await stage.settled;
    expect([texts(), errors]).to.eql([[], []]);
  });

  it('reports a mistake in its template, or a presenter that throws, once', async () => {
    const { stage, list, errors } = await mountList(
      '',
      '<template><hud-label width="wide"></hud-label></template>',
    );
    list.renderRow = (item) => item.missing.name;
    await stage.settled;
    expect(errors.map((error) => error.code)).to.eql(['invalid-value', 'callback-failed']);
  });

  it('selects by click and by key, and activates by Enter', async () => {
    const { list } = await mountList('item-key="id"');
    const events = record(
      list,
      'change hud-activate',
      (event) => event.key ?? list.selected.join(),
    );
    await mouse.click({ x: 100, y: 30 });
    await keyboard.press('ArrowDown');
    await keyboard.press('End');
    await keyboard.press('Enter');
    expect([events, list.scrollY]).to.eql([['p1', 'p2', 'p999', 'p999'], 19_900]);
  });

  it('activates a row for two quick clicks on it, and no others', () => {
    const activated = [];
    const selection = new ListSelection({
      mode: () => 'single',
      entryAt: (index) => ({ index, key: index }),
      selected: () => [],
      select: () => undefined,
      cursorMoved: () => undefined,
      activate: ({ index }) => activated.push(index),
    });
    const clicks = [
      [1, 0],
      [2, 100],
      [2, 900],
      [2, 1100],
      [2, 1200],
    ];
    for (const [index, time] of clicks) selection.clicked({ index, key: index }, 0, time);
    expect(activated).to.eql([2]);
  });

  it('toggles rows when several may be selected', async () => {
    const { list } = await mountList('selection="multiple" selected="[3]"');
    for (const y of [10, 70]) await mouse.click({ x: 100, y });
    await keyboard.press('ArrowUp');
    await keyboard.press('Space');
    expect(list.selected).to.eql([0, 2]);
  });

  it('lets focus out at its ends', async () => {
    const { stage, get } = await mountList(
      '',
      NAME,
      people(2),
      '<hud-button id="below" y="200"></hud-button>',
    );
    get('list').focus();
    for (let push = 0; push < 3; push++) await keyboard.press('ArrowDown');
    expect([get('list').selected, stage.focusOf(0)]).to.eql([[1], get('below')]);
  });

  it('walks focus through the buttons of its rows, beyond those in view and back', async () => {
    const { stage, list } = await mountList(
      'selection="none"',
      '<template><hud-button width="100" height="20" bind-text="Item:name"></hud-button></template>',
    );
    list.querySelector('hud-button').focus();
    for (let push = 0; push < 12; push++) await keyboard.press('ArrowDown');
    expect(stage.focusOf(0).text).to.equal('Pilot 12');
    for (let push = 0; push < 10; push++) await keyboard.press('ArrowUp');
    expect(stage.focusOf(0).stores.get('Row').get('index')).to.equal(2);
    expect(document.activeElement).to.equal(stage.focusOf(0));
  });

  it("writes a row's edit back to the store of its items, and resolves ids within the row", async () => {
    const { list } = await mountList(
      'bind-items="Game:players"',
      `<template><hud-label id="tag" x="100" bind-text="Item:hp"></hud-label>
        <hud-slider width="100" height="20" dock-right="tag.left" bind-value="Item:hp"></hud-slider></template>`,
      null,
      `<hud-store name="Game" data='{"players": [{"hp": 1}, {"hp": 2}]}'></hud-store>`,
    );
    await mouse.click({ x: 70, y: 30 });
    expect(list.stores.get('Game').get('players')).to.eql([{ hp: 1 }, { hp: 70 }]);
  });

  it('tells a screen reader its options, their places and which is selected', async () => {
    const { stage, list } = await mountList('aria-label="Pilots" selected="[51]"');
    list.scrollY = 1000;
    await stage.settled;
    const tree = await accessibilityTree();
    expect(tree.find((node) => node.role === 'listbox').name).to.equal('Pilots');
    const options = tree.filter((node) => node.role === 'option').slice(0, 2);
    expect(options.map(({ name, selected }) => [name, selected])).to.eql([
      ['50 Pilot 50', false],
      ['51 Pilot 51', true],
    ]);
    expect(list.querySelector('[role=option]')).to.include({
      ariaPosInSet: '51',
      ariaSetSize: '1000',
    });
  });
});
