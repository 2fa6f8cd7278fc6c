import { expect } from 'chai';
import * as fc from 'fast-check';
import { mountScene, unmountStages } from '../../src/addons/testing/index.js';
import '../../src/addons/webgl/index.js';
import '../../src/addons/worker/index.js';
import { addition, apply, change, SKIN } from '../drawing/random-scenes.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { unlikeShare } from './likeness.js';
import { SCENES } from './scenes.js';

const RENDERERS = ['webgl', 'worker'];
const ALLOWED_SHARE = 0.01;

/** The stage is enlarged, since after a change of pixel ratio Chromium keeps some fonts' old hinting. */
async function mountOn(renderer, content, scale = 1) {
  const attributes = { renderer, resolution: '400x300' };
  const mounted = await mountScene(content, {
    width: 400 * scale,
    height: 300 * scale,
    attributes,
  });
  expect(mounted.stage.activeRenderer).to.equal(renderer);
  return mounted;
}

async function pictureOf({ stage, errors }) {
  await stage.settled;
  expect(errors).to.eql([]);
  return stage.snapshot();
}

describe('every renderer', () => {
  cleanUpAfterEach();

  for (const scale of [1, 1.5]) {
    for (const [name, content] of SCENES) {
      it(`draws ${name} as Canvas 2D does, at scale ${scale}`, async () => {
        const expected = await pictureOf(await mountOn('canvas', content, scale));
        const blank = new ImageData(expected.width, expected.height);
        expect(unlikeShare(expected, blank), 'what is painted').to.be.above(5 * ALLOWED_SHARE);
        for (const renderer of RENDERERS) {
          unmountStages();
          const drawn = await pictureOf(await mountOn(renderer, content, scale));
          expect(unlikeShare(drawn, expected), renderer).to.be.at.most(ALLOWED_SHARE);
        }
      });
    }
  }

  it('follows random changes to random scenes as Canvas 2D does', async function () {
    this.timeout(60_000);
    const scenes = fc.array(addition, { minLength: 8, maxLength: 14 });
    const frames = fc.array(fc.array(change, { minLength: 1, maxLength: 3 }), { minLength: 8 });
    async function play(renderer, additions, changes) {
      unmountStages();
      const mounted = await mountOn(renderer, `<hud-skin data='${SKIN}'></hud-skin>`);
      for (const steps of [additions, ...changes]) {
        for (const step of steps) apply(mounted.get('scene'), step);
        await mounted.stage.settled;
      }
      return pictureOf(mounted);
    }
    const agree = async (additions, changes) => {
      const expected = await play('canvas', additions, changes);
      for (const renderer of RENDERERS) {
        const drawn = await play(renderer, additions, changes);
        expect(unlikeShare(drawn, expected), renderer).to.be.at.most(ALLOWED_SHARE);
      }
    };
    await fc.assert(fc.asyncProperty(scenes, frames, agree), {
      seed: 8,
      numRuns: 8,
      endOnFailure: true,
    });
  });
});
