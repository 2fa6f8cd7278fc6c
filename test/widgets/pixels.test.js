import { expect } from 'chai';
import {
  accessibilityTree,
  countStalePixels,
  mountScene,
  pixelAt,
} from '../../src/addons/testing/index.js';
import { artOf, drawnOn } from '../art/support.js';
import {
  BLUE,
  CLEAR,
  cleanUpAfterEach,
  GREEN,
  nextFrame,
  RED,
  until,
} from '../support/scenario.js';

const TWO_BY_TWO = 'buffer-width="2" buffer-height="2"';

async function mount(attributes, draw, options) {
  const mounted = await mountScene(
    `<hud-mask-area width="300" height="200"><hud-pixels id="p" ${attributes}></hud-pixels></hud-mask-area>`,
    options,
  );
  const widget = mounted.get('p');
  const calls = [];
  widget.draw = (...given) => {
    calls.push(given);
    return draw?.(...given);
  };
  await mounted.stage.settled;
  return { ...mounted, widget, calls };
}

/** Counts how many of some global classes are made while `work` runs, by a canvas's reads too. */
function countMade(names, work) {
  const originals = Object.fromEntries(names.map((name) => [name, window[name]]));
  let count = 0;
  const construct = (type, given) => (count++, new type(...given));
  for (const name of names) window[name] = new Proxy(originals[name], { construct });
  const { prototype } = OffscreenCanvasRenderingContext2D;
  const { getImageData } = prototype;
  prototype.getImageData = function (...given) {
    count++;
    return getImageData.apply(this, given);
  };
  try {
    work();
  } finally {
    prototype.getImageData = getImageData;
    Object.assign(window, originals);
  }
  return count;
}

describe('hud-pixels', () => {
  cleanUpAfterEach();

  it('shows RGBA pixels, sharp, and keeps its shape from one side', async () => {
    const { stage, widget } = await mount(`${TWO_BY_TWO} width="4"`, (pixels) =>
      pixels.set([...RED, ...GREEN, ...BLUE, ...CLEAR]),
    );
    expect(widget.bounds).to.include({ width: 4, height: 4 });
    expect(await artOf(stage, 5, 4)).to.equal('rrgg. rrgg. bb... bb...');
  });

  for (const palette of [
    'red lime rgb(0, 0, 255)',
    ' red,#0f0 , rgb(0 0 255 / 100%)',
    '["red", "lime", "blue"]',
    ['red', 'lime', 'blue'],
  ]) {
    it(`shows indices through the palette ${JSON.stringify(palette)}`, async () => {
      const { stage, widget, errors } = await mount(TWO_BY_TWO, (pixels) =>
        pixels.set([2, 1, 0, 3]),
      );
      widget.palette = palette;
      expect(await artOf(stage, 2, 2)).to.equal('bg r.');
      expect(errors).to.eql([]);
    });
  }

  it("keeps a colour's alpha, and recolours what is there for a new palette", async () => {
    const { stage, widget } = await mount(`${TWO_BY_TWO} palette="#ff000080"`, () => false);
    expect(await pixelAt(stage, 0, 0)).to.eql([255, 0, 0, 128]);
    widget.palette = 'blue';
    expect(await pixelAt(stage, 0, 0)).to.eql(BLUE);
  });

  it('draws once in each tick, which shows it, into the same buffer', async () => {
    let frame = 0;
    const { stage, calls } = await mount(
      'buffer-width="3" buffer-height="1" palette="red blue"',
      (pixels) => {
        if (frame > 0) pixels[frame - 1] = 1;
      },
    );
    calls.length = 0;
    const seen = [];
    for (frame = 1; frame <= 3; frame++) {
      stage.tick(10 * frame);
      seen.push(await drawnOn(stage, 3));
    }
    expect(seen).to.eql(['brr', 'bbr', 'bbb']);
    expect(calls.map(([, ...rest]) => rest.join())).to.eql(['3,1,10', '3,1,20', '3,1,30']);
    expect(new Set(calls.map(([pixels]) => pixels)).size).to.equal(1);
    expect(stage.stats).to.include({ layouts: 0, paints: 1 });
  });

  for (const attributes of ['', 'palette="red"', 'palette="white" tint="red"', 'mode="tile"']) {
    it(`makes no buffer and no canvas in a frame, with [${attributes}]`, async () => {
      const { stage, widget } = await mount(`${TWO_BY_TWO} width="40" ${attributes}`);
      const kinds = ['OffscreenCanvas', 'ImageData', 'Uint8ClampedArray', 'Uint32Array'];
      expect(countMade(kinds, () => [1, 2, 3].forEach(() => stage.tick(16)))).to.equal(0);
      widget.bufferWidth = 3;
      expect(countMade(kinds, () => stage.tick(16))).to.be.above(0);
    });
  }

  it('stays live under a tint, and leaves no trail', async () => {
    let index = 0;
    const { stage } = await mount(
      `${TWO_BY_TWO} width="40" palette="white none" tint="red"`,
      (pixels) => pixels.fill(index),
    );
    expect(await pixelAt(stage, 5, 5)).to.eql(RED);
    index = 1;
    stage.tick(16);
    expect(await pixelAt(stage, 5, 5)).to.eql(CLEAR);
    expect(await countStalePixels(stage)).to.equal(0);
  });

  it('is not drawn while hidden or out of view, and that time does not count', async () => {
    const { stage, widget, calls } = await mount(TWO_BY_TWO);
    for (const [away, back] of [
      [{ hidden: true }, { hidden: false }],
      [{ x: 1000 }, { x: 0 }],
    ]) {
      Object.assign(widget, away);
      calls.length = 0;
      stage.tick(16);
      stage.tick(5000);
      expect(calls).to.eql([]);
      Object.assign(widget, back);
      stage.tick(16);
      expect(calls.map((given) => given[3])).to.eql([16]);
    }
  });

  it('keeps a stage running only while it has a draw', async () => {
    const { stage, widget, calls } = await mount(TWO_BY_TWO, undefined, {
      attributes: { clock: 'auto' },
    });
    await until(() => calls.length > 3);
    widget.draw = undefined;
    await stage.settled;
    await nextFrame();
    await nextFrame();
    const { stats } = stage;
    await nextFrame();
    await nextFrame();
    expect(stage.stats).to.equal(stats);
  });

  it('has a pixel for each unit without a buffer size', async () => {
    const { stage, widget, calls } = await mount('width="30" height="10"');
    widget.width = 20;
    stage.tick(16);
    const sizes = [calls[0], calls.at(-1)].map(([{ length }, width, height]) => [
      length,
      width,
      height,
    ]);
    expect(sizes).to.eql([
      [1200, 30, 10],
      [800, 20, 10],
    ]);
  });

  it('keeps its last picture while draw throws or declines, and reports a throw once', async () => {
    let step = (pixels) => pixels.fill(0);
    const { stage, errors } = await mount(`${TWO_BY_TWO} palette="red blue"`, (pixels) =>
      step(pixels),
    );
    step = (pixels) => {
      pixels.fill(1);
      throw new Error('no map');
    };
    stage.tick(16);
    stage.tick(16);
    step = () => false;
    stage.tick(16);
    expect(await artOf(stage, 2)).to.equal('rr');
    expect(errors.map(({ code }) => code)).to.eql(['callback-failed']);
    expect(errors[0].message).to.contain('draw()').and.contain('no map');
    step = () => undefined;
    stage.tick(16);
    expect(await artOf(stage, 2)).to.equal('bb');
  });

  for (const [attribute, hint] of [
    ['buffer-width="0"', 'whole number'],
    ['buffer-width="2.5"', 'whole number'],
    ['buffer-height="100000"', '4096'],
    ['palette="red bleu"', 'CSS colour'],
    ['palette="[1, 2]"', '256 colours'],
    [`palette="${'red '.repeat(257)}"`, '256 colours'],
    ['draw="paint()"', 'a function'],
  ]) {
    it(`reports ${attribute.slice(0, 24)} and goes on`, async () => {
      const { stage, errors } = await mount(`${attribute} width="4" height="4"`, (pixels) =>
        pixels.fill(255),
      );
      expect(errors.map(({ code }) => code)).to.eql(['invalid-value']);
      expect(errors[0].message).to.contain(hint);
      expect(await artOf(stage, 4)).to.equal('wwww');
    });
  }

  it('is an image to a screen reader once it is named, and lets presses through', async () => {
    const { stage } = await mount('width="40" height="40" aria-label="Map"');
    const images = (await accessibilityTree()).filter(({ role }) => role === 'image');
    expect(images.map(({ name }) => name)).to.eql(['Map']);
    expect(stage.hitTest(5, 5)).to.equal(null);
  });
});
