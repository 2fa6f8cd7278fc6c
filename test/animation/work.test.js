import { expect } from 'chai';
import { collectGarbage, countStalePixels, pixelAt } from '../../src/addons/testing/index.js';
import { CLEAR, cleanUpAfterEach, nextFrame, RED } from '../support/scenario.js';
import { clipOf, mountMoving, ramp, square } from './support.js';

const card = (attributes = '', content = '') =>
  `<hud-stack direction="row" x="80" y="80"><hud-button id="p" ${attributes}>Play${content}</hud-button>${square('q')}</hud-stack>`;

describe('the work of animation', () => {
  cleanUpAfterEach();

  const WAYS = {
    clip: (name, to) => mountMoving(card('', clipOf(ramp(name, 1, to)))),
    async tween(name, to) {
      const mounted = await mountMoving(card());
      mounted.panel.tween({ [name]: to }, { duration: 100 });
      return mounted;
    },
    async transition(name, to) {
      const mounted = await mountMoving(card(`transition="${name} 100"`));
      mounted.panel.setAttribute(name, to);
      return mounted;
    },
  };
  const ENDS = { 'translate-x': '50%', 'translate-y': 30, rotation: 90, scale: 2, opacity: 0.1 };

  function workOf(stage, frames) {
    const total = { layouts: 0, paints: 0, movingFrames: 0 };
    for (let frame = 0; frame < frames; frame++) {
      stage.tick(20);
      total.layouts += stage.stats.layouts;
      total.paints += stage.stats.paints;
      if (stage.stats.commands > 0) total.movingFrames++;
    }
    return total;
  }

  for (const [way, start] of Object.entries(WAYS)) {
    it(`is no layout and no paint for a ${way} of a transform or of opacity`, async () => {
      for (const [name, to] of Object.entries(ENDS)) {
        const { stage } = await start(name, to);
        expect(workOf(stage, 8), name).to.eql({ layouts: 0, paints: 0, movingFrames: 5 });
        expect(await countStalePixels(stage), name).to.equal(0);
      }
    });

    it(`is layout for a ${way} of a size`, async () => {
      const { stage } = await start('min-width', 300);
      expect(workOf(stage, 8).layouts).to.be.above(0);
    });
  }

  it('is no layout for the presets', async () => {
    const { stage } = await mountMoving(card('enter="scale slide-up 100"'));
    expect(workOf(stage, 8)).to.include({ layouts: 0, movingFrames: 5 });
  });

  it('asks for no frames once all has ended, though a clip holds its pose', async () => {
    const { stage, panel, clip } = await mountMoving(
      card('enter="fade 20" transition="y 20"', clipOf(ramp('rotation', 0, 9))),
      { attributes: { clock: 'auto' } },
    );
    panel.y = 5;
    await Promise.all([clip.finished, panel.tween({ scale: 2 }, { duration: 20 }).finished]);
    await stage.settled;
    await nextFrame();
    await nextFrame();
    const request = window.requestAnimationFrame;
    let requests = 0;
    window.requestAnimationFrame = (callback) => (requests++, request(callback));
    for (let frame = 0; frame < 3; frame++) await new Promise((resolve) => request(resolve));
    window.requestAnimationFrame = request;
    expect(requests).to.equal(0);
  });

  it('keeps no removed widget alive', async () => {
    const { stage, get, clip } = await mountMoving(
      `<hud-stack id="row" enter="fade stagger(10)"></hud-stack>${clipOf(ramp('x', 0, 9), 'id="idle" loop')}`,
    );
    const addAndRemove = () => {
      get('row').innerHTML = square(
        'gone',
        'enter="fade" transition="y 500"',
        clipOf(ramp('z', 0, 9), 'autoplay loop'),
      );
      const widget = get('gone');
      stage.tick(10);
      widget.y = 9;
      widget.tween({ scale: 2 });
      clip.playOn(widget);
      stage.tick(10);
      widget.remove();
      return new WeakRef(widget);
    };
    const reference = addAndRemove();
    await stage.settled;
    stage.tick(1000);
    await collectGarbage();
    expect(reference.deref()).to.equal(undefined);
  });
});

describe('layout during an animation', () => {
  cleanUpAfterEach();

  it('moves a card that is being scaled in a row, and leaves it its scale', async () => {
    const { stage, get, panel, after } = await mountMoving(
      `<hud-stack id="row" direction="row" x="100" y="100" gap="60">${square('p')}</hud-stack>`,
    );
    panel.tween({ scale: [1, 3] }, { duration: 100 });
    after(25);
    get('row').insertAdjacentHTML('afterbegin', square('new'));
    expect([after(25, 'scale'), panel.bounds]).to.eql([
      2,
      { x: 200, y: 100, width: 40, height: 40 },
    ]);
    expect([await pixelAt(stage, 184, 120), await pixelAt(stage, 176, 120)]).to.eql([RED, CLEAR]);
    expect([after(25, 'scale'), await countStalePixels(stage)]).to.eql([2.5, 0]);
  });

  it('keeps the offsets of children whose parent is animated', async () => {
    const { stage, after } = await mountMoving(
      `<hud-stack id="p">${clipOf(ramp('translate-x', 0, 200))}${square('q', 'margin="0 0 0 50"')}</hud-stack>`,
    );
    after(50);
    expect([await pixelAt(stage, 148, 20), await pixelAt(stage, 155, 20)]).to.eql([CLEAR, RED]);
  });
});
