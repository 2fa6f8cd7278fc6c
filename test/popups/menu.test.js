import { expect } from 'chai';
import {
  centerOf,
  connectPad,
  disconnectPads,
  mountScene,
  mountStage,
  mouse,
  touch,
} from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, listen, record } from '../support/scenario.js';
import { clickOn, focused, namesOf, pass, press, withRole } from './support.js';

const RIGHT = { button: 'right' };
const MENU = `
  <hud-menu id="m" aria-label="Actions">
    <hud-menu-item id="use" command="--use" commandfor="scene">Use</hud-menu-item>
    <hud-menu-item id="sell" disabled>Sell</hud-menu-item>
    <hud-menu-item id="give" text="Give">
      <hud-menu-item id="ann">Ann</hud-menu-item>
      <hud-menu-item id="more">More<hud-menu-item id="bo">Bo</hud-menu-item></hud-menu-item>
    </hud-menu-item>
    <hud-menu-item id="lock" checked="false">Lock</hud-menu-item>
  </hud-menu>`;
const BUTTONS = `
  <hud-button id="a" x="20" y="20" context-menu="m" initial-focus>A</hud-button>
  <hud-button id="b" x="300" y="20" context-menu="m">B</hud-button>`;

async function mountMenu(content = BUTTONS + MENU, options = { width: 600 }) {
  const mounted = await mountScene(content, options);
  const menu = mounted.get('m');
  const clicks = record(menu, 'click', ({ target }) => `${target.id} ${menu.invoker?.id}`);
  return { ...mounted, menu, clicks };
}

describe('a context menu', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it("opens at a right click in place of the browser's, runs a command, and gives focus back", async () => {
    const { stage, get, menu, clicks, errors } = await mountMenu();
    const heard = [
      record(get('scene'), 'command', (event) => event.command),
      record(document, 'contextmenu'),
    ];
    expect(await namesOf(stage, 'menu')).to.eql([]);
    await mouse.click({ x: 320, y: 40 }, RIGHT);
    await stage.settled;
    expect(menu.bounds).to.include({ x: 322, y: 42 });
    await clickOn(stage, get('sell'));
    await clickOn(stage, get('use'));
    expect([clicks, ...heard]).to.eql([['use b'], ['--use'], []]);
    expect([menu.open, menu.invoker?.id, focused(stage), errors]).to.eql([
      false,
      undefined,
      'b',
      [],
    ]);
  });

  it('moves to the next widget that is right-clicked', async () => {
    const { stage, get, menu } = await mountMenu();
    await clickOn(stage, get('a'), RIGHT);
    await clickOn(stage, get('b'), RIGHT);
    expect([menu.invoker?.id, focused(stage)]).to.eql(['b', 'Use']);
  });

  it("opens on a long press by the stage's clock, which is then no click", async () => {
    const { stage, get, menu } = await mountMenu();
    const clicks = record(get('b'), 'click');
    await touch.start(centerOf(get('b')));
    await pass(stage, 499);
    expect(menu.open).to.equal(false);
    await pass(stage, 1);
    await touch.end();
    expect([menu.invoker?.id, clicks]).to.eql(['b', []]);
    await touch.tap(centerOf(get('lock')));
    expect([get('lock').checked, menu.open]).to.eql([true, false]);
  });

  it('does not open for a finger that drags or lifts', async () => {
    const { stage, get, menu } = await mountMenu();
    await touch.tap(centerOf(get('a')));
    await pass(stage, 600);
    await touch.start(centerOf(get('b')));
    await touch.move({ x: 330, y: 90 });
    await pass(stage, 600);
    expect(menu.open).to.equal(false);
  });

  it('goes round, in and out by keys, and `cancel` closes only the innermost', async () => {
    const { stage, menu } = await mountMenu();
    const trail = [];
    const keys =
      'ContextMenu ArrowUp ArrowDown ArrowDown ArrowRight m Enter Escape ArrowLeft Escape';
    for (const key of keys.split(' ')) {
      await press(key);
      trail.push(focused(stage));
    }
    expect(trail.join(' ')).to.equal('Use Lock Use Give Ann More Bo More Give a');
    expect([menu.open, document.activeElement.id]).to.eql([false, 'a']);
  });

  it('closes every level on Tab, and on a choice in a submenu', async () => {
    const { stage, menu, clicks } = await mountMenu();
    await press('ContextMenu g Enter Tab');
    expect([menu.open, focused(stage)]).to.eql([false, 'b']);
    await press('ContextMenu g ArrowRight Enter');
    expect([menu.open, focused(stage), clicks.at(-1)]).to.eql([false, 'b', 'ann b']);
  });

  it("serves a second player's pad, and leaves the first's focus alone", async () => {
    const { stage, get } = await mountMenu();
    const players = record(get('lock'), 'change', ({ player }) => player);
    const pad = connectPad();
    stage.input.assign(pad.device, 1);
    for (const button of [15, 3, 12]) pad.tap(button, stage);
    expect([focused(stage, 0), focused(stage, 1)]).to.eql(['a', 'Lock']);
    pad.tap(0, stage);
    expect([players, focused(stage, 1)]).to.eql([[1], 'b']);
  });

  it('opens a submenu under a resting mouse, and lets the mouse cut a corner to it', async () => {
    const { stage, get } = await mountMenu();
    await clickOn(stage, get('a'), RIGHT);
    await mouse.move(centerOf(get('give')));
    await pass(stage, 200);
    expect([focused(stage), get('give').ariaExpanded]).to.eql(['Give', 'true']);
    await mouse.move(centerOf(get('lock')));
    await pass(stage, 100);
    await mouse.move(centerOf(get('ann')));
    await pass(stage, 500);
    expect(focused(stage)).to.equal('Ann');
    await mouse.move(centerOf(get('lock')));
    await pass(stage, 200);
    expect([focused(stage), get('give').ariaExpanded]).to.eql(['Lock', 'false']);
  });

  it('opens submenus to the left for a right-to-left invoker, and flips them at the edge', async () => {
    const { stage, get, menu } = await mountMenu();
    get('b').dir = get('a').dir = 'rtl';
    get('b').focus();
    await press('ContextMenu g ArrowLeft');
    await stage.settled;
    expect(focused(stage)).to.equal('Ann');
    expect(get('ann').bounds.x).to.be.below(menu.bounds.x);
    get('a').focus();
    await press('ContextMenu g ArrowLeft');
    await stage.settled;
    expect(get('ann').bounds.x).to.be.above(menu.bounds.x + menu.bounds.width);
  });

  it('stays open and unswitched when a click is cancelled', async () => {
    const { get, menu } = await mountMenu();
    listen(get('lock'), 'click', (click) => click.preventDefault());
    await press('ContextMenu End Enter');
    expect([menu.open, get('lock').checked]).to.eql([true, false]);
  });

  it('is a menu to a screen reader, which opens it with a `contextmenu` event', async () => {
    const { stage, get } = await mountMenu();
    get('b').dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
    await stage.settled;
    HTMLElement.prototype.click.call(get('give'));
    expect((await namesOf(stage, 'menu')).sort()).to.eql(['Actions', 'Give']);
    const items = await withRole(stage, 'menuitem');
    expect(items.map(({ name }) => name).sort()).to.eql(['Ann', 'Give', 'More', 'Sell', 'Use']);
    expect(items.find(({ name }) => name === 'Give')).to.include({ expanded: true });
    expect(await namesOf(stage, 'menuitemcheckbox')).to.eql(['Lock']);
  });

  it('opens under a button whose command shows it', async () => {
    const { stage, get, menu } = await mountMenu(
      `<hud-button id="a" x="20" height="40" command="show" commandfor="m">A</hud-button>${MENU}`,
    );
    await clickOn(stage, get('a'));
    expect(menu.bounds).to.include({ x: 20, y: 46 });
  });

  it('serves a passive scene and a modal one from the stage, and goes back there', async () => {
    const { stage, get, errors } = await mountStage(`
      ${MENU}
      <hud-scene id="scene" passive><hud-label id="a" context-menu="m">Potion</hud-label></hud-scene>
      <hud-scene id="dialog" modal hidden><hud-button id="b" context-menu="m">B</hud-button></hud-scene>`);
    await clickOn(stage, get('a'), RIGHT);
    expect([focused(stage), await namesOf(stage, 'menu')]).to.eql(['Use', ['Actions']]);
    await press('Escape');
    expect([focused(stage), document.activeElement.localName]).to.eql([undefined, 'body']);
    void get('dialog').show();
    await stage.settled;
    await press('ContextMenu End Enter');
    await stage.settled;
    expect([get('lock').checked, focused(stage), errors]).to.eql([true, 'b', []]);
    expect(stage.firstElementChild.id).to.equal('m');
  });

  it('closes when its invoker is removed, and focus goes to a neighbour', async () => {
    const { stage, get, menu } = await mountMenu();
    await press('ContextMenu g Enter');
    get('a').remove();
    await stage.settled;
    expect([menu.open, focused(stage)]).to.eql([false, 'b']);
    expect(await namesOf(stage, 'menu')).to.eql([]);
  });

  it('reports an id that is missing or is no menu', async () => {
    const { stage, get, errors } = await mountMenu();
    get('a').contextMenu = 'nothing';
    get('b').contextMenu = 'a';
    for (const id of 'aab') await clickOn(stage, get(id), RIGHT);
    expect(errors.map(({ code }) => code)).to.eql(['unknown-id', 'invalid-value']);
  });
});

describe("a list row's menu", () => {
  cleanUpAfterEach();

  async function mountRows() {
    const mounted = await mountMenu(`
      <hud-store name="Bag"></hud-store>
      <hud-list id="l" width="200" height="200" row-height="40" selection="single" bind-items="Bag:items" initial-focus>
        <template><hud-label width="100%" height="100%" bind-text="Item:name" context-menu="m"></hud-label></template>
      </hud-list>
      <hud-menu id="m">
        <hud-menu-item id="lock" markup="Lock <Item:name>" bind-checked="Item:locked"></hud-menu-item>
      </hud-menu>`);
    const bag = mounted.get('l').stores.get('Bag');
    bag.set(
      'items',
      Array.from({ length: 500 }, (_, index) => ({ name: `Gem ${index}` })),
    );
    await mounted.stage.settled;
    return { ...mounted, bag };
  }

  it("sees the row's item, also once the row has been recycled, and writes to it", async () => {
    const { stage, get, bag, errors } = await mountRows();
    get('l').scrollY = 4000;
    await stage.settled;
    await mouse.click({ x: 50, y: 60 }, RIGHT);
    expect(await namesOf(stage, 'menuitemcheckbox')).to.eql(['Lock Gem 101']);
    await clickOn(stage, get('lock'));
    expect([bag.get('items.101.locked'), errors]).to.eql([true, []]);
  });

  it('opens for the current row on `context`, and leaves a click to select the row', async () => {
    const { stage, get } = await mountRows();
    await mouse.click({ x: 50, y: 60 });
    await press('ArrowDown ContextMenu');
    await stage.settled;
    expect(focused(stage)).to.equal('Lock Gem 2');
    await press('Escape ArrowDown');
    expect(get('l').selected).to.eql([3]);
  });

  it('closes rather than act on the item that takes its row', async () => {
    const { stage, get, menu, bag } = await mountRows();
    for (const change of [() => bag.splice('items', 0, 2), () => (get('l').scrollY = 4000)]) {
      await mouse.click({ x: 50, y: 60 }, RIGHT);
      expect(menu.open).to.equal(true);
      change();
      await stage.settled;
      expect(menu.open).to.equal(false);
    }
  });
});
