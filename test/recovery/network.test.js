import { expect } from 'chai';
import '../../src/addons/i18n/index.js';
import { countDifferences, mountStage, unmountStages } from '../../src/addons/testing/index.js';
import '../../src/addons/three/index.js';
import { frame, imageOf } from '../art/support.js';
import { tinyFont } from '../fonts/support.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { fontFile } from '../text/block-font.js';
import { squares, textured } from '../three/gltf.js';

const PNG = await (await fetch(imageOf('rg b.'))).blob();
const PANEL = '<hud-panel width="50" height="50" radius="0" background="red"></hud-panel>';
const NAME = '<hud-label markup="<Game:name>"></hud-label>';

const json = (value) => new Blob([JSON.stringify(value)]);
const scene = (content) => `<hud-scene>${content}</hud-scene>`;
const inline = (value) => `data:application/json,${encodeURIComponent(JSON.stringify(value))}`;
const atlasOf = (image) => ({ frames: { gem: frame(0, 0, 2, 2) }, meta: { image } });
const image = (src) => scene(`<hud-image width="40" height="40" src="${src}"></hud-image>`);
const skinned = (skin) =>
  scene(`<hud-skin data='${JSON.stringify(skin)}'></hud-skin><hud-label>LT</hud-label>`);
const inFont = (font, family) =>
  skinned({ fonts: { [family]: font }, styles: { label: { font: `16px ${family}` } } });

/** Each is a file's content, and a stage's content that needs the file at a URL. */
const KINDS = {
  'an image': [PNG, image],
  'an image in text': [PNG, (url) => scene(`<hud-label markup="a<Images:${url}>"></hud-label>`)],
  'a mask': [PNG, (url) => scene(`<hud-mask-area src="${url}">${PANEL}</hud-mask-area>`)],
  'an atlas': [json(atlasOf(imageOf('rg by'))), (url) => image(`${url}#gem`)],
  "an atlas's image": [PNG, (url) => image(`${inline(atlasOf(url))}#gem`)],
  'a web font': [new Blob([fontFile()]), (url) => inFont(url, url.split('/').at(-2))],
  'a bitmap font': [json(tinyFont()), (url) => inFont(url, 'Tiny')],
  "a bitmap font's page": [
    await (await fetch(tinyFont().pages[0])).blob(),
    (url) => inFont(inline(tinyFont({ pages: [url, url] })), 'Tiny'),
  ],
  'a skin': [
    json({ styles: { label: { color: 'red' } } }),
    (url) => scene(`<hud-skin src="${url}"></hud-skin><hud-label>LT</hud-label>`),
  ],
  "a skin's image": [PNG, (url) => skinned({ styles: { label: { image: url } } })],
  'a scene': [new Blob([PANEL]), (url) => `<hud-scene src="${url}"></hud-scene>`],
  'a prefab': [new Blob([PANEL]), (url) => scene(`<hud-instance src="${url}"></hud-instance>`)],
  strings: [
    json({ name: 'Ada' }),
    (url) => scene(`<hud-strings name="Game" locale="en" src="${url}"></hud-strings>${NAME}`),
  ],
  'a store': [
    json({ name: 'Ada' }),
    (url) => scene(`<hud-store name="Game" src="${url}"></hud-store>${NAME}`),
  ],
  'an input map': [
    json({ accept: ['KeyJ'] }),
    (url) =>
      scene(`<hud-input-map src="${url}"></hud-input-map>
        <hud-label markup="<Prompt:accept>"></hud-label>`),
  ],
  'a model': [json(squares()), (url) => scene(`<hud-backdrop src="${url}"></hud-backdrop>`)],
  "a model's texture": [
    PNG,
    (url) => scene(`<hud-backdrop src="${inline(textured(squares(), url))}"></hud-backdrop>`),
  ],
};

let files = 0;

/** Mounts a stage while its file fails. `mend` has the server give that from then on. */
async function mountWithout([body, markupFor]) {
  const url = `${location.origin}/network/f${++files}/file.dat`;
  const markup = markupFor(url);
  const { stage, errors } = await mountStage(markup);
  expect(errors.map(({ code }) => code)).to.eql(['load-failed']);
  const mend = () => fetch(url, { method: 'PUT', body });
  return { stage, errors, markup, mend, broken: await stage.snapshot() };
}

async function pictureOf({ stage }) {
  await stage.settled;
  return stage.snapshot();
}

describe('a network that fails, and later works', () => {
  cleanUpAfterEach();

  for (const [name, kind] of Object.entries(KINDS)) {
    it(`gives ${name} to the next element that asks`, async () => {
      const { markup, mend, broken } = await mountWithout(kind);
      await mend();
      const next = await mountStage(markup);
      expect(next.errors).to.eql([]);
      expect(countDifferences(await pictureOf(next), broken)).to.be.above(0);
    });

    it(`gives ${name} to the element that lacked it, once the browser is online`, async () => {
      const failed = await mountWithout(kind);
      // A try that fails too must not be the last.
      dispatchEvent(new Event('online'));
      await failed.stage.settled;
      const reported = failed.errors.length;
      await failed.mend();
      dispatchEvent(new Event('online'));
      const recovered = await pictureOf(failed);
      expect(failed.errors).to.have.length(reported);
      unmountStages();
      expect(
        countDifferences(recovered, await pictureOf(await mountStage(failed.markup))),
      ).to.equal(0);
    });
  }

  it('gives a scene its file when that is next shown', async () => {
    const failed = await mountWithout(KINDS['a scene']);
    await failed.mend();
    void failed.stage.querySelector('hud-scene').show();
    expect(countDifferences(await pictureOf(failed), failed.broken)).to.equal(50 * 50);
  });
});
