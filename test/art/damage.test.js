import { expect } from 'chai';
import fc from 'fast-check';
import { countStalePixels, mountScene, unmountStages } from '../../src/addons/testing/index.js';
import { imageOf, QUAD } from './support.js';

const NOISE = 'rgbykw.r ybk.wrgb .wrgbyky gbyr.kwr kr.wgbyg wygkrb.b';
const SVG = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle cx="4" cy="4" r="4" fill="gold"/></svg>',
)}`;

const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);

function changeOf(pictures) {
  const values = {
    src: fc.constantFrom(...pictures),
    x: tenths(-40, 300),
    y: tenths(-40, 200),
    width: tenths(1, 380),
    height: tenths(1, 280),
    mode: fc.constantFrom('stretch', 'contain', 'cover', 'tile'),
    slice: fc.constantFrom(undefined, '1', '1 2.5'),
    uv: fc.constantFrom(undefined, '0.3 0.1 0.5 1'),
    palette: fc.constantFrom(undefined, 'red white'),
    sampling: fc.constantFrom('smooth', 'nearest'),
    tint: fc.constantFrom(undefined, '#80c0ff'),
    opacity: fc.constantFrom(1, 0.6),
    radius: fc.constantFrom(0, 0, 12),
    rotation: fc.constantFrom(0, 0, 0, 33),
    scale: fc.constantFrom(1, 1, 1.37, '-1 1'),
  };
  return { whole: fc.record(values), some: fc.record(values, { requiredKeys: [] }) };
}

describe('drawing only what has changed among images', () => {
  afterEach(unmountStages);

  it('equals a full repaint, whatever moves over them', async () => {
    const { whole, some } = changeOf([imageOf(NOISE), QUAD, SVG]);
    const step = fc.record({ change: some, x: tenths(0, 390), y: tenths(0, 290) });
    const { stage, get, errors } = await mountScene(`
      <hud-image id="back"></hud-image><hud-image id="front"></hud-image>
      <hud-panel id="dot" width="23" height="17" radius="0" opacity="0.5"></hud-panel>`);
    const check = async (back, steps) => {
      Object.assign(get('back'), back);
      for (const { change, x, y } of steps) {
        Object.assign(get('front'), change);
        await stage.settled;
        Object.assign(get('dot'), { x, y });
        expect(await countStalePixels(stage)).to.equal(0);
      }
    };
    const steps = fc.array(step, { minLength: 2, maxLength: 2 });
    await fc.assert(fc.asyncProperty(whole, steps, check), {
      seed: 5,
      numRuns: 40,
      endOnFailure: true,
    });
    expect(errors).to.deep.equal([]);
  }).timeout(60_000);

  it('draws a picture alike before and after another has been stretched', async () => {
    const { stage } = await mountScene(`
      <hud-panel width="90" height="60" radius="0" background="#0a141ee6"></hud-panel>
      <hud-image src="${QUAD}" slice="1" width="90" height="60" radius="9" opacity="0.87"></hud-image>
      <hud-image src="${QUAD}" x="100" width="20" height="20"></hud-image>`);
    expect(await countStalePixels(stage)).to.equal(0);
  });
});
