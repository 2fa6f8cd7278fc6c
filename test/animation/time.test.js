import { expect } from 'chai';
import * as fc from 'fast-check';
import { emulateMedia, unmountStages } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, record, until } from '../support/scenario.js';
import { clipOf, hasSettled, key, mountMoving, ramp, square, track } from './support.js';

const CUE = '<hud-key at="70" event="cue"></hud-key>';

describe('the frame rate', () => {
  cleanUpAfterEach();

  /** Plays one of everything, and acts on it between the stretches of frames. */
  async function play(stretches) {
    unmountStages();
    const wobble = track('rotation', key(0, 0, 'spring') + key(130, 90));
    const { stage, panel } = await mountMoving(
      square(
        'p',
        'transition="x 400 spring, y 300 ease 20" enter="fade scale 500 ease 30"',
        clipOf(wobble + CUE, 'autoplay loop="ping-pong"'),
      ),
    );
    const cues = record(stage, 'cue');
    return stretches.flatMap((frames, index) => {
      panel.x = panel.y = index % 2 ? 0 : 100;
      panel.tween({ width: 50 * index }, { duration: 250, delay: 45, easing: 'spring' });
      for (const frame of frames) stage.tick(frame);
      const names = ['x', 'y', 'width', 'rotation', 'opacity', 'scale'];
      return [cues.length, ...names.map((name) => panel.current(name))];
    });
  }

  it('changes no value and no event', async () => {
    const frames = fc.array(
      fc.integer({ min: 1, max: 900 }).map((tenths) => tenths / 10),
      { minLength: 1, maxLength: 8 },
    );
    const agrees = async (stretches) => {
      const fine = await play(stretches);
      const coarse = await play(stretches.map((all) => [all.reduce((sum, one) => sum + one)]));
      fine.forEach((value, index) => expect(value).to.be.closeTo(coarse[index], 1e-4));
    };
    const stretches = fc.array(frames, { minLength: 2, maxLength: 5 });
    await fc.assert(fc.asyncProperty(stretches, agrees), { seed: 7, numRuns: 30 });
  }).timeout(60_000);
});

describe('reduced motion', () => {
  cleanUpAfterEach({ screen: true });
  beforeEach(() => emulateMedia({ reducedMotion: 'reduce' }));

  const EVERYTHING = (attributes = '') =>
    square(
      'p',
      `transition="y 100" enter="fade 100 linear" exit="fade" ${attributes}`,
      clipOf(ramp('x', 0, 100) + CUE, ''),
    );

  async function valuesHalfWay({ panel, clip, after }) {
    clip.play();
    panel.y = 100;
    panel.tween({ rotation: 100 }, { duration: 100 });
    return [after(50), after(0, 'y'), after(0, 'rotation'), after(0, 'opacity')];
  }

  it('takes everything to its end, with its events and promises', async () => {
    const mounted = await mountMoving(EVERYTHING());
    const heard = record(mounted.stage, 'cue hud-finish');
    expect(await valuesHalfWay(mounted)).to.eql([100, 100, 100, 1]);
    expect(heard).to.eql(['cue', 'hud-finish']);
    expect([await hasSettled(mounted.panel.dismiss()), mounted.panel.hidden]).to.eql([true, true]);
  });

  it('is overridden by motion="full" on a widget or its stage', async () => {
    const onStage = await mountMoving(EVERYTHING(), { attributes: { motion: 'full' } });
    for (const mounted of [onStage, await mountMoving(EVERYTHING('motion="full"'))]) {
      expect(await valuesHalfWay(mounted)).to.eql([50, 50, 50, 0.5]);
    }
  });

  it('is overridden for one clip or one tween', async () => {
    const { panel, after } = await mountMoving(
      square('p', '', clipOf(ramp('x', 0, 100), 'autoplay motion="full"')),
    );
    panel.tween({ y: 100 }, { duration: 100, motion: 'full' });
    expect([after(50), after(0, 'y')]).to.eql([50, 50]);
  });

  it("rests a loop, and follows the user's preference and the game's own setting", async () => {
    const { stage, after } = await mountMoving(
      square('p', 'x="-1"', clipOf(ramp('x', 0, 100), 'autoplay loop')),
    );
    expect(after(30)).to.equal(-1);
    await emulateMedia({ reducedMotion: 'no-preference' });
    await until(() => after(0) === 0);
    expect(after(30)).to.equal(30);
    stage.motion = 'reduced';
    expect(after(30)).to.equal(-1);
  });

  it("fires a loop's event keys on time, and shows text that only the loop gives", async () => {
    const loop = clipOf(ramp('text', 'Wait.', 'Wait..') + ramp('x', 0, 100) + CUE, 'autoplay loop');
    const { stage, after } = await mountMoving(`<hud-label id="p" x="-1">${loop}</hud-label>`);
    const heard = record(stage, 'cue');
    expect([after(60), after(0, 'text'), heard.length]).to.eql([-1, 'Wait.', 0]);
    expect([after(120), after(0, 'text'), heard.length]).to.eql([-1, 'Wait.', 2]);
  });

  it('rests a loop that plays as a copy', async () => {
    const { stage, panel, clip, after } = await mountMoving(
      square('p', 'x="-1"') + clipOf(ramp('x', 0, 100), 'id="idle" loop'),
      { attributes: { motion: 'full' } },
    );
    clip.playOn(panel);
    expect(after(30)).to.equal(30);
    stage.motion = 'auto';
    expect(after(30)).to.equal(-1);
  });
});
