import { expect } from 'chai';
import { clipOf, ramp, rounded, square } from '../animation/support.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { clip, mountSteps, step } from './support.js';

describe('what a sequence starts', () => {
  cleanUpAfterEach();

  const steps = [
    'command="play" target="first" delay="33" wait',
    'command="close" target="gone" wait',
    'command="show" target="come"',
    'command="play" target="last" delay="7"',
  ];
  const beside =
    clip('first', 50) +
    square('gone', 'exit="fade 70"') +
    square('come', 'hidden enter="fade 100 linear"', clipOf(ramp('y', 0, 100), 'id="last"'));

  for (const frames of [1, 3, 12, 100]) {
    it(`is as far on after 200 ms, in ${frames} frames`, async () => {
      const { get, go, tick } = await mountSteps(steps.map(step).join(''), { beside });
      go();
      for (let frame = 0; frame < frames; frame++) tick(200 / frames);
      const values = ['opacity', 'y'].map((name) => rounded(get('come').current(name)));
      expect(values).to.eql([0.47, 40]);
    });
  }
});
