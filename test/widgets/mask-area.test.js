import { expect } from 'chai';
import {
  countStalePixels,
  mountScene,
  mouse,
  pixelAt,
  pixelOf,
} from '../../src/addons/testing/index.js';
import { addGame, BLUE, CLEAR, cleanUpAfterEach, RED, record } from '../support/scenario.js';

const svg = (shapes, width = 100) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="100">${shapes}</svg>`,
  )}`;
const LEFT_HALF = svg('<rect width="50" height="100"/>');
const TOP_HALF = svg('<rect width="100" height="50"/>');
const DIAMOND = svg('<path d="M50 0 100 50 50 100 0 50z"/>');

const BOX = 'x="100" y="50" width="200" height="200"';
/** It reaches far outside any mask round it. */
const SHEET =
  '<hud-panel id="sheet" anchor="center" width="600" height="600" radius="0" background="red" rotation="45"></hud-panel>';

/** Each shape, as markup and as a signed distance from its edge, from the middle of `BOX`. */
const square = (x, y) => 100 - Math.max(Math.abs(x), Math.abs(y));
const circle = (x, y) => 100 - Math.hypot(x, y);
const diamond = (x, y) => (100 - Math.abs(x) - Math.abs(y)) / Math.SQRT2;
const turned = (degrees, shape) => (x, y) => {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  return shape(x * cos + y * sin, y * cos - x * sin);
};
const SHAPES = {
  'a box': [[''], square],
  'rounded corners': [
    ['radius="60"'],
    (x, y) => 60 - Math.hypot(Math.max(Math.abs(x) - 40, 0), Math.max(Math.abs(y) - 40, 0)),
  ],
  'a circle': [['radius="50%"'], circle],
  'a turned box': [['rotation="30"'], turned(30, square)],
  'a picture': [[`src="${DIAMOND}"`], diamond],
  'a turned picture': [[`src="${DIAMOND}" rotation="20"`], turned(20, diamond)],
  'a picture with a radius': [
    [`src="${LEFT_HALF}" radius="50%"`],
    (x, y) => Math.min(-x, circle(x, y)),
  ],
  'pictures and a circle, nested and turned': [
    [`src="${LEFT_HALF}"`, 'radius="50%"', `src="${TOP_HALF}" rotation="-30"`],
    (x, y) => Math.min(-x, circle(x, y), turned(-30, (_x, down) => -down)(x, y)),
  ],
};

function nest([outer, ...inner], content) {
  const open = inner.map((own) => `<hud-mask-area width="100%" height="100%" ${own}>`).join('');
  const close = '</hud-mask-area>'.repeat(inner.length + 1);
  return `<hud-mask-area id="mask" ${BOX} ${outer}>${open}${content}${close}`;
}

describe('a mask area', () => {
  cleanUpAfterEach();

  for (const [name, [masks, depthAt]] of Object.entries(SHAPES)) {
    it(`clips the pixels and the presses of a turned child alike, to ${name}`, async () => {
      const { stage, errors } = await mountScene(nest(masks, SHEET));
      const picture = await stage.snapshot();
      const wrong = [];
      for (let x = 2; x < 400; x += 7) {
        for (let y = 2; y < 300; y += 7) {
          const depth = depthAt(x - 200, y - 150);
          if (Math.abs(depth) < 3) continue;
          const seen = [pixelOf(picture, x, y).join(), stage.hitTest(x, y)?.id];
          const wanted = depth > 0 ? [RED.join(), 'sheet'] : [CLEAR.join(), undefined];
          if (seen.join() !== wanted.join()) wrong.push(`${x},${y}: ${seen}`);
        }
      }
      expect([wrong, errors]).to.eql([[], []]);
    });
  }

  it('leaves the game a press on what its picture hides, and keeps one on what shows', async () => {
    const game = addGame();
    const button = '<hud-button id="b" width="100%" height="100%">Go</hud-button>';
    const { get } = await mountScene(nest([`src="${LEFT_HALF}"`], button));
    const [missed, clicked] = [record(game, 'click'), record(get('b'), 'click')];
    await mouse.click({ x: 250, y: 150 });
    expect([missed.length, clicked.length]).to.eql([1, 0]);
    await mouse.click({ x: 150, y: 150 });
    expect([missed.length, clicked.length]).to.eql([1, 1]);
  });

  it("multiplies its picture's alpha with opacity, and takes no tint or colour from it", async () => {
    const half = svg('<rect width="100" height="100" fill="blue" fill-opacity="0.5"/>');
    const { stage } = await mountScene(nest([`src="${half}" opacity="0.5" tint="#ff0"`], SHEET));
    const [red, green, blue, alpha] = await pixelAt(stage, 200, 150);
    expect([red, green, blue]).to.eql([255, 0, 0]);
    expect(alpha).to.be.closeTo(64, 1);
  });

  for (const [name, [masks]] of Object.entries(SHAPES)) {
    it(`draws only the damage, as a full repaint would, inside ${name}`, async () => {
      const content = `${SHEET}
        <hud-progress-bar id="bar" x="10" y="10" width="130" height="110" direction="clockwise"></hud-progress-bar>
        <hud-button id="mover" look="window">Wafer</hud-button>`;
      const { stage, get } = await mountScene(
        `${nest(masks, content)}<hud-panel id="speck" width="9" height="9"></hud-panel>`,
        { attributes: { resolution: '370x290' } },
      );
      for (let step = 0; step < 9; step++) {
        if (step % 3 === 0) Object.assign(get('mover'), { x: step * 17.3, rotation: step * 7 });
        else if (step % 3 === 1) get('bar').value = step * 12.3;
        else Object.assign(get('speck'), { x: 90 + step * 19, y: 50 + step * 13 });
        expect(await countStalePixels(stage), `step ${step}`).to.equal(0);
      }
    });
  }

  it('keeps a round edge smooth under a picture', async () => {
    const { stage } = await mountScene(nest(['radius="50%"', `src="${LEFT_HALF}"`], SHEET));
    const picture = await stage.snapshot();
    const alphas = Array.from({ length: 100 }, (_, row) => pixelOf(picture, 105, 100 + row)[3]);
    expect(alphas.filter((alpha) => alpha > 0 && alpha < 255).length).to.be.above(3);
  });

  it('masks its own background, and is as large as its picture by default', async () => {
    const { stage, get } = await mountScene(
      `<hud-mask-area id="m" src="${LEFT_HALF}" background="blue"></hud-mask-area>`,
    );
    expect(get('m').bounds).to.include({ width: 100, height: 100 });
    expect([await pixelAt(stage, 25, 50), await pixelAt(stage, 75, 50)]).to.eql([BLUE, CLEAR]);
  });

  it('shows nothing while its picture loads, and follows it as it changes and goes', async () => {
    const { stage, get } = await mountScene(nest([''], SHEET));
    const hits = () => [stage.hitTest(150, 200)?.id, stage.hitTest(250, 100)?.id];
    get('mask').src = svg('<rect width="100" height="51"/>');
    stage.tick(0);
    expect([stage.canvas.getContext('2d').getImageData(250, 100, 1, 1).data[3], ...hits()]).to.eql([
      0,
      undefined,
      undefined,
    ]);
    expect([await pixelAt(stage, 250, 100), ...hits()]).to.eql([RED, undefined, 'sheet']);
    get('mask').src = undefined;
    expect([await pixelAt(stage, 150, 200), ...hits()]).to.eql([RED, 'sheet', 'sheet']);
    expect(getComputedStyle(get('mask')).clipPath).to.equal('none');
  });

  it('reports a picture that is broken, and clips to its box', async () => {
    const { stage, errors } = await mountScene(nest(['src="data:image/png,no"'], SHEET));
    expect(errors.length).to.equal(1);
    expect([await pixelAt(stage, 200, 150), await pixelAt(stage, 90, 150)]).to.eql([RED, CLEAR]);
  });

  it('plays an animated picture from an atlas', async () => {
    const atlas = {
      frames: [0, 1].map((n) => ({
        filename: `f${n}`,
        frame: { x: n * 100, y: 0, w: 100, h: 100 },
        duration: 100,
      })),
      meta: {
        image: svg('<rect width="50" height="100"/><rect x="150" width="50" height="100"/>', 200),
        frameTags: [{ name: 'wipe', from: 0, to: 1, direction: 'forward' }],
      },
    };
    const skin = `<hud-skin data='${JSON.stringify({ atlases: { ui: atlas } })}'></hud-skin>`;
    const { stage, errors } = await mountScene(skin + nest(['src="ui#wipe"'], SHEET));
    const halves = async () => [
      await pixelAt(stage, 150, 150),
      await pixelAt(stage, 250, 150),
      !!stage.hitTest(250, 150),
    ];
    expect([await halves(), errors]).to.eql([[RED, CLEAR, false], []]);
    stage.tick(110);
    expect(await halves()).to.eql([CLEAR, RED, true]);
    expect(await countStalePixels(stage)).to.equal(0);
  });
});
