import { expect } from 'chai';
import { mountScene, pixelAt } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, RED } from '../support/scenario.js';

const SQUARE = '<hud-panel width="50" height="50" radius="0" background="red"></hud-panel>';

describe("a stage's renderer", () => {
  cleanUpAfterEach();

  for (const renderer of ['webgl', 'worker']) {
    it(`is Canvas 2D, with one error that names the add-on, if "${renderer}" is not loaded`, async () => {
      const { stage, errors } = await mountScene(SQUARE, { attributes: { renderer } });
      expect(await pixelAt(stage, 25, 25)).to.eql(RED);
      expect(stage.activeRenderer).to.equal('canvas');
      expect(errors.map(({ code }) => code)).to.eql(['renderer-failed']);
      expect(errors[0].message).to.include(`"hudlit/${renderer}"`);
    });
  }

  it('is read once, on connection', async () => {
    const { stage, errors } = await mountScene(SQUARE);
    const { canvas } = stage;
    stage.renderer = 'webgl';
    expect(await pixelAt(stage, 25, 25)).to.eql(RED);
    expect([stage.activeRenderer, stage.canvas === canvas, errors]).to.eql(['canvas', true, []]);
  });
});
