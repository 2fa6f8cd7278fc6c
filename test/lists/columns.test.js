import { expect } from 'chai';
import {
  accessibilityTree,
  centerOf,
  connectPad,
  disconnectPads,
  keyboard,
  mouse,
} from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';
import { mountList, PAD, people, rowsOf } from './support.js';

const servers = () => [
  { id: 'b', name: 'Bay 10', ping: 9 },
  { id: 'c', name: 'Crag', ping: 100 },
  { id: 'a', name: 'bay 2', ping: 20 },
];
const NAME = '<hud-column id="name" field="name" text="Name" sortable></hud-column>';
const PING = '<hud-column id="ping" field="ping" text="Ping" width="100" sortable></hud-column>';

const mountTable = (attributes = '', columns = NAME + PING, items = servers(), more = '') =>
  mountList(`item-key="id" ${attributes} width="300" height="150"`, columns, items, more);
const spansIn = (widgets) => [...widgets].map(({ bounds }) => [bounds.x, bounds.width]);

describe('a list with columns', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it('puts cells under their headers, and follows widths, direction and hiding', async () => {
    const { list, get, texts } = await mountTable();
    const spans = () => {
      const headers = spansIn(list.querySelectorAll('hud-column:not([hidden])'));
      expect(spansIn(rowsOf(list)[1].children)).to.eql(headers);
      return headers.join(' ');
    };
    expect([texts()[0], spans()]).to.eql(['Bay 10|9', '0,200 200,100']);
    get('ping').width = '50%';
    expect(spans()).to.equal('0,150 150,150');
    Object.assign(get('name'), { width: 120, dir: '' });
    list.dir = 'rtl';
    expect(spans()).to.equal('180,120 30,150');
    get('name').hidden = true;
    expect([spans(), texts()[0]]).to.eql(['150,150', '9']);
  });

  it('keeps its header still while the rows scroll under it', async () => {
    const { stage, list, get } = await mountTable('', NAME + PING, people(100));
    const { height } = get('name').bounds;
    await mouse.wheel({ x: 50, y: 100 }, { deltaY: 9000 });
    await stage.settled;
    expect(list.scrollY).to.be.closeTo(2000 - 150 + height, 1e-6);
    expect([stage.hitTest(50, height - 1), stage.hitTest(50, 149)]).to.eql([
      get('name'),
      rowsOf(list).at(-1),
    ]);
  });

  it('aligns what a cell holds, which may have extents and alignment of its own', async () => {
    const { list, get } = await mountTable(
      'row-height="40"',
      `<hud-column id="icons" text-align="end" vertical-align="bottom"><template>
        <hud-panel width="30" height="10"></hud-panel>
        <hud-panel width="20" height="10" align-self="start"></hud-panel></template></hud-column>`,
    );
    const places = () =>
      [...rowsOf(list)[0].querySelectorAll('hud-panel')].map(({ bounds }) => [
        bounds.x,
        bounds.y - rowsOf(list)[0].bounds.y,
      ]);
    expect(places().join(' ')).to.equal('228,24 266,6');
    get('icons').textAlign = 'left';
    expect(places().join(' ')).to.equal('14,24 52,6');
    list.dir = 'rtl';
    expect(places().join(' ')).to.equal('42,24 14,6');
  });

  it('makes a measured row as tall as its tallest cell, and formats a field', async () => {
    const { list, texts } = await mountTable(
      'row-height="auto" lang="en"',
      '<hud-column field="name" overflow="wrap" width="90"></hud-column><hud-column field="n" format="number"></hud-column>',
      [{ name: 'one', n: 1200 }, { name: 'one two three' }],
    );
    const [short, tall] = rowsOf(list).map((row) => row.bounds.height);
    expect([texts()[0], tall > short + 10]).to.eql(['one|1,200', true]);
  });

  it('sorts by a click on a header, and the selection stays with its item', async () => {
    const items = servers();
    const { list, get, texts, stage } = await mountTable('selected="c"', NAME + PING, items);
    const heard = record(list, 'hud-sort change', (event) => event.sort);
    const order = async (column) => {
      await mouse.click(centerOf(get(column)));
      await stage.settled;
      const chosen = rowsOf(list).findIndex((row) => row.ariaSelected === 'true');
      return `${texts().join()} ${chosen}`;
    };
    expect(await order('name')).to.equal('bay 2|20,Bay 10|9,Crag|100 2');
    expect(await order('ping')).to.equal('Bay 10|9,bay 2|20,Crag|100 2');
    expect(await order('ping')).to.equal('Crag|100,bay 2|20,Bay 10|9 0');
    expect([heard, list.sort, items]).to.eql([['name', 'ping', '-ping'], '-ping', servers()]);
  });

  it('keeps a selection by index, and sends an edit to the right item, when sorted', async () => {
    const { stage, list } = await mountList(
      'sort="-hp" bind-items="Game:rows" bind-sort="Game:sort"',
      '<template><hud-slider width="100" height="20" bind-value="Item:mana"></hud-slider></template>',
      null,
      `<hud-store name="Game" data='{"sort": "-hp", "rows": [{"hp": 1}, {"hp": 2}]}'></hud-store>`,
    );
    await mouse.click({ x: 150, y: 10 });
    await mouse.click({ x: 70, y: 10 });
    await stage.settled;
    expect([list.selected, list.items]).to.eql([[1], [{ hp: 1 }, { hp: 2, mana: 70 }]]);
  });

  it('leaves sorting to a source that can', async () => {
    const asked = [];
    const items = { length: 3, at: (id) => ({ id }), sortBy: (...order) => asked.push(order) };
    const { stage, list } = await mountTable('', NAME, items);
    for (const sort of ['-name', undefined]) {
      list.sort = sort;
      stage.tick(0);
      list.refresh();
      stage.tick(0);
    }
    expect(asked).to.eql([
      ['name', true],
      [undefined, false],
    ]);
  });

  it('shows, sorts by and edits columns whose cells come from other stores', async () => {
    const { stage, list, texts, errors } = await mountTable(
      '',
      `<hud-column field="name"></hud-column><hud-column field="ms" bind-items="Net:pings"></hud-column>
       <hud-column bind-items="Saved:notes"><template><hud-label bind-text="Item:text"></hud-label></template></hud-column>`,
      null,
      `<hud-store name="Net" data='{"pings": {"a": 5, "b": 70, "c": 30}}'></hud-store>
       <hud-store name="Saved" data='{"notes": [{"text": "x"}, {"text": "y"}]}'></hud-store>`,
    );
    Object.assign(list, { items: servers(), sort: 'ms' });
    stage.tick(0);
    expect(texts()).to.eql(['bay 2|5|', 'Crag|30|y', 'Bay 10|70|x']);
    list.stores.get('Net').set('pings.b', 1);
    rowsOf(list)[1].lastElementChild.stores.get('Item').set('text', 'z');
    await stage.settled;
    expect([texts(), errors]).to.eql([['Bay 10|1|x', 'bay 2|5|', 'Crag|30|z'], []]);
    expect(list.stores.get('Saved').get('notes.1.text')).to.equal('z');
  });

  for (const source of ['a binding', 'a store', 'an object']) {
    it(`takes any name as the key of a column's own item, in ${source}`, async () => {
      const names = ['Mr.Smith', 'Mr', '', 'constructor', '10.0.0.1:27015'];
      const { stage, list, get, errors } = await mountTable(
        '',
        `<hud-column id="muted" ${source === 'a binding' ? 'bind-items="Voice:muted"' : ''}>
           <template><hud-toggle bind-checked="Item"></hud-toggle></template>
         </hud-column>`,
        null,
        `<hud-store name="Voice" data='{"muted": {"Ada": true}}'></hud-store>`,
      );
      if (source === 'a store') get('muted').items = new DataStore({ Ada: true });
      if (source === 'an object') get('muted').items = { Ada: true };
      Object.assign(list, { height: 290, items: names.map((id) => ({ id })) });
      await stage.settled;
      const toggles = [...list.querySelectorAll('hud-toggle')];
      for (const toggle of toggles) await mouse.click(centerOf(toggle));
      await stage.settled;

      const items = get('muted').current('items');
      const muted = Object.fromEntries(['Ada', ...names].map((name) => [name, true]));
      expect([source === 'a store' ? items.get() : items, errors]).to.eql([muted, []]);
      expect(toggles.map((toggle) => toggle.current('checked'))).to.eql(names.map(() => true));
    });
  }

  it("keeps a name of several lines out of its neighbours' rows", async () => {
    const withName = (name) => [{ id: 'a' }, { id: 'b', name }, { id: 'c' }];
    const { stage, list } = await mountTable('', NAME, withName(''));
    const pixelsOf = async (row) => {
      await stage.settled;
      const { data, width } = await stage.snapshot();
      const { y, height } = rowsOf(list)[row].bounds;
      return data.slice(4 * width * Math.ceil(y), 4 * width * Math.floor(y + height)).join();
    };
    const rows = async () => [await pixelsOf(0), await pixelsOf(1), await pixelsOf(2)];
    const blank = await rows();
    list.items = withName('one\ntwo\nthree\nfour\nfive');
    expect((await rows()).map((pixels, row) => pixels === blank[row])).to.eql([true, false, true]);
  });

  it('shows the live fields of items that are stores', async () => {
    const server = new DataStore({ id: 1, name: 'Bay', ping: 5 });
    const { stage, texts } = await mountTable('', NAME + PING, [server]);
    server.set('ping', 6);
    stage.tick(0);
    expect(texts()).to.eql(['Bay|6']);
  });

  it('is sorted, and left, by a pad alone', async () => {
    const { stage, list, get } = await mountTable(
      'y="50" initial-focus',
      NAME + PING,
      servers(),
      '<hud-button id="above" x="200" height="30"></hud-button>',
    );
    const pad = connectPad();
    stage.tick(16);
    const push = (...buttons) => buttons.forEach((button) => pad.tap(PAD[button], stage));
    list.focus();
    push('up', 'right', 'accept', 'accept');
    expect([list.sort, stage.focusOf(0)]).to.eql(['-ping', get('ping')]);
    push('down', 'down');
    expect([list.selected, stage.focusOf(0)]).to.eql([['c'], list]);
    push('up', 'up');
    expect(stage.focusOf(0)).to.equal(get('above'));
  });

  for (const dir of ['ltr', 'rtl']) {
    it(`scrolls sideways, header and all, when its columns are too wide (${dir})`, async () => {
      const { stage, list, get } = await mountTable(
        `dir="${dir}"`,
        NAME.replace('sortable', 'sortable width="300"') + PING,
      );
      expect([stage.hitTest(150, 5), list.scrollX]).to.eql([get('name'), 0]);
      get('name').focus();
      await keyboard.press(dir === 'ltr' ? 'ArrowRight' : 'ArrowLeft');
      await stage.settled;
      const x = dir === 'ltr' ? 250 : 50;
      const cell = rowsOf(list)[0].lastElementChild;
      expect([list.scrollX, centerOf(get('ping')).x, centerOf(cell).x]).to.eql([100, x, x]);
    });
  }

  it('is a grid to a screen reader, with counts, places and its order', async () => {
    const { stage, list, get } = await mountTable(
      'aria-label="Servers" scroll-y="400"',
      NAME + PING,
      people(500),
    );
    get('name').dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await stage.settled;
    const tree = (await accessibilityTree()).filter(({ role }) => /grid|row$|header/.test(role));
    expect(
      tree.slice(0, 6).map(({ role, name }) => (role === 'row' ? role : `${role} ${name}`)),
    ).to.eql([
      'grid Servers',
      'row',
      'columnheader Name',
      'columnheader Ping',
      'row',
      'gridcell Pilot 20',
    ]);
    expect(list).to.include({ ariaRowCount: '501', ariaColCount: '2' });
    expect([rowsOf(list)[0].ariaRowIndex, rowsOf(list)[0].lastElementChild.ariaColIndex]).to.eql([
      '22',
      '2',
    ]);
    expect([get('name').ariaSort, get('ping').ariaSort]).to.eql(['ascending', 'none']);
  });

  it('follows columns that come and go, and gives way to tiles', async () => {
    const { stage, list, get, texts, errors } = await mountTable('', NAME);
    list.insertAdjacentHTML('afterbegin', PING);
    stage.tick(0);
    expect(texts()[0]).to.equal('9|Bay 10');
    list.tileWidth = 50;
    stage.tick(0);
    expect([list.role, rowsOf(list)[1].bounds]).to.eql([
      'listbox',
      { x: 50, y: 0, width: 50, height: 20 },
    ]);
    list.tileWidth = undefined;
    get('ping').remove();
    await stage.settled;
    expect([list.role, texts()[0], stage.hitTest(5, 5), errors]).to.eql([
      'grid',
      'Bay 10',
      get('name'),
      [],
    ]);
  });

  it('reports a column that is out of place, or sortable by nothing', async () => {
    const { errors } = await mountTable(
      '',
      '<hud-column sortable></hud-column>',
      [],
      '<hud-column></hud-column>',
    );
    expect(errors.map(({ code }) => code)).to.have.members(['misplaced', 'invalid-value']);
  });
});
