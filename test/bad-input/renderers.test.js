import { expect } from 'chai';
import '../../src/addons/webgl/index.js';
import '../../src/addons/worker/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { sweep } from './bench.js';
import { TAGS } from './sweep.js';

/** One tag for each kind of thing that is drawn, and the attributes whose numbers reach a renderer. */
const DRAWN = ['hud-label', 'hud-image', 'hud-mask-area'];
const NUMBERS = /^(x|width|height|scale|rotation|opacity|radius|slice)$/;
const TRIALS = ['-7', '1e9'].map((value) => ['attribute', value]);

describe('huge and negative numbers', function () {
  this.timeout(120_000);
  cleanUpAfterEach();

  for (const renderer of ['webgl', 'worker']) {
    for (const tag of DRAWN) {
      it(`in <${tag}> do the ${renderer} renderer no harm`, async () => {
        const attributes = TAGS.get(tag).filter(({ name }) => NUMBERS.test(name));
        const faults = await sweep(tag, attributes, () => TRIALS, renderer);
        expect(faults, faults.join('\n')).to.eql([]);
      });
    }
  }
});
