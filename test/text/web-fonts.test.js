import { expect } from 'chai';
import { fontsLoading, watchFonts } from '../../src/browser/text/web-fonts.js';
import { webPlatform } from '../../src/browser/text/web-platform.js';
import { blockFontSource, makeBlockFace } from './block-font.js';

const BLOCKS_WIDTH = 60;

function measureIn(family) {
  return Math.round(webPlatform.measureText('III', `20px ${family}, serif`, 0).width);
}

describe('watching web fonts', () => {
  let stop;
  let arrivals;
  let onArrived;

  /** Measures now and after each arrival, as a label does. Resolves when the font is in use. */
  function untilUsed(family) {
    expect(measureIn(family)).to.be.below(BLOCKS_WIDTH);
    return new Promise((resolve) => {
      onArrived = () => measureIn(family) === BLOCKS_WIDTH && resolve();
    });
  }

  beforeEach(() => {
    arrivals = 0;
    onArrived = undefined;
    stop = watchFonts(() => {
      arrivals++;
      onArrived?.();
    });
  });

  afterEach(() => {
    stop();
    document.fonts.clear();
  });

  it('tells of a face that measuring starts to load', async () => {
    const face = makeBlockFace();
    document.fonts.add(face);
    await untilUsed(face.family);
    await document.fonts.ready;
    expect(arrivals).to.equal(1);
  });

  for (const isLoaded of [true, false]) {
    it(`tells of a face that is added ${isLoaded ? 'after' : 'before'} it loads`, async () => {
      const face = makeBlockFace();
      const used = untilUsed(face.family);
      if (isLoaded) await face.load();
      document.fonts.add(face);
      await used;
      expect(webPlatform.measureFont(`20px ${face.family}`).ascent).to.equal(10);
    });
  }

  it('tells of a face in a style sheet that comes late', async () => {
    const used = untilUsed('Late');
    const css = `@font-face { font-family: Late; src: ${blockFontSource()} }`;
    const href = URL.createObjectURL(new Blob([css], { type: 'text/css' }));
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    document.head.append(link);
    await used;
    link.remove();
    expect(arrivals).to.be.above(0);
  });

  it('is pending while a measured font loads, until the watchers know', async () => {
    const face = makeBlockFace();
    document.fonts.add(face);
    expect(fontsLoading()).to.equal(undefined);
    measureIn(face.family);
    await fontsLoading();
    expect([arrivals, measureIn(face.family)]).to.deep.equal([1, BLOCKS_WIDTH]);
    expect(fontsLoading()).to.equal(undefined);
  });

  it('does not reject for a font that is damaged', async () => {
    const face = makeBlockFace(`url(${URL.createObjectURL(new Blob(['not a font']))})`);
    document.fonts.add(face);
    measureIn(face.family);
    await fontsLoading();
    expect(face.status).to.equal('error');
  });

  it('ignores a font that no text uses', async () => {
    const face = makeBlockFace();
    document.fonts.add(face);
    void face.load();
    expect(fontsLoading()).to.equal(undefined);
    await document.fonts.ready;
    expect(arrivals).to.equal(0);
  });

  it('leaves document.fonts as it was once the last watcher stops', async () => {
    const face = await makeBlockFace().load();
    measureIn(face.family);
    stop();
    expect(Object.hasOwn(document.fonts, 'add')).to.equal(false);
    document.fonts.add(face);
    expect(arrivals).to.equal(0);
    stop = watchFonts(() => undefined);
    expect(measureIn(face.family)).to.equal(BLOCKS_WIDTH);
  });
});
