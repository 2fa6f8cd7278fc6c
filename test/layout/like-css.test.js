import { expect } from 'chai';
import fc from 'fast-check';
import { needs, unmountStages } from '../../src/addons/testing/index.js';
import { cssBoxes, expectBoxesLikeCss, findUnlikeBox } from './support/css-oracle.js';
import { randomRoot, sparse } from './support/random-trees.js';
import { mountLayouter } from './support/tags.js';

const ratios = sparse(5, { aspectRatio: fc.constantFrom(1, 2, 0.5) });

/** `docs/layout.md` lists where the browser differs, which up to 3 in 1,000 of these trees meet. */
const TREES = {
  stacks: randomRoot(['stack'], 1),
  grids: randomRoot(['grid'], 1),
  'nested stacks': randomRoot(['stack'], 3),
  'nested stacks and grids': randomRoot(['stack', 'grid'], 3),
  'stacks with ratios': randomRoot(['stack'], 2, ratios),
};

const square = { aspectRatio: 1 };
const cell = { width: 50, height: 50 };
const widthInCss = (spec) => cssBoxes(spec)[0][2];

/** Parts of the standard that some browsers lack. Hudlit has them in all. */
const INTRINSIC_SIZING = 'CSS widths that count wrapped columns and ratios';
const hasIntrinsicSizing = () =>
  widthInCss({ kind: 'stack', wrap: true, height: 50, children: [cell, cell] }) === 100 &&
  widthInCss({ kind: 'grid', height: 80, columns: 'auto', children: [square] }) === 80;

describe('layout agrees with CSS within half a unit', function () {
  this.timeout(60_000);
  afterEach(unmountStages);

  for (const [name, trees] of Object.entries(TREES)) {
    it(`for random ${name}, left to right and right to left`, async () => {
      await needs(INTRINSIC_SIZING, hasIntrinsicSizing());
      const layOut = await mountLayouter();
      const property = fc.property(trees, fc.boolean(), (tree, rtl) => {
        const spec = { ...tree, rtl };
        expectBoxesLikeCss(spec, layOut(spec));
      });
      fc.assert(property, { seed: 1, numRuns: 100 });
    });

    it(`for most random ${name}, in any browser`, async () => {
      const layOut = await mountLayouter();
      const unlike = fc
        .sample(trees, { seed: 2, numRuns: 50 })
        .filter((tree) => findUnlikeBox(tree, layOut(tree)));
      // Firefox and WebKit differ from the standard, or from Chromium, in up to 12 of these.
      expect(unlike.length).to.be.at.most(15);
    });
  }

  const EXAMPLES = {
    'square cells in flexible columns': {
      ...{ kind: 'grid', width: 400, gap: 8, columns: 'repeat(3, 1fr)' },
      children: [square, square, square, { ...square, column: 'span 2' }],
    },
    'a portrait that takes its width from its row': {
      ...{ kind: 'grid', height: 80, columns: 'auto 100' },
      children: [square, { words: [60, 60] }],
    },
    'a portrait inside a stack inside a row': {
      ...{ kind: 'grid', height: 80, columns: 'auto 100' },
      children: [{ kind: 'stack', direction: 'row', children: [square] }],
    },
    'a wrapping column that its parent has shrunk': {
      ...{ kind: 'stack', maxHeight: 120 },
      children: [{ kind: 'stack', wrap: true, shrink: 1, children: Array(4).fill(cell) }],
    },
    'auto-fill under a percentage limit': {
      ...{ kind: 'grid', maxWidth: '25%', columns: 'repeat(auto-fill, 50)' },
      ...{ minHeight: '50%', rows: 'repeat(auto-fill, 70)' },
      children: Array(6).fill(cell),
    },
    'columns that wrap at a percentage limit': {
      ...{ kind: 'stack', wrap: true, maxHeight: '20%', gap: 5 },
      children: Array(5).fill(cell),
    },
    'a dense flow that fills holes': {
      ...{ kind: 'grid', columns: 'repeat(3, 50)', autoRows: '20', autoFlow: 'dense' },
      children: [{ column: 'span 2' }, { column: 'span 2' }, {}, { column: '3' }, {}],
    },
  };
  for (const [name, spec] of Object.entries(EXAMPLES)) {
    it(`for ${name}`, async () => {
      if (/portrait|columns that wrap/.test(name))
        await needs(INTRINSIC_SIZING, hasIntrinsicSizing());
      expectBoxesLikeCss(spec, (await mountLayouter())(spec));
    });
  }
});
