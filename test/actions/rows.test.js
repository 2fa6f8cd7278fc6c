import { expect } from 'chai';
import { mountStage } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';
import { step } from './support.js';

const onClick = (steps) => `<hud-on event="click">${steps}</hud-on>`;
const SELL = onClick(step('command="set" target="Item:sold" value="true" delay="100"'));
const SELLER = `<hud-button>Sell${SELL}</hud-button>`;
const LIST = 'hud-list row-height="40" width="200" height="120"';

async function mountRows(tag, row, beside = '') {
  const mounted = await mountStage(`<hud-store id="game" name="Game"></hud-store>${beside}
    <hud-scene><hud-stack><${tag} id="rows" item-key="id" bind-items="Game:items">
      <template>${row}</template></${tag.split(' ')[0]}></hud-stack></hud-scene>`);
  const { store } = mounted.get('game');
  const items = Array.from({ length: 60 }, (_, id) => ({ id, name: String(id) }));
  store.set('items', items);
  await mounted.stage.settled;
  const pass = async (...times) => {
    for (const time of times) await Promise.resolve(mounted.stage.tick(time));
  };
  const sold = () => store.get('items').flatMap((item) => (item.sold ? item.id : []));
  const button = mounted.get('rows').querySelector('hud-button');
  return { ...mounted, store, items, pass, sold, button };
}

describe('commands from a row', () => {
  cleanUpAfterEach();

  it('never act on the next item that the row shows', async () => {
    const { get, button, pass, sold } = await mountRows(LIST, SELLER);
    button.click();
    get('rows').scrollY = 1200;
    await pass(10, 100);
    expect(sold()).to.eql([]);
  });

  it('go on when the row moves, or its item changes', async () => {
    const { store, items, button, pass, sold } = await mountRows('hud-repeat', SELLER);
    button.click();
    store.set('items', [items[1], items[2], { id: 0, name: 'Renamed' }]);
    await pass(10, 100);
    expect(sold()).to.eql([0]);
  });

  it("go on when the row's menu has closed and gone back to the stage", async () => {
    const { get, button, pass, sold } = await mountRows(
      LIST,
      '<hud-button command="show" commandfor="menu">More</hud-button>',
      `<hud-menu id="menu"><hud-menu-item id="sell">Sell${SELL}</hud-menu-item></hud-menu>`,
    );
    button.click();
    await pass(0);
    get('sell').click();
    await pass(10, 100);
    expect([get('menu').parentElement.localName, sold()]).to.eql(['hud-stage', [0]]);
  });

  it('hand the item to a dialog', async () => {
    const { get, button, pass, errors } = await mountRows(
      LIST,
      '<hud-button command="show" commandfor="ask" bind-value="Item">Sell</hud-button>',
      '<hud-scene id="ask" hidden><hud-label id="l" markup="Sell <Scene:name>?"></hud-label></hud-scene>',
    );
    button.click();
    await pass(0);
    expect([get('l').lines, errors]).to.eql([['Sell 0?'], []]);
  });

  it('take a bound value as it is, and as the step before has left it', async () => {
    const steps = [
      'command="--text" bind-value="Item:name"',
      'command="set" target="Game:gold" value="5"',
      'command="--fresh" bind-value="Game:gold"',
    ];
    const { button } = await mountRows(
      LIST,
      `<hud-button command="--number" bind-value="Item:id">Sell${onClick(steps.map(step).join(''))}</hud-button>`,
    );
    const heard = record(button, 'command', ({ value }) => value);
    button.click();
    expect(heard).to.eql(['0', 5, 0]);
  });
});
