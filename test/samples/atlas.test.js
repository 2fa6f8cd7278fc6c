import { expect } from 'chai';
import { countDifferences, mountScene, unmountStages } from '../../src/addons/testing/index.js';
import { parseAtlas } from '../../src/browser/assets/load-atlas.js';

const DESCRIPTORS = [
  ...['flixel-aseprite/player.json', 'goaseprite/16x16Deliveryman.json'],
  ...['rotation', 'trim', 'trim-rotation'].map((name) => `flixel-tp-old/test-${name}.json`),
  ...['blue', 'grey'].map((name) => `kenney-ui-base-xml/${name}Sheet.xml`),
  ...[0, 1, 2].map((page) => `melonjs-tp-kenney-ui/UI_Assets-${page}.json`),
  ...['', '@2x'].map((scale) => `pixi-tp-hash/building1${scale}.json`),
  ...[0, 1].map((page) => `pixi-tp-multipack/building1-${page}.json`),
  'starling-tp-xml/atlas.xml',
  ...['default', 'double'].map(
    (size) => `../ui-art/kenney-adventure/Spritesheet/spritesheet-${size}.xml`,
  ),
];

describe('atlases that other tools made', () => {
  let stage, image, errors;

  beforeEach(async () => {
    const mounted = await mountScene('<hud-image id="image"></hud-image>', {
      width: 520,
      height: 260,
    });
    ({ stage, errors } = mounted);
    image = mounted.get('image');
  });
  afterEach(() => expect(errors).to.deep.equal([]));
  afterEach(unmountStages);

  async function picture(src, size = {}) {
    Object.assign(image, { src: `/samples/atlas/${src}`, width: 'auto', height: 'auto', ...size });
    await stage.settled;
    return stage.snapshot();
  }

  async function framesOf(path) {
    const { pages } = parseAtlas(await (await fetch(`/samples/atlas/${path}`)).text());
    return pages[0];
  }

  /** The sum of each channel, which turning and moving a picture leave alone. */
  function inkOf({ data }) {
    const sums = [0, 0, 0, 0];
    for (let at = 0; at < data.length; at++) sums[at % 4] += data[at];
    return sums;
  }

  for (const path of DESCRIPTORS) {
    it(`draws every frame of ${path} with just the pixels that were packed`, async () => {
      const { frames, scale } = await framesOf(path);
      const page = Object.assign(new Image(), {
        src: `/samples/atlas/${path.replace(/\w+$/, 'png')}`,
      });
      await page.decode();
      const context = new OffscreenCanvas(page.width, page.height).getContext('2d', {
        willReadFrequently: true,
      });
      context.drawImage(page, 0, 0);
      expect(frames).not.to.have.length(0);
      for (const { name, area, size } of frames) {
        const drawn = await picture(`${path}#${name}`, { scale, pivot: 'top-left' });
        const packed = context.getImageData(area.x, area.y, area.width, area.height);
        expect(inkOf(drawn), name).to.deep.equal(inkOf(packed));
        expect(image.bounds, name).to.include({
          width: size.width / scale,
          height: size.height / scale,
        });
      }
    }).timeout(60_000);
  }

  it('gives the same pixels for a sprite that is packed three ways', async () => {
    const { frames } = await framesOf('flixel-tp-old/test-trim.json');
    // The packer's trial version stamped these over with a watermark, each in that file alone.
    const stamped = { rotation: /Scythescraper/, trim: /^stone/ };
    for (const { name } of frames) {
      const both = await picture(`flixel-tp-old/test-trim-rotation.json#${name}`);
      for (const way of ['rotation', 'trim'].filter((each) => !stamped[each].test(name))) {
        const other = await picture(`flixel-tp-old/test-${way}.json#${name}`);
        expect(countDifferences(both, other), `${name}, ${way}`).to.equal(0);
      }
    }
  });

  it('gives the same pixels for a turned and trimmed frame as for a plain one in a multipack', async () => {
    for (const name of ['star1', 'star2', 'star3', 'star4']) {
      const plain = await picture(`pixi-tp-multipack/building1-1.json#${name}`);
      const packed = await picture(`pixi-tp-hash/building1@2x.json#${name}`, { width: 64 });
      expect(countDifferences(plain, packed), name).to.equal(0);
    }
  });

  it('plays a tag', async () => {
    const sheet = 'goaseprite/16x16Deliveryman.json';
    const fourth = await picture(`${sheet}#16x16Deliveryman 3`);
    expect(countDifferences(await picture(`${sheet}#walk`), fourth)).to.be.above(0);
    stage.tick(110);
    expect(countDifferences(await stage.snapshot(), fourth)).to.equal(0);
  });
});
