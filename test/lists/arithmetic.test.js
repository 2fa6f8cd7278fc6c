import { expect } from 'chai';
import { columnWidths } from '../../src/core/list/column-spans.js';
import { LineHeights } from '../../src/core/list/line-heights.js';
import { alreadyInOrder } from '../../src/core/list/reorder.js';
import { sortOrder } from '../../src/core/list/sort-order.js';
import { addToPage, cleanUpAfterEach } from '../support/scenario.js';
import { randomFrom } from './support.js';

describe("a list's arithmetic", () => {
  cleanUpAfterEach();

  it('sums the heights of lines as counting them does, also after it has forgotten some', () => {
    const random = randomFrom(11);
    const heights = new LineHeights(36);
    for (let step = 1; step <= 9000; step++) {
      const [line, height] = [random(20_000), 1 + random(80)];
      heights.set(line, height);
      expect(heights.heightOf(line)).to.equal(height);
      if (step % 1000 > 0) continue;
      heights.shift(random(41) - 20);
      let sum = 0;
      for (let before = 0; before < line; before++) sum += heights.heightOf(before);
      expect(heights.sumBefore(line)).to.be.closeTo(sum, 1e-3);
    }
  });

  it('shares out the width of columns as flexbox does', () => {
    const random = randomFrom(5);
    const row = addToPage('<div style="display: flex; width: 500px"></div>');
    for (let round = 0; round < 200; round++) {
      const columns = Array.from({ length: 1 + random(5) }, () => ({
        width: ['auto', 'auto', 20 + random(150), `${5 + random(30)}%`][random(4)],
        minWidth: random(160),
        maxWidth: random(2) ? 'auto' : 60 + random(200),
        grow: 1 + random(3),
      }));
      const boxes = columns.map(({ width, minWidth, maxWidth, grow }) => {
        const css = (size) => (typeof size === 'number' ? `${size}px` : size);
        const box = document.createElement('div');
        box.style.flex = width === 'auto' ? `${grow} 0 0px` : `0 0 ${css(width)}`;
        box.style.minWidth = css(minWidth);
        box.style.maxWidth = css(maxWidth);
        return box;
      });
      row.replaceChildren(...boxes);
      columnWidths(columns, 500).forEach((width, at) =>
        expect(width, JSON.stringify(columns)).to.be.closeTo(
          boxes[at].getBoundingClientRect().width,
          0.1,
        ),
      );
    }
  });

  it('sorts numbers before texts, by language, with missing values last and ties in their order', () => {
    const values = ['z', undefined, 'ä', 10, NaN, 9n, 'Slot 10', 'slot 2', 10];
    const sorted = (...how) => sortOrder(values.length, (at) => values[at], ...how);
    expect(sorted(false, 'de')).to.eql([5, 3, 8, 2, 7, 6, 0, 1, 4]);
    expect(sorted(true, 'sv')).to.eql([2, 0, 6, 7, 3, 8, 5, 1, 4]);
  });

  it('leaves as many rows unmoved as it can', () => {
    const staying = (next) => [...alreadyInOrder([...'abcde'], [...next])].sort().join('');
    expect(['bcdea', 'eabcd', 'axdbcy'].map(staying)).to.eql(['bcde', 'abcd', 'abc']);
  });

  it('moves the others round a row that is pinned', () => {
    const [a, b, c, d] = [...'abcd'].map((name) => ({ name, isPinned: name === 'b' }));
    expect([...alreadyInOrder([a, b, c, d], [a, c, d, b])]).to.have.members([a, b]);
    expect([...alreadyInOrder([a, b, c, d], [c, d, b, a])]).to.eql([b]);
  });
});
