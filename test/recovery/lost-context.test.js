import { expect } from 'chai';
import { resetGpu } from './gpu-reset.js';
import { countDifferences, mountScene } from '../../src/addons/testing/index.js';
import '../../src/addons/three/index.js';
import '../../src/addons/webgl/index.js';
import { setWorkerUrl } from '../../src/addons/worker/index.js';
import { frame, imageOf } from '../art/support.js';
import { skinOf, tinyFont } from '../fonts/support.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { squares, urlOf } from '../three/gltf.js';

const ART = imageOf('rg by');
const ATLAS = {
  frames: { gem: frame(0, 0, 2, 1, { rotated: true }) },
  meta: { image: ART },
};

/** All that is drawn by way of another canvas. */
const CACHED = `
  <hud-panel x="5" y="5" width="300" height="200" radius="30" background="teal"></hud-panel>
  <hud-panel x="20" y="20" background="none">
    <hud-skin src="pixel"></hud-skin><hud-button>Pixel</hud-button>
  </hud-panel>
  <hud-panel x="150" y="20" background="none">
    <hud-skin data='${skinOf(tinyFont(), { font: '16px Tiny' })}'></hud-skin><hud-label>LT</hud-label>
  </hud-panel>
  <hud-image x="20" y="100" width="40" height="40" tint="orange" src="${ART}"></hud-image>
  <hud-image x="70" y="100" width="40" height="40" tint="orange"
    src="data:application/json,${encodeURIComponent(JSON.stringify(ATLAS))}#gem"></hud-image>
  <hud-pixels id="pixels" x="120" y="100" width="40" height="40"></hud-pixels>
  <hud-mask-area x="170" y="100" width="200" height="190" src="${imageOf('w. .w')}">
    <hud-panel width="200" height="190" background="blue"></hud-panel>
  </hud-mask-area>
  <hud-backdrop y="210" width="80" height="80" src="${urlOf(squares())}"></hud-backdrop>`;

async function mountCached(renderer) {
  const { stage, get, errors } = await mountScene(CACHED, { attributes: { renderer } });
  // It draws once, and from then on says that nothing has changed.
  get('pixels').draw = (pixels) => !pixels[0] && pixels.fill(200);
  await stage.settled;
  const before = await stage.snapshot();
  return {
    stage,
    async expectRestored() {
      await stage.settled;
      expect(countDifferences(await stage.snapshot(), before)).to.equal(0);
      expect([stage.activeRenderer, errors]).to.eql([renderer, []]);
    },
  };
}

describe('after the browser has blanked every 2D canvas', () => {
  cleanUpAfterEach();
  afterEach(() => setWorkerUrl(undefined));

  for (const backwards of [false, true]) {
    it(`Canvas 2D draws it all again, with the ${backwards ? 'newest' : 'oldest'} back first`, async () => {
      const { stage, expectRestored } = await mountCached('canvas');
      resetGpu({ backwards, between: () => stage.tick(0) });
      await expectRestored();
    });
  }

  for (const renderer of ['webgl', 'worker']) {
    it(`the ${renderer} renderer draws it all again`, async () => {
      const { stage, expectRestored } = await mountCached(renderer);
      resetGpu({});
      stage.repaint();
      await expectRestored();
    });
  }

  it('a worker draws it all again when its own canvases are back', async () => {
    setWorkerUrl(new URL('resetting-worker.js', import.meta.url));
    const { expectRestored } = await mountCached('worker');
    const channel = new BroadcastChannel('gpu');
    const { data: count } = await new Promise((resolve) => {
      channel.onmessage = resolve;
      channel.postMessage({});
    });
    channel.close();
    expect(count).to.be.above(1);
    await expectRestored();
  });

  it('text is measured in its own font', async () => {
    const { stage, get } = await mountScene('<hud-label id="it" font="40px serif">ab</hud-label>');
    const { width } = get('it').bounds;
    resetGpu({});
    get('it').text = 'ba';
    await stage.settled;
    expect(get('it').bounds.width).to.be.closeTo(width, 2);
  });
});
