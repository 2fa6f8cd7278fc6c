import { expect } from 'chai';
import { mountScene, needs, unmountStages } from '../../src/addons/testing/index.js';
import '../../src/addons/webgl/index.js';
import { imageOf } from '../art/support.js';
import { addToPage, cleanUpAfterEach } from '../support/scenario.js';
import { blockFontSource } from '../text/block-font.js';
import { unlikeShare } from './likeness.js';
import { SCENES } from './scenes.js';
import { contextWith } from '../text/browser-lines.js';

const FRAME = imageOf('.rrrr. rggggr rgbygr rgybgr rggggr .rrrr.');

/** A canvas whose every other column is red. */
function stripes(width) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height: 4 });
  const context = Object.assign(canvas.getContext('2d'), { fillStyle: 'red' });
  for (let x = 0; x < width; x += 2) context.fillRect(x, 0, 1, 4);
  return canvas;
}

const skin = (style) =>
  `<hud-skin data='${JSON.stringify({ styles: { odd: style } })}'></hud-skin>`;
const panel = (more, style) =>
  `${skin(style)}<hud-panel id="it" look="odd" background="red" ${more}></hud-panel>`;
const image = (src, more) => `<hud-image id="it" src="${src}" ${more}></hud-image>`;
const mask = (more) =>
  `<hud-mask-area id="it" ${more}><hud-panel width="100%" height="100%" background="red" radius="0"></hud-panel></hud-mask-area>`;
/** The bottom end of something of a height. */
const endOf = (height) => `x="20" y="${200 - height}" width="300" height="${height}"`;

const FRAMED = { radius: 20, border: '4 blue', shadow: '0 0 10 black' };
const CARD = 'x="50" y="50" width="300" height="200"';
const TILED = 'mode="tile" sampling="nearest"';

const HUGE = {
  'a box a million units tall': panel(endOf(1e6), FRAMED),
  'a box a hundred million units tall': panel(endOf(1e8), FRAMED),
  'the rim of a vast disc': panel('x="-9800" y="100" width="20000" height="20000"', {
    ...FRAMED,
    radius: 1e4,
  }),
  'a border far wider than its box': panel(CARD, { border: '100000 blue' }),
  'a vast blur': panel(CARD, { shadow: '0 0 100000 black' }),
  'a box enlarged a thousand times': panel(
    'x="100" y="-49900" width="100" height="100" pivot="0 0" scale="1000"',
    { radius: 8, border: '0.05 blue' },
  ),
  'a million units of tiles': image(FRAME, `${endOf(1e6)} ${TILED}`),
  'ten million units of tiles': image(FRAME, `${endOf(1e7)} ${TILED}`),
  'a turned picture enlarged 5000 times': image(
    FRAME,
    `${CARD} scale="5000" rotation="10" sampling="nearest"`,
  ),
  'a picture 6000 pixels wide': image(
    stripes(6000).toDataURL(),
    'x="-2000" width="6000" height="200"',
  ),
  'part of a picture wider than any texture': image(
    stripes(20_000).toDataURL(),
    `${CARD} uv="0.5 0 0.005 1" sampling="nearest"`,
  ),
  'a letter 5000 units tall':
    '<hud-label id="it" x="-600" y="-2500" font="5000px serif">W</hud-label>',
  'a long mask from a picture': mask(`${endOf(20_000)} src="${stripes(75).toDataURL()}"`),
  'a long rounded mask': mask(`${endOf(1e8)} radius="60"`),
  'a vast radial fill':
    '<hud-progress-bar id="it" x="-4800" y="-4850" width="10000" height="10000" value="35" direction="clockwise"></hud-progress-bar>',
};

/** Plays the same on Canvas 2D and on WebGL, and compares what they end with. */
async function expectAlike(content, play) {
  const pictures = [];
  for (const renderer of ['canvas', 'webgl']) {
    unmountStages();
    const mounted = await mountScene(content, { attributes: { renderer } });
    await play(mounted, renderer);
    await mounted.stage.settled;
    expect([mounted.stage.activeRenderer, mounted.errors]).to.eql([renderer, []]);
    pictures.push(await mounted.stage.snapshot());
  }
  expect(unlikeShare(pictures[0], new ImageData(400, 300)), 'what is painted').to.be.above(0.05);
  expect(unlikeShare(...pictures)).to.be.at.most(0.01);
}

describe('WebGL draws as Canvas 2D does', () => {
  cleanUpAfterEach();

  for (const [name, content] of Object.entries(HUGE)) {
    it(`${name}, once it has slid`, async () => {
      if (content.includes('5000px')) {
        const [large, vast] = [2500, 5000].map(
          (size) => contextWith(`${size}px serif`).measureText('W').width,
        );
        await needs('fonts of 5000 pixels', vast > large);
      }
      await expectAlike(content, ({ get }) => (get('it').translateY = 7));
    });
  }

  for (const [name, content] of SCENES.filter(([each]) =>
    /^(boxes|images|masks|paths)$/.test(each),
  )) {
    it(`${name}, after flat, tiny and vast scales, no size, and being hidden`, () =>
      expectAlike(
        content.replace(
          '</hud-skin>',
          '$&<hud-panel id="it" background="none" border="none" padding="0" width="400" height="300">',
        ) + '</hud-panel>',
        async ({ stage, get }) => {
          for (const scale of [0, '0 1', 1e-9, -1, 1e9, 1]) {
            get('it').scale = scale;
            stage.tick(16);
          }
          for (const style of [
            { width: '0' },
            { width: '400px', display: 'none' },
            { display: '' },
          ]) {
            Object.assign(stage.style, style);
            await stage.settled;
          }
        },
      )).timeout(60_000);
  }

  it('a frame that fills the atlas half way through its changes', () => {
    const letters = [...'ABCDEFGHJKLMNOPQRSTUVWXYZ'];
    const labels = letters.map(
      (letter, at) =>
        `<hud-label id="${letter}" x="${at * 9}" y="-90" color="hsl(${at * 30} 80% 50%)">${letter}</hud-label>`,
    );
    return expectAlike(panel(CARD, FRAMED) + labels.join(''), ({ get }) => {
      for (const letter of letters) get(letter).font = '400px serif';
    });
  });

  it('text whose font comes after it was drawn', () =>
    expectAlike('<hud-label id="it">AA</hud-label>', async ({ stage, get }, renderer) => {
      get('it').font = `150px tardy-${renderer}, serif`;
      await stage.settled;
      addToPage(
        `<style>@font-face { font-family: tardy-${renderer}; src: ${blockFontSource()} }</style>`,
      );
      await document.fonts.load(`20px tardy-${renderer}`, 'A');
      await document.fonts.ready;
    }));

  it('a live canvas that is emptied, and then given another size', () =>
    expectAlike(`<hud-image id="it" ${CARD} sampling="nearest"></hud-image>`, ({ stage, get }) => {
      const canvas = (get('it').source = stripes(10));
      for (const width of [10, 0, 30]) {
        canvas.width = width;
        canvas.getContext('2d').drawImage(stripes(30), 0, 0);
        stage.tick(16);
      }
    }));

  it('a video', async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
    const video = Object.assign(document.createElement('video'), { muted: true });
    video.srcObject = canvas.captureStream();
    canvas.getContext('2d').fillRect(0, 0, 16, 8);
    await video.play();
    await expectAlike(
      `<hud-image id="it" ${CARD}></hud-image>`,
      ({ get }) => (get('it').source = video),
    ).finally(() => video.srcObject.getTracks()[0].stop());
  });

  it('pixels that change, and change their number', () =>
    expectAlike(`<hud-pixels id="it" ${CARD} buffer-height="4"></hud-pixels>`, ({ stage, get }) => {
      for (const [bufferWidth, value] of [
        [4, 90],
        [4, 140],
        [10, 200],
      ]) {
        Object.assign(get('it'), { bufferWidth, draw: (pixels) => void pixels.fill(value, 8) });
        stage.tick(16);
      }
    }));
});
