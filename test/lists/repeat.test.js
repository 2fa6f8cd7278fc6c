import { expect } from 'chai';
import { html } from 'lit';
import { keyboard, mountScene, mouse } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { people, randomFrom } from './support.js';

const BUTTON = '<hud-button height="20" markup="<Row:index> <Item:name>"></hud-button>';

async function mountRepeat(attributes, row = BUTTON, items = people(3), parent = 'hud-stack') {
  const mounted = await mountScene(`<${parent} columns="50 50" width="100">
    <hud-repeat id="repeat" ${attributes}>${row && `<template>${row}</template>`}</hud-repeat>
    <hud-panel id="after" height="5"></hud-panel></${parent}>
    <hud-store name="Game" data='{"rows": [{"hp": 1}, {"hp": 2}]}'></hud-store>`);
  const repeat = mounted.get('repeat');
  if (items) repeat.items = items;
  await mounted.stage.settled;
  const widgets = () => {
    mounted.stage.tick(0);
    return [...repeat.querySelectorAll('hud-button, hud-label')];
  };
  const shown = () => widgets().map(({ lines, bounds }) => `${lines} @${bounds.y}`);
  return { ...mounted, repeat, widgets, shown };
}

describe('a repeat', () => {
  cleanUpAfterEach();

  it("puts its rows among its parent's children, with their boxes over them", async () => {
    const { get, shown, widgets } = await mountRepeat('');
    expect(shown()).to.eql(['0 Pilot 0 @0', '1 Pilot 1 @20', '2 Pilot 2 @40']);
    expect([get('after').bounds.y, widgets()[2].getBoundingClientRect().y]).to.eql([60, 40]);
  });

  it('gives a grid each widget of a row as a cell', async () => {
    const { widgets } = await mountRepeat('', BUTTON + BUTTON, people(2), 'hud-grid');
    expect(widgets().map(({ bounds: { x, y } }) => `${x},${y}`)).to.eql([
      '0,0',
      '50,0',
      '0,20',
      '50,20',
    ]);
  });

  for (const attributes of ['item-key="id"', '']) {
    it(`keeps each item's widgets through any change of order, ${attributes ? 'by key' : 'by identity'}`, async () => {
      const all = people(12);
      const { repeat, widgets, shown } = await mountRepeat(attributes, BUTTON, all);
      const random = randomFrom(3);
      for (let round = 0; round < 20; round++) {
        const before = new Map(widgets().map((widget, at) => [repeat.items[at].id, widget]));
        const ranked = all.filter(() => random(4) > 0).map((item) => [random(99), item]);
        const items = ranked
          .sort(([a], [b]) => a - b)
          .map(([, item]) => (attributes ? { ...item } : item));
        repeat.items = items;
        expect(shown()).to.eql(items.map(({ name }, at) => `${at} ${name} @${at * 20}`));
        const remade = widgets().filter(
          (widget, at) => (before.get(items[at].id) ?? widget) !== widget,
        );
        expect(remade).to.eql([]);
      }
    });
  }

  it('keeps focus on its item, and passes it on when that goes', async () => {
    const { stage, repeat, widgets } = await mountRepeat('item-key="id"');
    widgets()[0].focus();
    repeat.items = [1, 0, 2].map((at) => repeat.items[at]);
    await keyboard.press('ArrowUp');
    expect(stage.focusOf(0).lines).to.eql(['0 Pilot 1']);
    repeat.items = repeat.items.slice(1);
    await stage.settled;
    expect(document.activeElement.lines).to.eql(['0 Pilot 0']);
  });

  it("writes a row's edit back to its store", async () => {
    const slider = '<hud-slider height="20" bind-value="Item:hp"></hud-slider>';
    const { repeat } = await mountRepeat('bind-items="Game:rows"', slider, null);
    await mouse.drag({ x: 20, y: 30 }, { x: 150, y: 30 });
    expect(repeat.stores.get('Game').get('rows')).to.eql([{ hp: 1 }, { hp: 100 }]);
  });

  it('nests, with the nearest Item', async () => {
    const inner = '<hud-repeat bind-items="Item:gems"></hud-repeat>';
    const { widgets } = await mountRepeat('', inner, [{ gems: ['<b>', 'b'] }, { gems: ['c'] }]);
    expect(widgets().map(({ text }) => text)).to.eql(['<b>', 'b', 'c']);
  });

  it('follows refresh, hidden and being moved', async () => {
    const { get, repeat, shown } = await mountRepeat('', BUTTON, people(1));
    repeat.items.unshift({ name: 'Ace' });
    repeat.refresh();
    expect(shown()).to.eql(['0 Ace @0', '1 Pilot 0 @20']);
    repeat.hidden = true;
    expect(get('after').bounds.y).to.equal(0);
    repeat.hidden = false;
    get('after').after(repeat);
    expect(shown()).to.eql(['0 Ace @5', '1 Pilot 0 @25']);
  });

  it('lets a stage settle while its rows are in no scene', async () => {
    const { stage, repeat, errors } = await mountRepeat('', BUTTON, people(1));
    stage.append(repeat);
    await stage.settled;
    expect(errors.map(({ code }) => code)).to.include('misplaced');
  });

  it('shows the other rows, and one error each, for duplicate keys and a presenter that throws', async () => {
    const { stage, repeat, widgets, errors } = await mountRepeat('item-key="id"', '', []);
    repeat.renderRow = (item) => html`<hud-label .text=${item.name.trim()}></hud-label>`;
    repeat.items = [{ id: 1, name: 'a' }, { id: 2 }, { id: 3 }, { id: 1, name: 'b' }];
    await stage.settled;
    expect(widgets().map(({ text }) => text)).to.eql(['a', 'b']);
    expect(errors.map(({ code }) => code)).to.eql(['callback-failed', 'duplicate-key']);
  });
});
