import { expect } from 'chai';
import {
  accessibilityTree,
  countDifferences,
  mountScene,
  mountStage,
} from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';

const named = async (role) => (await accessibilityTree()).filter((node) => node.role === role);
const names = async (role) => (await named(role)).map((node) => node.name);

describe('a screen reader', () => {
  cleanUpAfterEach();

  it('finds buttons by their content, text, markup or label, with their states', async () => {
    await mountScene(`<hud-store name="Game" data='{"cost": 5}'></hud-store>
      <hud-button initial-focus>Play</hud-button><hud-button text="Load" disabled></hud-button>
      <hud-button markup="Buy for <Game:cost>"></hud-button><hud-button aria-label="Close">×</hud-button>
      <hud-button hidden>Secret</hud-button>`);
    const buttons = (await named('button')).map(({ name, focused, disabled }) => [
      name.trim(),
      !!focused,
      !!disabled,
    ]);
    expect(buttons).to.eql([
      ['Play', true, false],
      ['Load', false, true],
      ['Buy for 5', false, false],
      ['Close', false, false],
    ]);
  });

  it("finds a slider's name, value and range", async () => {
    await mountScene('<hud-slider aria-label="Volume" min="2" max="12" value="7"></hud-slider>');
    expect((await named('slider'))[0]).to.include({
      name: 'Volume',
      value: 7,
      valuemin: 2,
      valuemax: 12,
    });
  });

  it("reads a label's text as it changes, and hears of it in a live region", async () => {
    const { stage, get } = await mountScene(`<hud-store name="Game" data='{"wave": 1}'></hud-store>
      <hud-label id="l" role="status" markup="Wave <Game:wave>"></hud-label>`);
    get('l').stores.get('Game').set('wave', 2);
    await stage.settled;
    expect(await names('StaticText')).to.eql(['Wave 2']);
    expect((await named('status'))[0].live).to.equal('polite');
  });

  it('finds nothing behind a modal scene, until it closes', async () => {
    const { stage, get } = await mountStage(`<hud-scene><hud-button>Behind</hud-button></hud-scene>
      <hud-scene id="dialog" modal aria-label="Sure?"><hud-button>Yes</hud-button></hud-scene>`);
    expect([await names('dialog'), await names('button')]).to.eql([['Sure?'], ['Yes']]);
    get('dialog').close();
    await stage.settled;
    expect([await names('dialog'), await names('button')]).to.eql([[], ['Behind']]);
  });

  it("keeps an author's own role", async () => {
    const { stage, get } = await mountScene('<hud-button id="b" role="link">Credits</hud-button>');
    get('b').disabled = true;
    await stage.settled;
    expect(await names('link')).to.eql(['Credits']);
  });

  it('can focus and click a button through the DOM alone', async () => {
    const { stage, get } = await mountScene('<hud-button id="b" command="hide">Go</hud-button>');
    const clicks = record(stage, 'click');
    HTMLElement.prototype.focus.call(get('b'));
    expect(stage.focusOf(0)).to.equal(get('b'));
    HTMLElement.prototype.click.call(get('b'));
    expect([clicks, get('b').hidden]).to.eql([['click'], true]);
  });
});

describe('the focus ring', () => {
  cleanUpAfterEach();

  for (const [where, wrap] of [
    [
      'under a later sibling',
      (content) => `${content}<hud-panel width="400" height="300"></hud-panel>`,
    ],
    ['on a widget that fills a mask', (content) => `<hud-mask-area>${content}</hud-mask-area>`],
  ]) {
    it(`shows ${where}`, async () => {
      const { stage, get } = await mountScene(
        wrap('<hud-panel id="p" focusable width="100" height="50"></hud-panel>'),
      );
      const before = await stage.snapshot();
      get('p').focus();
      await stage.settled;
      expect(countDifferences(before, await stage.snapshot())).to.be.above(200);
    });
  }
});
