import { expect } from 'chai';
import {
  countDifferences,
  countStalePixels,
  mountScene,
  saveScreenshot,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { parseDescriptor } from '../../src/browser/fonts/parse-descriptor.js';
import { inkOf } from '../text/ink.js';

const FOLDER = '/samples/bmfont/';
const FONTS = {
  anton: 'angelcode-anton-crlf/anton_latin.fnt',
  text: 'heaps-angelcode-elmessiri/bmfont_text.fnt',
  xml: 'heaps-angelcode-elmessiri/bmfont_xml.fnt',
  binary: 'heaps-angelcode-elmessiri/bmfont_binary.fnt',
  press: 'melonjs-pressstart2p/PressStart2P.fnt',
  monogram: 'textratypist-monogram/Monogram-standard.fnt',
  roboto: 'pixi-roboto-msdf-xml/Roboto-Regular.fnt',
};
const STYLES = {
  label: { color: 'white' },
  edged: { color: 'gold', outline: '2 crimson', 'text-shadow': '3 3 4 black' },
};

function mountFont(name, content, size) {
  const skin = JSON.stringify({ fonts: { Sample: FOLDER + FONTS[name] }, styles: STYLES });
  return mountScene(`<hud-skin data='${skin}'></hud-skin>${content}`, size);
}

async function descriptorOf(name) {
  return parseDescriptor(await (await fetch(FOLDER + FONTS[name])).bytes());
}

async function contextOf(path) {
  const image = await createImageBitmap(await (await fetch(path)).blob());
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  return context;
}

const channelOf = ({ data }, channel) => data.filter((_, at) => at % 4 === channel);

function crop({ data, width }, area) {
  const pixel = (at) => (area.y + Math.floor(at / area.width)) * width + area.x + (at % area.width);
  return Uint8ClampedArray.from(
    { length: area.width * area.height },
    (_, at) => data[pixel(at) * 4 + 3],
  );
}

describe('bitmap fonts that other tools made', () => {
  afterEach(unmountStages);

  for (const name of ['anton', 'binary', 'press', 'monogram']) {
    it(`draws every glyph of ${FONTS[name]} with the pixels of its page`, async () => {
      const { size, ascent, glyphs, files } = await descriptorOf(name);
      const page = await contextOf(FOLDER + FONTS[name].replace(/[^/]+$/, files.get(0)));
      const label = `<hud-label id="label" x="10" y="10" font="${size}px Sample"></hud-label>`;
      const { stage, get, errors } = await mountFont(name, label, { width: 90, height: 90 });
      for (const [id, { area, offset }] of glyphs) {
        const text = String.fromCodePoint(id);
        // Some characters, such as the ångström sign, are drawn as their canonical twins.
        if (/[\s\p{C}]/u.test(text) || text !== text.normalize() || !area.width) continue;
        get('label').text = text;
        await stage.settled;
        const place = { ...area, x: 10 + offset.x, y: 10 + ascent + offset.y };
        const packed = page.getImageData(area.x, area.y, area.width, area.height);
        const expected = channelOf(packed, name === 'anton' ? 0 : 3);
        expect(crop(await stage.snapshot(), place), text).to.deep.equal(expected);
      }
      expect(errors).to.deep.equal([]);
    }).timeout(60_000);
  }

  it('gives the same pixels for one font as text, XML and binary', async () => {
    const pictures = [];
    for (const name of ['text', 'xml', 'binary']) {
      const label = '<hud-label font="24px Sample">AVATAR 7. To “Wave” façade</hud-label>';
      const { stage } = await mountFont(name, label);
      expect((await inkOf(stage)).count).to.be.above(500);
      pictures.push(await stage.snapshot());
      expect(await descriptorOf(name)).to.deep.equal(await descriptorOf('text'));
    }
    expect(pictures.map((each) => countDifferences(each, pictures[0]))).to.deep.equal([0, 0, 0]);
  });

  it("draws a paragraph as the renderer of the font's authors did", async () => {
    const text =
      'Lorem ipsum dolor sit amet,\nconsectetur adipiscing elit,\n' +
      'sed do eiusmod tempor incididunt\nut labore et dolore magna aliqua.';
    const label = `<hud-label x="16" font="64px Sample" text="${text}"></hud-label>`;
    const { stage } = await mountFont('anton', label, { width: 600, height: 300 });
    const reference = await contextOf(`${FOLDER}angelcode-anton-crlf/render_out.png`);
    const theirs = channelOf(reference.getImageData(0, 0, 600, 300), 0);
    const ours = channelOf(await stage.snapshot(), 3);
    // Theirs copies each glyph's box over the last, where ours blends them.
    const lost = theirs.filter((value, at) => ours[at] < value).length;
    const added = theirs.filter((value, at) => ours[at] > value).length;
    expect(lost).to.equal(0);
    expect(added).to.be.below(theirs.filter(Boolean).length / 100);
  });

  it('keeps the edges of a distance field one pixel wide at ten times its size', async () => {
    const label = '<hud-label font="420px Sample">H</hud-label>';
    const { stage } = await mountFont('roboto', label, { width: 400, height: 460 });
    const { top, bottom } = await inkOf(stage);
    // Roboto's capitals are 1456 of 2048 units high.
    expect(bottom - top).to.be.closeTo((420 * 1456) / 2048, 4);
    const row = crop(await stage.snapshot(), { x: 0, y: top + 50, width: 400, height: 1 });
    expect(row.filter((alpha) => alpha === 255).length).to.be.within(60, 90);
    expect(row.filter((alpha) => alpha % 255).length).to.be.at.most(4);
  });

  for (const name of Object.keys(FONTS)) {
    it(`draws a specimen of ${FONTS[name]}, and leaves no stale pixels`, async () => {
      const { size } = await descriptorOf(name);
      const line = (scale, more = '') =>
        `<hud-label font="${size * scale}px Sample" ${more}>Sphinx of black quartz, (AV) 0123!</hud-label>`;
      const content = `
        <hud-stack width="100%" height="100%" padding="12" gap="4" background="#357">
          ${line(0.4)} ${line(1)} ${line(1.37)} ${line(2)} ${line(1, 'look="edged"')}
          ${line(3, 'look="edged" overflow="ellipsis"')} ${line(1, 'id="turned" rotation="-3"')}
        </hud-stack>`;
      const { stage, get, errors } = await mountFont(name, content, { width: 1280, height: 720 });
      await saveScreenshot(`bmfont-${name}`);
      get('turned').rotation = -9;
      expect(await countStalePixels(stage)).to.equal(0);
      expect(errors).to.deep.equal([]);
    }).timeout(20_000);
  }
});
