import { expect } from 'chai';
import * as fc from 'fast-check';
import {
  countStalePixels,
  mountScene,
  pixelAt,
  setPixelRatio,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, CLEAR, RED } from '../support/scenario.js';
import { addition, apply, change, SKIN } from './random-scenes.js';

describe('drawing only the damage', () => {
  cleanUpAfterEach({ screen: true });

  for (const [seed, ratio, resolution] of [
    [1, 1, '400x300'],
    [2, 1.25, '400x300'],
    [3, 1, '290x230'],
  ]) {
    it(`gives the picture of a full repaint for random changes to random scenes (${resolution} at ${ratio})`, async () => {
      await setPixelRatio(ratio);
      let partialFrames = 0;
      const scenes = fc.array(addition, { minLength: 6, maxLength: 14 });
      const frames = fc.array(fc.array(change, { minLength: 1, maxLength: 3 }), {
        minLength: 10,
        maxLength: 14,
      });
      const matches = async (additions, changes) => {
        unmountStages();
        const { stage, get, errors } = await mountScene(`<hud-skin data='${SKIN}'></hud-skin>`, {
          attributes: { resolution },
        });
        for (const step of additions) apply(get('scene'), step);
        for (const [index, steps] of changes.entries()) {
          for (const step of steps) apply(get('scene'), step);
          stage.tick(16);
          if (stage.stats.damage > 0 && index > 0) partialFrames++;
          if (index % 3 === 2) expect(await countStalePixels(stage)).to.equal(0);
        }
        expect(errors).to.eql([]);
      };
      await fc.assert(fc.asyncProperty(scenes, frames, matches), {
        seed,
        numRuns: 25,
        unbiased: true,
        endOnFailure: true,
      });
      expect(partialFrames).to.be.above(80);
    }).timeout(60_000);
  }

  it('leaves nothing of a shadow whose blur is cut from 60 to 0', async () => {
    const skinWith = (blur) => ({ styles: { panel: { shadow: `0 0 ${blur} black` } } });
    const { stage, get } = await mountScene(`
      <hud-skin id="skin" data='${JSON.stringify(skinWith(60))}'></hud-skin>
      <hud-panel x="150" y="100" width="100" height="100"></hud-panel>`);
    expect((await pixelAt(stage, 120, 150))[3]).to.be.above(0);
    get('skin').data = skinWith(0);
    expect([await pixelAt(stage, 120, 150), await countStalePixels(stage)]).to.eql([CLEAR, 0]);
  });

  it('leaves nothing of a scaled group that is hidden', async () => {
    const { stage, get } = await mountScene(`
      <hud-stack id="group" x="180" y="130" scale="3">
        <hud-panel width="40" height="40" background="red"></hud-panel></hud-stack>`);
    expect(await pixelAt(stage, 150, 150)).to.eql(RED);
    get('group').hidden = true;
    expect([await pixelAt(stage, 150, 150), await countStalePixels(stage)]).to.eql([CLEAR, 0]);
  });

  for (const [name, neighbour] of Object.entries({
    'a box with corners of part of a pixel':
      '<hud-stack id="it" x="40" y="40" width="120" height="16" radius="2.6" background="white">',
    'a text that ends in a vowel mark':
      '<hud-label id="it" x="40" y="40" font="22px serif" color="white" text="جئت أخيرً">',
    'a text with a shadow': '<hud-label id="it" x="40" y="40" look="cast" text="يختار jÅ">',
  })) {
    it(`takes no pixel from ${name} when a change grazes it`, async () => {
      const skin = { styles: { cast: { font: '24px serif', 'text-shadow': '0 3 0 black' } } };
      const { stage, get } = await mountScene(
        `<hud-skin data='${JSON.stringify(skin)}'></hud-skin>
         <hud-panel id="change" radius="0" background="none"></hud-panel>
         ${neighbour}`,
        { attributes: { resolution: '800x600' } },
      );
      const { x, y, width, height } = get('it').bounds;
      const stale = [];
      for (let depth = -8; depth <= 16; depth += 2) {
        for (const [side, place] of Object.entries({
          left: { x: x + depth - 20, y, width: 20, height },
          right: { x: x + width - depth, y, width: 20, height },
          top: { x, y: y + depth - 20, width, height: 20 },
          bottom: { x, y: y + height - depth, width, height: 20 },
        })) {
          Object.assign(get('change'), { ...place, background: 'red' });
          stage.tick(0);
          if ((await countStalePixels(stage)) > 0) stale.push(`${side} ${depth}`);
        }
      }
      expect(stale).to.eql([]);
    });
  }

  it('leaves the rest of the canvas alone', async () => {
    const { stage, get } = await mountScene('<hud-button id="b">Go</hud-button>');
    const context = stage.canvas.getContext('2d');
    context.fillRect(300, 200, 10, 10);
    get('b').disabled = true;
    expect(await countStalePixels(stage)).to.equal(100);
  });
});
