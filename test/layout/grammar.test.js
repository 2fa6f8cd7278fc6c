import { expect } from 'chai';
import { autoTracksType, trackListType } from '../../src/core/layout/grid-types.js';
import { dockType, gridLineType, marginType } from '../../src/core/layout/property-types.js';
import { gapType, paddingType, wrapType } from '../../src/core/layout/stack-types.js';
import { FakeScene } from './support/fake-scene.js';

const GRAMMARS = {
  'a dock': [dockType, ['a.b.left', 'parent.TOP -4px'], ['a', 'a.middle', 'a.left 5%']],
  'a margin': [marginType, ['8', '0 auto', '-1 2% 3px 4'], ['wide', '1 2 3 4 5']],
  'a gap': [gapType, ['8', '8 10%'], ['-1', '1 2 3', 'auto']],
  'a padding': [paddingType, ['8', '1 2 3px'], ['-1', '10%']],
  'grid lines': [
    gridLineType,
    ['2', '1/-1', '1 / span 2', 'span 2 / 4', 'auto'],
    ['0', '1.5', 'span -1', 'span', '1 / 2 / 3', '1e9', 'span 1e9', 'header'],
  ],
  'a track list': [
    trackListType,
    ['none', '40px 25% 1FR auto', 'minmax( 1 ,2fr ) repeat(2, 1 minmax(0, 1fr))'],
    [
      ...['-1', '-1fr', 'minmax(1fr, 2)', 'minmax(1)', 'repeat(0, 1)', 'repeat(2)', 'repeat(2, 1'],
      ...['repeat(1e9, 1fr)', 'repeat(2, repeat(2, 1))', 'repeat(auto-fill, 1fr)', '[a] 1'],
      ...['repeat(auto-fill, 1) repeat(auto-fit, 1)', 'fit-content(auto)'],
    ],
  ],
  'implicit tracks': [autoTracksType, ['40 1fr'], ['repeat(2, 40)']],
};

describe('the values of layout properties', () => {
  for (const [name, [type, valid, invalid]] of Object.entries(GRAMMARS)) {
    it(`reads ${name}, and says what it expects of anything else`, () => {
      for (const text of valid) expect(String(type.parse(text))).to.equal(text);
      for (const text of invalid) expect(() => type.parse(text), text).to.throw(/^expected /);
    });
  }

  it('reads wrap as a boolean attribute or as a CSS keyword', () => {
    const inputs = ['', true, 'wrap', 'nowrap', 'false', 'reverse', 'wrap-reverse'];
    const wraps = inputs.map((input) => wrapType.parse(input));
    expect(wraps).to.eql([true, true, true, false, false, 'reverse', 'reverse']);
  });

  it('blends a gap', () => {
    expect(gapType.mix(gapType.parse('4px'), gapType.parse(8), 0.5)).to.equal(6);
  });
});

describe('a huge grid', () => {
  it('stops auto-fill at 10,000 tracks', () => {
    const children = [{ id: 'last', column: '-2' }];
    const grid = { kind: 'grid', width: 1e12, columns: 'repeat(auto-fill, 1)', children };
    expect(new FakeScene([grid]).box('last')).to.eql([9999, 0, 1, 0]);
  });

  it('places a child after the largest span', () => {
    const children = [{ column: 'span 10000', row: 'span 10000' }, { id: 'next' }];
    const grid = { kind: 'grid', autoColumns: '1', autoRows: '1', children };
    expect(new FakeScene([grid]).box('next')).to.eql([0, 10_000, 1, 1]);
  });
});
