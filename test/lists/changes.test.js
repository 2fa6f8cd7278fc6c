import { expect } from 'chai';
import { html } from 'lit';
import { countStalePixels, keyboard, mouse } from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';
import { mountList, NAME, people, randomFrom, rowsOf, SIZED, sized } from './support.js';

const BUTTON =
  '<template><hud-button width="100" height="20" bind-text="Item:name"></hud-button></template>';

describe('a list whose items change', () => {
  cleanUpAfterEach();

  for (const [kind, attributes, content] of [
    ['keyed rows', 'item-key="id"', NAME],
    ['rows without keys', '', NAME],
    ['measured rows', 'item-key="id" row-height="auto"', SIZED],
  ]) {
    it(`keeps its place through inserts and removals on either side, with ${kind}`, async () => {
      const { list, shown } = await mountList(attributes, content, sized(1000));
      list.scrollY = 5007;
      const before = shown();
      const random = randomFrom(7);
      for (let step = 0; step < 30; step++) {
        const items = [...list.items];
        for (const at of [items.length - 1 - random(50), random(50)])
          items.splice(at, random(4), ...sized(random(4), 2000 + step * 20 + (at < 50 ? 0 : 10)));
        list.items = items;
        expect(shown(), `step ${step}`).to.eql(before);
      }
    });
  }

  it('keeps the rest in place when the top row in view is removed, or moves far away', async () => {
    const { list, shown } = await mountList('item-key="id"');
    list.scrollY = 200;
    shown();
    list.items = list.items.toSpliced(10, 1);
    expect(shown()[1]).to.eql(['Pilot 11', 20]);
    list.items = [...list.items.toSpliced(9, 1), list.items[9]];
    expect(shown()[1]).to.eql(['Pilot 11', 20]);
  });

  it('shows what is put first while it is at its top', async () => {
    const { list, shown } = await mountList('item-key="id"');
    list.items = [...people(1, 5000), ...list.items];
    expect(shown()[0]).to.eql(['Pilot 5000', 0]);
  });

  it("follows a store's splice", async () => {
    const { stage, list, shown } = await mountList('item-key="id"', NAME, null);
    const store = new DataStore({ pilots: people(100) });
    stage.stores.set('Game', store);
    Object.assign(list, { bindItems: 'Game:pilots', scrollY: 400 });
    shown();
    store.splice('pilots', 0, 5);
    expect([shown()[0], list.scrollY]).to.eql([['Pilot 20', 0], 300]);
  });

  it('goes where it is told when its items and its position are set together', async () => {
    const { list, shown } = await mountList('item-key="id"');
    list.scrollY = 200;
    shown();
    Object.assign(list, { items: [...people(3, 5000), ...list.items], scrollY: 220 });
    expect(shown()[0]).to.eql(['Pilot 8', 0]);
  });

  it('keeps a position that was given before there were any items', async () => {
    const { shown } = await mountList('scroll-y="400"');
    expect(shown()[0]).to.eql(['Pilot 20', 0]);
  });

  for (const [mode, attributes, content] of [
    ['rows', '', NAME],
    ['measured rows', 'row-height="auto"', SIZED],
    ['tiles', 'tile-width="60"', NAME],
    ['sorted columns', 'sort="-name"', '<hud-column field="name" text="Name"></hud-column>'],
  ]) {
    it(`survives being replaced, shortened, emptied and given duplicate keys in mid-scroll, as ${mode}`, async () => {
      const { stage, list, shown, errors } = await mountList(
        `item-key="id" initial-focus ${attributes}`,
        content,
        sized(1000),
      );
      await keyboard.press('End');
      const twins = sized(300).map((item) => ({ ...item, id: 'same' }));
      for (const items of [sized(900, 5000), sized(30), [], twins, sized(2), twins, [null, 7]]) {
        await mouse.wheel({ x: 50, y: 80 }, { deltaY: 130 });
        list.items = items;
        const names = shown().map(([name]) => name);
        expect(names.length).to.be.within(Math.min(2, items.length), items.length);
        if (items[0]) expect(items.map(({ name }) => name)).to.include.members(names);
        if (items[0]) expect(new Set(names).size).to.equal(names.length);
        await keyboard.press('ArrowDown');
        expect(await countStalePixels(stage)).to.equal(0);
      }
      expect([list.scrollY, errors.map(({ code }) => code)]).to.eql([0, ['duplicate-key']]);
    });
  }

  it('leaves blank only the rows for which its presenter or its source throws', async () => {
    const fail = () => {
      throw new Error('broken');
    };
    const items = { length: 1000, at: (index) => (index === 52 ? fail() : index) };
    const { list, shown, errors, stage } = await mountList('', '', items);
    list.renderRow = (item) => (item === 51 ? fail() : html`<hud-label .text=${item}></hud-label>`);
    shown();
    list.scrollY = 1000;
    expect(shown().map(([text]) => text)).to.eql(['50', '', '', '53', '54']);
    await stage.settled;
    expect(errors.map(({ code }) => code)).to.eql(['callback-failed', 'callback-failed']);
  });

  it('makes its rows again after a framework has taken them away', async () => {
    const { list, shown } = await mountList('');
    const before = shown();
    list.replaceChildren(list.querySelector('template'));
    expect(shown()).to.eql(before);
  });

  it('gives a press to no other item when its own goes', async () => {
    const { stage, list } = await mountList('item-key="id"');
    await mouse.move({ x: 50, y: 30 });
    await mouse.down();
    list.items = people(20, 2000);
    stage.tick(0);
    await mouse.up();
    expect(list.selected).to.eql([]);
  });

  it("gives a row's open menu to no other item", async () => {
    const { stage, list, get } = await mountList(
      'item-key="id" selection="none" focusable="false"',
      '<template><hud-label context-menu="menu" bind-text="Item:name"></hud-label></template>',
      people(1000),
      '<hud-menu id="menu"><hud-menu-item text="Kick"></hud-menu-item></hud-menu>',
    );
    // Here the menu takes no focus, which would hold the row by itself.
    get('scene').passive = true;
    await mouse.click({ x: 10, y: 30 }, { button: 'right' });
    await stage.settled;
    expect(get('menu').invoker.text).to.equal('Pilot 1');
    list.items = people(20, 5000);
    await stage.settled;
    expect(get('menu').invoker).not.to.exist;
  });

  it("eases an item's own change, but not the step to another item", async () => {
    const { stage, list } = await mountList(
      '',
      '<template><hud-panel height="20" bind-width="Item:health" transition="width 100 linear"></hud-panel></template>',
      Array.from({ length: 200 }, (_, health) => ({ health })),
    );
    const width = () => rowsOf(list)[0].firstElementChild.current('width');
    list.scrollY = 2000;
    stage.tick(16);
    expect(width()).to.equal(100);
    list.items[100].health = 50;
    list.refresh();
    stage.tick(0);
    stage.tick(50);
    expect(width()).to.equal(75);
  });

  it('goes on from the item that the cursor was on', async () => {
    const { list } = await mountList('item-key="id"');
    await mouse.click({ x: 100, y: 50 });
    list.items = [...people(40, 5000), ...list.items];
    await keyboard.press('ArrowDown');
    expect(list.selected).to.eql(['p3']);
  });
});

describe('focus in a row', () => {
  cleanUpAfterEach();
  const mountButtons = async (items) => {
    const mounted = await mountList('item-key="id" selection="none"', BUTTON, items);
    mounted.list.querySelectorAll('hud-button')[2].focus();
    return mounted;
  };

  it('stays with its item however far that is scrolled away, and goes on from there', async () => {
    const { stage, shown } = await mountButtons();
    await mouse.wheel({ x: 150, y: 50 }, { deltaY: 3000 });
    expect([shown()[0][0], stage.focusOf(0).text]).to.eql(['Pilot 150', 'Pilot 2']);
    await keyboard.press('ArrowDown');
    expect(stage.focusOf(0).text).to.equal('Pilot 3');
    expect(shown().map(([text]) => text)).to.include('Pilot 3');
  });

  it('stays with its item when the order changes', async () => {
    const { stage, list } = await mountButtons();
    const focused = stage.focusOf(0);
    list.sort = '-name';
    await stage.settled;
    expect([stage.focusOf(0), document.activeElement, focused.text]).to.eql([
      focused,
      focused,
      'Pilot 2',
    ]);
  });

  it('moves to the next row when its item is removed, and says so', async () => {
    const { stage, list } = await mountButtons();
    const heard = record(list, 'hud-focus', ({ target }) => target.text);
    list.items = list.items.toSpliced(2, 1);
    await stage.settled;
    expect([heard, document.activeElement.text]).to.eql([['Pilot 3'], 'Pilot 3']);
  });

  it('finds the next control beyond rows that have none', async () => {
    const items = people(100).map((item, index) => ({ ...item, isOff: index > 0 && index < 15 }));
    const { stage, list } = await mountList(
      'selection="none"',
      BUTTON.replace('bind-text', 'bind-disabled="Item:isOff" bind-text'),
      items,
      '<hud-button y="200" text="Below"></hud-button>',
    );
    list.querySelector('hud-button').focus();
    for (let push = 0; push < 8 && stage.focusOf(0).text === 'Pilot 0'; push++)
      await keyboard.press('ArrowDown');
    expect(stage.focusOf(0).text).to.equal('Pilot 15');
  });

  it('keeps a slider that is being dragged, although each edit copies its item', async () => {
    const { list } = await mountList(
      'bind-items="Game:rows"',
      '<template><hud-slider width="100" height="20" bind-value="Item:hp"></hud-slider></template>',
      null,
      `<hud-store name="Game" data='{"rows": [{"hp": 1}, {"hp": 2}]}'></hud-store>`,
    );
    const rows = rowsOf(list);
    await mouse.drag({ x: 20, y: 30 }, { x: 150, y: 30 });
    expect([list.stores.get('Game').get('rows'), rowsOf(list)]).to.eql([
      [{ hp: 1 }, { hp: 100 }],
      rows,
    ]);
  });
});
