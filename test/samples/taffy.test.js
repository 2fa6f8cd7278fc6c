import { expect } from 'chai';
import { unmountStages } from '../../src/addons/testing/index.js';
import { cssBoxes } from '../layout/support/css-oracle.js';
import { mountLayouter } from '../layout/support/tags.js';
import { readCase } from './taffy-cases.js';

/*
 * Every case runs unless its input rules it out, in one of two ways:
 * - it has a CSS property or value that no attribute takes (see `readCase`);
 * - it needs automatic minimum sizes: the browser lays it out differently without them.
 */
const LEAST_CASES = { flex: 350, grid: 75, gridflex: 1 };
/** The recorded sides are rounded to whole pixels. */
const TOLERANCE = 0.55;

function needsAutomaticMinimums(spec) {
  return String(cssBoxes(spec)) !== String(cssBoxes(spec, { minimum: 'auto' }));
}

async function loadCases(kind) {
  const response = await fetch(`/samples/layout/taffy/${kind}-border-box-ltr.xml`);
  const file = new DOMParser().parseFromString(await response.text(), 'text/xml');
  return [...file.querySelectorAll('test')]
    .map(readCase)
    .filter(({ spec }) => spec && !needsAutomaticMinimums(spec));
}

for (const [kind, least] of Object.entries(LEAST_CASES)) {
  const cases = await loadCases(kind);

  describe(`Taffy's ${kind} cases`, () => {
    let layOut;
    before(async () => (layOut = await mountLayouter()));
    after(unmountStages);

    it(`number at least ${least}`, () => expect(cases).to.have.length.at.least(least));

    for (const { name, spec, sides } of cases) {
      it(name, () => {
        layOut(spec).forEach(([x, y, width, height], index) => {
          const actual = [x, y, x + width, y + height];
          sides[index]?.forEach((side, part) => {
            const message = `box ${index} has the sides ${actual}, not ${sides[index]}`;
            expect(actual[part], message).to.be.closeTo(side, TOLERANCE);
          });
        });
      });
    }
  });
}
