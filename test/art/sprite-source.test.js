import { expect } from 'chai';
import { mountScene, unmountStages } from '../../src/addons/testing/index.js';
import { alphaAt } from '../../src/browser/assets/alpha.js';
import { HudWidget, SpriteSource } from '../../src/index.js';
import { inkOf, isBlue, isRed } from '../text/ink.js';
import { artOf, frame, imageOf, QUAD, quadAtlas } from './support.js';

class Badge extends HudWidget {
  static hudProperties = { src: { affects: 'layout' } };
  #art = new SpriteSource(this);

  get sprite() {
    return this.#art.get(this.src);
  }

  measure() {
    return this.sprite ?? { width: 0, height: 0 };
  }

  paint(painter) {
    if (this.sprite)
      painter.sprite(this.sprite, painter.bounds, { palette: 'green red, lime white' });
  }
}
customElements.define('test-badge', Badge);

function skinWith(atlas) {
  return `<hud-skin id="skin" data='${JSON.stringify({ atlases: { ui: atlas } })}'></hud-skin>`;
}

const UI = skinWith(quadAtlas({ image: QUAD }));

describe("a user's widget", () => {
  afterEach(unmountStages);

  it('measures and draws a picture, whether it is new or has loaded before', async () => {
    for (let round = 0; round < 2; round++) {
      const { stage } = await mountScene(`<test-badge src="${QUAD}"></test-badge>`);
      expect(await artOf(stage, 5)).to.equal('rrww.');
      unmountStages();
    }
  });

  it('follows a change of skin', async () => {
    const { stage, get } = await mountScene(`<test-badge src="ui#blue"></test-badge>${UI}`);
    expect(await artOf(stage, 4)).to.equal('bb..');
    const ui = { frames: { blue: frame(0, 0, 3, 1) }, meta: { image: imageOf('kyk') } };
    get('skin').data = { atlases: { ui } };
    expect(await artOf(stage, 4)).to.equal('kyk.');
  });

  it("can read the alpha of a trimmed frame, in the sprite's units", async () => {
    const trim = { spriteSourceSize: { x: 1, y: 0, w: 2, h: 1 }, sourceSize: { w: 3, h: 1 } };
    const meta = { image: imageOf('wr.w'), scale: 0.1 };
    const skin = skinWith({ frames: { dot: frame(1, 0, 2, 1, trim) }, meta });
    const { get } = await mountScene(`${skin}<test-badge id="badge" src="dot"></test-badge>`);
    const alphas = [-1, 9, 10, 19, 20, 30].map((x) => alphaAt(get('badge').sprite, x, 5));
    expect(alphas).to.deep.equal([0, 0, 1, 1, 0, 0]);
  });
});

describe('a frame of the skin in text', () => {
  afterEach(unmountStages);

  it("is named with or without its atlas's name", async () => {
    const label = '<hud-label markup="<Images:red> <Images:ui#blue>"></hud-label>';
    const { stage, errors } = await mountScene(label + UI);
    expect(errors).to.deep.equal([]);
    expect((await inkOf(stage, isRed)).count).to.equal(4);
    expect((await inkOf(stage, isBlue)).count).to.equal(4);
  });

  for (const [name, hint] of [
    ['gren', 'green'],
    ['ui#yelow', 'yellow'],
    ['uj#red', 'ui'],
  ]) {
    it(`is reported once when misspelt as ${name}`, async () => {
      const { errors } = await mountScene(`${UI}<hud-label markup="<Images:${name}>"></hud-label>`);
      expect(errors.map(({ code }) => code)).to.deep.equal(['unknown-sprite']);
      expect(errors[0].message).to.include(`Did you mean "${hint}"`);
    });
  }
});
