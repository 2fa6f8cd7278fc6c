import { expect } from 'chai';
import { countStalePixels, mountStage, pixelAt } from '../../src/addons/testing/index.js';
import { BLUE, CLEAR, cleanUpAfterEach, RED } from '../support/scenario.js';

const BEHIND = '<hud-scene background="red"></hud-scene>';
const skin = (styles) => `<hud-skin data='${JSON.stringify({ styles })}'></hud-skin>`;
const dialog = (attributes) => `<hud-scene id="dialog" modal ${attributes}></hud-scene>`;

describe("a modal scene's scrim", () => {
  cleanUpAfterEach();

  it('dims what is behind it and nothing inside it, for as long as it is modal and shows', async () => {
    const { stage, get } = await mountStage(`${BEHIND}<hud-scene id="dialog" modal>
      <hud-panel width="50" height="50" background="blue"></hud-panel></hud-scene>`);
    const isDimmed = async () => (await pixelAt(stage, 200, 200))[0] < 80;
    expect([await isDimmed(), await pixelAt(stage, 25, 25)]).to.eql([true, BLUE]);
    for (const [name, off] of Object.entries({ modal: false, hidden: true, scrim: 'none' })) {
      const on = get('dialog')[name];
      get('dialog')[name] = off;
      expect(await pixelAt(stage, 200, 200), name).to.eql(RED);
      get('dialog')[name] = on;
      expect(await isDimmed(), name).to.equal(true);
    }
    get('dialog').remove();
    expect([await pixelAt(stage, 200, 200), await countStalePixels(stage)]).to.eql([RED, 0]);
  });

  for (const [attributes, color] of [
    ['', BLUE],
    ['scrim="none"', RED],
    ['scrim="fog"', [255, 255, 255, 255]],
    ['background="transparent"', RED],
    ['player="1"', RED],
    ['player="1" scrim="scrim"', BLUE],
  ]) {
    it(`is the skin's, with <hud-scene modal ${attributes}>`, async () => {
      const styles = { scrim: { background: 'blue' }, fog: { background: 'white' } };
      const { stage, errors } = await mountStage(skin(styles) + BEHIND + dialog(attributes));
      expect([await pixelAt(stage, 200, 200), errors]).to.eql([color, []]);
    });
  }

  it("does not lie under a scene's own background", async () => {
    const { stage } = await mountStage(
      skin({ mist: { background: '#0000ff80' } }) + dialog('look="mist"'),
    );
    expect(await pixelAt(stage, 200, 200)).to.eql([0, 0, 255, 128]);
  });

  it('reports a style that the skin lacks once, and still dims', async () => {
    const { stage, errors } = await mountStage(BEHIND + dialog('scrim="scirm"'));
    stage.repaint();
    expect((await pixelAt(stage, 200, 200))[0]).to.be.below(80);
    expect(errors.map(({ code }) => code)).to.eql(['unknown-style']);
  });

  it('covers the bars of a stage, also after it is resized, and costs no frame at rest', async () => {
    const { stage } = await mountStage(skin({ scrim: { background: 'blue' } }) + dialog(''), {
      attributes: { resolution: '100x100' },
    });
    expect(await pixelAt(stage, 1, 1)).to.eql(BLUE);
    stage.style.width = '600px';
    expect(await pixelAt(stage, 598, 298)).to.eql(BLUE);
    stage.tick(16);
    expect(stage.stats.commands).to.equal(0);
  });

  for (const preset of ['fade', 'scale', 'slide-left']) {
    it(`fades in place while its scene plays ${preset}`, async () => {
      const { stage, get } = await mountStage(dialog(`hidden enter="${preset}" exit="${preset}"`));
      const corners = async () => [
        (await pixelAt(stage, 0, 0))[3],
        (await pixelAt(stage, 399, 299))[3],
      ];
      get('dialog').show();
      stage.tick(60);
      const [first, last] = await corners();
      expect(first).to.equal(last).and.be.within(20, 180);
      stage.tick(500);
      expect(await corners()).to.eql([204, 204]);
      get('dialog').close();
      stage.tick(140);
      expect((await corners())[0]).to.be.within(20, 180);
      stage.tick(500);
      expect(await pixelAt(stage, 0, 0)).to.eql(CLEAR);
    });
  }
});

describe("a scene's player", () => {
  cleanUpAfterEach();

  it('is one of the four that exist', async () => {
    const { get, errors } = await mountStage(
      '<hud-scene id="last" player="3"></hud-scene><hud-scene id="fifth" player="4"></hud-scene>',
    );
    expect([get('last').player, get('fifth').player]).to.eql([3, undefined]);
    expect(errors.map(({ message }) => message).join()).to.match(/^[^,]*fifth.*from 0 to 3/);
    expect(errors).to.have.length(1);
  });
});
