import { expect } from 'chai';
import {
  accessibilityTree,
  connectPad,
  disconnectPads,
  keyboard,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, holdRealTime, RED, record } from '../support/scenario.js';
import { mountList, NAME, PAD, people, rowsOf } from './support.js';

const press = async (...keys) => {
  for (const key of keys) await keyboard.press(key);
};

describe("a list's selection", () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it('grows by Shift with a key or a click, shrinks again, and takes all by Control+A', async () => {
    const { list } = await mountList('selection="multiple"', NAME, people(8));
    await mouse.click({ x: 50, y: 30 });
    await press('Shift+ArrowDown', 'Shift+ArrowDown');
    expect(list.selected).to.eql([1, 2, 3]);
    await keyboard.down('Shift');
    await mouse.click({ x: 50, y: 10 });
    await keyboard.up('Shift');
    expect(list.selected).to.eql([1, 0]);
    await press('Control+a');
    expect(list.selected).to.have.length(8);
  });

  it('goes on from a selection that was set out of view', async () => {
    const { list, shown } = await mountList('item-key="id" selected="p700" initial-focus');
    await press('ArrowDown');
    expect([list.selected, shown().at(-1)]).to.eql([['p701'], ['Pilot 701', 80]]);
  });

  it("is made by a tap and by a screen reader's click, but not by a drag or while disabled", async () => {
    const { list } = await mountList('');
    await touch.start({ x: 50, y: 30 });
    await touch.end();
    expect(list.selected).to.eql([1]);
    rowsOf(list)[3].firstElementChild.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    expect(list.selected).to.eql([3]);
    await mouse.drag({ x: 50, y: 90 }, { x: 50, y: 50 });
    list.disabled = true;
    rowsOf(list)[2].dispatchEvent(new MouseEvent('click', { bubbles: true }));
    expect([list.selected, list.scrollY > 0]).to.eql([[3], true]);
  });

  it('is made and activated by a pad, which names the item', async () => {
    const { stage, list } = await mountList('item-key="id" sort="-name" initial-focus');
    const heard = record(list, 'hud-activate', ({ item, index, key }) => [item.name, index, key]);
    const pad = connectPad();
    stage.tick(16);
    for (const button of ['down', 'down', 'accept']) pad.tap(PAD[button], stage);
    expect(heard).to.eql([['Pilot 998', 1, 'p998']]);
  });

  it("keeps the cursor's row for a screen reader while it is scrolled away", async () => {
    const { stage, list } = await mountList('');
    await mouse.click({ x: 50, y: 30 });
    list.scrollY = 9000;
    await stage.settled;
    expect(list.ariaActiveDescendantElement).to.include({
      ariaPosInSet: '2',
      ariaSelected: 'true',
    });
  });

  it("opens the menu of the cursor's row", async () => {
    const { stage, get } = await mountList(
      'selected="[1]" initial-focus',
      '<template><hud-label context-menu="menu" bind-text="Item:name"></hud-label></template>',
      people(9),
      '<hud-menu id="menu"><hud-menu-item text="Kick"></hud-menu-item></hud-menu>',
    );
    await press('ArrowDown', 'ContextMenu');
    await stage.settled;
    expect(get('menu').invoker.text).to.equal('Pilot 2');
  });

  it("leads into the controls of the cursor's row and back, if it has both", async () => {
    const { stage, list } = await mountList(
      'selection="multiple"',
      '<template><hud-button x="100" height="20" bind-text="Item:name"></hud-button></template>',
    );
    list.focus();
    await press('ArrowDown', 'ArrowRight');
    expect(stage.focusOf(0).text).to.equal('Pilot 1');
    await press('ArrowDown', 'Enter', 'ArrowLeft', 'Enter');
    expect([stage.focusOf(0), list.selected]).to.eql([list, [2]]);
  });

  it("takes focus along from a row's button when another row is clicked", async () => {
    const { list } = await mountList(
      '',
      '<template><hud-button x="100" height="20" bind-text="Item:name"></hud-button></template>',
    );
    await mouse.click({ x: 120, y: 30 });
    await mouse.click({ x: 20, y: 10 });
    const heard = record(list, 'click', ({ target }) => target.text);
    await press('Enter');
    expect([list.selected, heard]).to.eql([[0], ['Pilot 0']]);
  });
});

describe('typing in a list', () => {
  const NAMES = ['Ada', 'Apex', 'Ape Man', 'Émile', 'Bo', 'Bo Peep', 'Аня'];
  const items = [...people(500), ...NAMES.map((name) => ({ id: name, name, clan: `x${name}` }))];
  let pause;
  cleanUpAfterEach();
  beforeEach(() => {
    const pass = holdRealTime();
    pause = () => pass(1000);
  });

  it('finds a row that has not been made, steps by one letter, and starts again after a pause', async () => {
    const { list, shown } = await mountList('item-key="id" initial-focus', NAME, items);
    const found = [];
    for (const text of ['a', 'aa', 'ap', 'em', 'bo p', 'z']) {
      await keyboard.type(text);
      found.push(...list.selected);
      pause();
    }
    expect(found).to.eql(['Ada', 'Ape Man', 'Apex', 'Émile', 'Bo Peep', 'Bo Peep']);
    expect(shown().map(([name]) => name)).to.include('Bo Peep');
  });

  it("leaves a first letter to an action that wants it, but not the search's later letters", async () => {
    const { stage, list } = await mountList('item-key="id" initial-focus', NAME, items);
    const actions = [];
    stage.addEventListener('hud-action', (event) => {
      if (event.phase !== 'press' || event.handledBy) return;
      actions.push(event.action);
      event.preventDefault();
    });
    await keyboard.type('pape ');
    expect([actions, list.selected]).to.eql([['pause'], ['Ape Man']]);
  });

  it('lets Space choose the row that was found', async () => {
    const { list } = await mountList(
      'item-key="id" selection="multiple" initial-focus',
      NAME,
      items,
    );
    await keyboard.type('ad ');
    expect(list.selected).to.eql(['Ada']);
  });

  it('searches the field that it is told to, or none, and leaves other keys to the game', async () => {
    const { list } = await mountList('item-key="id" type-ahead="clan" initial-focus', NAME, items);
    const taken = record(document, 'keydown', (event) => event.defaultPrevented);
    await keyboard.type('wxb');
    pause();
    list.typeAhead = 'none';
    await keyboard.type('x');
    expect([list.selected, taken]).to.eql([['Bo'], [false, true, true, false]]);
  });
});

describe('a list of tiles', () => {
  cleanUpAfterEach();
  const mountTiles = (more = '', count = 10) =>
    mountList(
      `${more} tile-width="60" row-height="" gap="10"`,
      NAME,
      people(count),
      '<hud-button id="beside" x="300"></hud-button>',
    );
  const placesOf = (list) =>
    rowsOf(list)
      .slice(0, 4)
      .map(({ bounds: { x, y } }) => `${x},${y}`)
      .join(' ');

  it('fits as many squares to a line as it can, from the side where lines start', async () => {
    const { list } = await mountTiles();
    expect([placesOf(list), rowsOf(list)[0].bounds.height]).to.eql(['0,0 70,0 140,0 0,70', 60]);
    list.dir = 'rtl';
    expect(placesOf(list)).to.equal('140,0 70,0 0,0 140,70');
  });

  it('keeps its first tile in view when its width changes', async () => {
    const { list, shown } = await mountTiles('scroll-y="700"', 1000);
    expect(shown()[0]).to.eql(['Pilot 30', 0]);
    list.width = 130;
    expect([shown()[0], list.scrollY]).to.eql([['Pilot 30', 0], 1050]);
  });

  it('moves its cursor both ways, into a short last line, and out at its side', async () => {
    const { stage, list, get } = await mountTiles('selected="[0]" initial-focus');
    await press('ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowDown');
    expect(list.selected).to.eql([9]);
    await press('ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight');
    expect([list.selected, stage.focusOf(0)]).to.eql([[8], get('beside')]);
    list.dir = 'rtl';
    list.focus();
    await press('ArrowRight');
    expect(list.selected).to.eql([7]);
  });
});

describe("a list's picture", () => {
  cleanUpAfterEach();

  it('has its empty state only while there are no items', async () => {
    const { stage, list, get } = await mountList(
      'aria-label="Pilots"',
      `${NAME}<hud-panel id="none" slot="empty" width="40" height="40" background="red">Nobody</hud-panel>`,
      [],
    );
    const isSpoken = async () => (await accessibilityTree()).some(({ name }) => name === 'Nobody');
    expect([await pixelAt(stage, 100, 50), await isSpoken()]).to.eql([RED, true]);
    list.items = people(1);
    expect(await pixelAt(stage, 100, 50)).not.to.eql(RED);
    expect([await isSpoken(), list.role]).to.eql([false, 'listbox']);
    list.items = [];
    expect([await pixelAt(stage, 100, 50), stage.hitTest(100, 50)]).to.eql([RED, get('none')]);
  });

  for (const skin of ['high-contrast', 'pixel']) {
    it(`keeps its rows off its border in the skin ${skin}`, async () => {
      const { stage, list } = await mountList(
        '',
        NAME,
        people(9),
        `<hud-skin data='{"extends": "${skin}"}'></hud-skin>`,
      );
      const border = () =>
        Promise.all(
          [
            [100, 1],
            [1, 50],
            [100, 98],
          ].map((at) => pixelAt(stage, ...at)),
        );
      const [before, inside] = [await border(), await pixelAt(stage, 150, 50)];
      Object.assign(list, { selection: 'multiple', selected: [0, 1, 2, 3, 4, 5], scrollY: 7 });
      expect(await border()).to.eql(before);
      expect(await pixelAt(stage, 150, 50)).not.to.eql(inside);
    });
  }

  it('keeps its rows inside its padding, and its scrollbar outside', async () => {
    const { stage, list } = await mountList('padding="10 20"', NAME, people(9));
    expect(rowsOf(list)[0].bounds).to.eql({ x: 20, y: 10, width: 160, height: 20 });
    await mouse.drag({ x: 194, y: 10 }, { x: 194, y: 200 });
    expect(list.scrollY).to.equal(100);
    list.padding = 0;
    await stage.settled;
    expect([list.scrollY, rowsOf(list)[0].bounds.width]).to.eql([80, 200]);
  });

  it('joins selected neighbours without a notch', async () => {
    const { stage } = await mountList('selection="multiple" selected="[1, 2]"', NAME, people(4));
    const middle = await pixelAt(stage, 150, 30);
    expect(await pixelAt(stage, 150, 10)).not.to.eql(middle);
    expect([await pixelAt(stage, 199, 39), await pixelAt(stage, 199, 40)]).to.eql([middle, middle]);
  });
});
