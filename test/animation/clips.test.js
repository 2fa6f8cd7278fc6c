import { expect } from 'chai';
import * as fc from 'fast-check';
import { mountScene, pixelAt, unmountStages } from '../../src/addons/testing/index.js';
import { addToPage, cleanUpAfterEach, record } from '../support/scenario.js';

const key = (at, value, easing = 'linear') =>
  `<hud-key at="${at}" value="${value}" easing="${easing}"></hud-key>`;

async function mountClip({
  attributes = '',
  property = 'x',
  keys = key(0, 0) + key(100, 100),
} = {}) {
  const mounted = await mountScene(`<hud-panel id="p" x="7" width="40" height="40">
    <hud-clip id="clip" ${attributes}><hud-track property="${property}">${keys}</hud-track></hud-clip></hud-panel>`);
  const panel = mounted.get('p');
  const after = (time) => {
    mounted.stage.tick(time);
    return panel.current(property);
  };
  return { ...mounted, panel, clip: mounted.get('clip'), after };
}

describe('a clip', () => {
  cleanUpAfterEach();

  it('overrides a value without rewriting it, holds its last pose, and lets go when stopped', async () => {
    const { panel, clip, after } = await mountClip({ attributes: 'autoplay' });
    expect([after(25), panel.x, panel.getAttribute('x'), panel.bounds.x]).to.eql([25, 7, '7', 25]);
    expect([after(500), after(500)]).to.eql([100, 100]);
    clip.stop();
    expect(after(0)).to.equal(7);
  });

  it('blends colours', async () => {
    const { stage, after } = await mountClip({
      attributes: 'autoplay',
      property: 'background',
      keys: key(0, 'red') + key(100, 'blue'),
    });
    after(50);
    expect(await pixelAt(stage, 25, 20)).to.eql([128, 0, 128, 255]);
  });

  it('finishes once, however large the step', async () => {
    const { stage, clip, after } = await mountClip();
    const finishes = record(stage, 'hud-finish');
    expect(after(50)).to.equal(7);
    clip.play();
    const { finished } = clip;
    after(1e6);
    after(10);
    await finished;
    expect([finishes.length, clip.currentTime]).to.eql([1, 100]);
  });

  it('pauses, seeks, changes rate and reverses', async () => {
    const { clip, after } = await mountClip({ attributes: 'autoplay' });
    after(10);
    clip.pause();
    expect(after(50)).to.equal(10);
    clip.currentTime = 40;
    expect(after(50)).to.equal(40);
    clip.playbackRate = 2;
    clip.play();
    expect(after(20)).to.equal(80);
    clip.reverse();
    expect([after(10), after(100)]).to.eql([60, 0]);
  });

  it('repeats, or plays back and forth', async () => {
    const repeat = await mountClip({ attributes: 'autoplay loop="repeat"' });
    const pingPong = await mountClip({ attributes: 'autoplay loop="ping-pong"' });
    expect([repeat.after(130), pingPong.after(130), pingPong.after(100)]).to.eql([30, 70, 30]);
  });

  it('takes keys in any order, and keys that change while it plays', async () => {
    const { clip, after } = await mountClip({
      attributes: 'autoplay',
      keys: key(100, 1) + key(0, 0) + key(100, 200),
    });
    expect(after(50)).to.equal(100);
    clip.querySelector('hud-key:last-child').value = 50;
    expect(after(0)).to.equal(25);
  });

  it('waits for a target that comes later, and for its scene to show', async () => {
    const { stage, get } = await mountScene(
      `<hud-clip autoplay><hud-track target="late" property="x">${key(0, 0) + key(100, 100)}</hud-track></hud-clip>`,
    );
    get('scene').hidden = true;
    stage.tick(70);
    get('scene').hidden = false;
    get('scene').insertAdjacentHTML('beforeend', '<hud-panel id="late"></hud-panel>');
    stage.tick(30);
    expect(get('late').current('x')).to.equal(30);
  });

  it('lets go, and settles its promise, when it is removed', async () => {
    const { clip, after } = await mountClip({ attributes: 'autoplay' });
    const { finished } = clip;
    after(50);
    clip.remove();
    await finished;
    expect(after(10)).to.equal(7);
  });

  it('reports a wrong key or property, and plays the rest', async () => {
    const { errors, after } = await mountClip({
      attributes: 'autoplay',
      keys: key(0, 0) + key(50, 'far') + key(100, 100, 'bouncy'),
    });
    expect([after(50), errors.length]).to.eql([50, 2]);
    const wrong = await mountScene(
      '<hud-clip><hud-track property="opactiy"></hud-track></hud-clip>',
    );
    expect(wrong.errors[0].message).to.contain('Did you mean "opacity"');
  });

  it("has the values of the browser's own Web Animations", async () => {
    const oracle = addToPage('<div style="position: absolute"></div>');
    const fraction = fc.integer({ min: 0, max: 100 }).map((hundredths) => hundredths / 100);
    const easing = fc.oneof(
      fc.constantFrom(
        'linear',
        'ease',
        'ease-in',
        'ease-out',
        'ease-in-out',
        'step-start',
        'step-end',
        'linear(0, 0.8 20% 40%, 0.1, 1.2 90%, 1)',
      ),
      fc
        .tuple(fraction, fraction, fraction, fraction)
        .map(([a, b, c, d]) => `cubic-bezier(${a}, ${3 * b - 1}, ${c}, ${3 * d - 1})`),
      fc
        .tuple(
          fc.integer({ min: 2, max: 6 }),
          fc.constantFrom('start', 'jump-end', 'jump-none', 'jump-both'),
        )
        .map((terms) => `steps(${terms.join()})`),
    );
    const segment = fc.record({
      length: fc.integer({ min: 1, max: 300 }),
      value: fc.integer({ min: -200, max: 200 }),
      easing,
    });
    const agrees = async (segments, moments) => {
      unmountStages();
      let end = 0;
      const keys = segments.map((part, index) => ({
        ...part,
        at: index ? (end += part.length) : 0,
      }));
      const { clip, panel } = await mountClip({
        keys: keys.map((k) => key(k.at, k.value, k.easing)).join(''),
      });
      const animation = oracle.animate(
        keys.map((k) => ({ offset: k.at / end, left: `${k.value}px`, easing: k.easing })),
        { duration: end, fill: 'both' },
      );
      animation.pause();
      for (const moment of moments) {
        // Off the steps' edges, where the two may round differently.
        clip.currentTime = animation.currentTime = moment * end + 0.0137;
        expect(panel.current('x')).to.be.closeTo(parseFloat(getComputedStyle(oracle).left), 0.25);
      }
      animation.cancel();
    };
    const segments = fc.array(segment, { minLength: 2, maxLength: 5 });
    await fc.assert(fc.asyncProperty(segments, fc.array(fraction, { minLength: 8 }), agrees), {
      seed: 7,
      numRuns: 60,
    });
  }).timeout(30_000);
});
