import { expect } from 'chai';
import {
  countDifferences,
  keyboard,
  mountScene,
  mountStage,
} from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';

describe('markup that is read back from the page', () => {
  cleanUpAfterEach();

  const ways = {
    'through innerHTML': (stage) => (stage.innerHTML += ''),
    'as a clone': (stage) =>
      stage.replaceChildren(...[...stage.children].map((child) => child.cloneNode(true))),
  };
  for (const [name, rewrite] of Object.entries(ways)) {
    it(`has its rows and its prefabs once, ${name}`, async () => {
      const row = '<template><hud-label markup="<Item:name>"></hud-label></template>';
      const items = `items='[{"name": "Axe"}, {"name": "Bow"}]'`;
      const { stage, errors } = await mountScene(`<hud-stack>
        <hud-list ${items} width="100" height="80">${row}</hud-list>
        <hud-repeat ${items}>${row}</hud-repeat>
        <hud-instance template="card"><hud-label x="99">Own</hud-label></hud-instance>
        <hud-instance src="data:text/html,<hud-label>File</hud-label>"></hud-instance>
        </hud-stack><template id="card"><hud-label>Card</hud-label></template>`);
      const before = await stage.snapshot();
      rewrite(stage);
      await stage.settled;
      const texts = [...stage.querySelectorAll('hud-label')].flatMap(({ lines }) => lines);
      expect([texts.join(' '), errors]).to.eql(['Axe Bow Axe Bow Card Own File', []]);
      expect(countDifferences(before, await stage.snapshot())).to.equal(0);
    });

    it(`is inert under a modal scene only until that closes, ${name}`, async () => {
      const { stage, get } = await mountStage(`
        <hud-scene id="frozen" inert></hud-scene>
        <hud-scene id="menu"><hud-button initial-focus>Play</hud-button></hud-scene>
        <hud-scene id="ask" modal><hud-button command="close">No</hud-button></hud-scene>`);
      rewrite(stage);
      await stage.settled;
      const inert = () => [get('frozen').inert, get('menu').inert];
      expect(inert()).to.eql([true, true]);
      const clicks = record(stage, 'click', ({ target }) => target.textContent);
      for (const key of ['Enter', 'Enter']) await keyboard.press(key);
      expect([inert(), clicks]).to.eql([
        [true, false],
        ['No', 'Play'],
      ]);
    });
  }
});

describe("a widget's box", () => {
  cleanUpAfterEach();

  const ways = {
    replaced: (widget) => widget.setAttribute('style', 'cursor: help'),
    emptied: (widget) => (widget.style.cssText = ''),
    removed: (widget) => widget.removeAttribute('style'),
  };
  for (const [name, wipe] of Object.entries(ways)) {
    it(`keeps its place when the style attribute is ${name}`, async () => {
      const { stage, get } = await mountScene(
        '<hud-button id="go" x="50" y="20" rotation="30">Go</hud-button>',
        { attributes: { resolution: '200x150' } },
      );
      const place = () => get('go').getBoundingClientRect().toJSON();
      const before = place();
      for (const id of ['go', 'scene', 'go']) {
        wipe(get(id));
        await stage.settled;
        expect(place(), id).to.eql(before);
      }
    });
  }
});
