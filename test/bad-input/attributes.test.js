import { expect } from 'chai';
import '../../src/addons/i18n/index.js';
import { countDifferences, mountScene } from '../../src/addons/testing/index.js';
import '../../src/addons/three/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { Bench, sweep } from './bench.js';
import { contextOf, fixtureOf } from './fixtures.js';
import { ROUTES, TAGS } from './sweep.js';

const trialsBy = (route) => ROUTES[route].values.map((value) => [route, value]);
const nth = (list, index) => list[index % list.length];
const EVERY_TRIAL = Object.keys(ROUTES).flatMap(trialsBy);

const firstHolders = new Map();

/** Whether a tag is the first to have an attribute from the class that declares it. */
function introduces(tag, { name, inheritedFrom }) {
  const key = `${inheritedFrom?.name ?? tag} ${name}`;
  if (!firstHolders.has(key)) firstHolders.set(key, tag);
  return firstHolders.get(key) === tag;
}

/**
 * Every value by every route would take many minutes, and one parser serves all the routes and all
 * the tags that inherit an attribute. So a new attribute gets each value as text, and one by each
 * other route. An inherited one gets the number that parses and is huge, and one more. Those that
 * are left to choose take turns.
 */
function trialsOf(tag, attribute, turn) {
  const hasOwnContext = contextOf(tag, attribute.name) !== contextOf('', attribute.name);
  if (!introduces(tag, attribute) && !hasOwnContext)
    return [['attribute', '1e9'], nth(EVERY_TRIAL, turn)];
  const others = ['property', 'store', 'binding'].map((route) => nth(trialsBy(route), turn));
  return [...trialsBy('attribute'), ...others];
}

describe('bad values in the attributes of', function () {
  this.timeout(120_000);
  cleanUpAfterEach();

  // An editor is on no stage. `test/editor/bad-input.test.js` sweeps it.
  const tags = [...TAGS].filter(([tag]) => tag !== 'hud-editor');
  tags.sort(([a], [b]) => Number(b === 'hud-panel') - Number(a === 'hud-panel'));

  tags.forEach(([tag, attributes], place) => {
    const trials = new Map(attributes.map((each, at) => [each, trialsOf(tag, each, place + at)]));

    it(`<${tag}> give one clear error at most, and do no lasting harm`, async () => {
      expect(fixtureOf(tag), 'its entry in fixtures.js').not.to.equal(undefined);
      const bench = await new Bench(tag).mount();
      expect(bench.errors).to.eql([]);
      if (tag === 'hud-stage') bench.stage.firstElementChild.hidden = true;
      else bench.it.remove();
      const without = await bench.picture();
      expect(countDifferences(without, bench.expected), 'pixels that it decides').to.be.above(0);

      const faults = await sweep(tag, attributes, (attribute) => trials.get(attribute));
      expect(faults, faults.join('\n')).to.eql([]);
    });
  });
});

describe('a value with a no-break space in it', () => {
  cleanUpAfterEach();

  it('is quoted so that the space shows', async () => {
    const { errors } = await mountScene('<hud-label font="18px&nbsp;serif">Hi</hud-label>');
    expect(errors.map(({ message }) => message).join()).to.include('font="18px&nbsp;serif"');
  });
});
