import { expect } from 'chai';
import { makeText, measuredDuring } from './fake-host.js';

function layOutAndPaint(label) {
  label.rich.measure(0);
  label.paint(label.rich.measure(400));
}

function segmentationsDuring(action) {
  const { segment } = Intl.Segmenter.prototype;
  let count = 0;
  Intl.Segmenter.prototype.segment = function (text) {
    count++;
    return segment.call(this, text);
  };
  try {
    action();
  } finally {
    Intl.Segmenter.prototype.segment = segment;
  }
  return count;
}

describe('the work that text does', () => {
  it('is one measurement and no segmenting for a literal line', () => {
    for (const direction of ['ltr', 'rtl', 'auto']) {
      const label = makeText({ text: '得点: 12!', direction });
      let measured;
      const count = segmentationsDuring(() => {
        measured = measuredDuring(() => layOutAndPaint(label));
      });
      expect([measured, count]).to.deep.equal([['得点: 12!'], 0]);
    }
  });

  it('measures only the node whose value changed', () => {
    const label = makeText({ markup: 'Score <Game:score> of <Game:best>', data: { best: 9 } });
    for (const score of [1, 2]) {
      layOutAndPaint(label);
      label.store.set('score', score);
      label.rich.refresh();
    }
    expect(measuredDuring(() => layOutAndPaint(label))).to.deep.equal(['2']);
  });

  for (const source of [{ text: 'Play' }, { markup: 'Play' }]) {
    const kind = Object.keys(source)[0];

    it(`measures ${kind} again for a new font or spacing, but not for a new colour`, () => {
      const label = makeText(source);
      const restyle = (values) => {
        label.host.look = { ...label.host.look, ...values };
        return [label.rich.refresh(), measuredDuring(() => layOutAndPaint(label)).length];
      };
      layOutAndPaint(label);
      expect(restyle({ background: 'rgba(1, 2, 3, 1)' })).to.deep.equal([false, 0]);
      expect(restyle({ color: 'rgba(1, 2, 3, 1)' })).to.deep.equal([true, 0]);
      expect(restyle({ letterSpacing: 2 })).to.deep.equal([true, 1]);
      expect(restyle({ font: { css: '9px serif', size: 9 } })).to.deep.equal([true, 1]);
    });

    it(`measures ${kind} again when told to forget`, () => {
      const label = makeText(source);
      layOutAndPaint(label);
      label.rich.forgetMeasurements();
      expect(measuredDuring(() => layOutAndPaint(label))).to.deep.equal(['Play']);
    });
  }

  it('measures one run for each step of a reveal', () => {
    const label = makeText({ text: 'word '.repeat(100), overflow: 'wrap' });
    const size = label.rich.measure(200);
    label.host.flow.reveal = 2;
    expect(measuredDuring(() => label.paint(size))).to.deep.equal(['wo']);
  });

  const units = { words: 'ten chars ', 'one word': 'abcdefghij', Thai: 'สังคมสิทธิ' };
  for (const [name, unit] of Object.entries(units)) {
    it(`grows linearly up to 100,000 characters of ${name}`, () => {
      const [small, large] = [1000, 10_000].map((count) => {
        const { rich } = makeText({ text: unit.repeat(count), overflow: 'wrap' });
        const measured = measuredDuring(() => rich.measure(400));
        return measured.reduce((sum, text) => sum + text.length, 0);
      });
      expect(small).to.be.at.least(10_000);
      expect(large / small).to.be.below(11);
    });
  }

  it('measures little of a long text that it cuts', () => {
    const { rich } = makeText({ text: 'word '.repeat(20_000), overflow: 'ellipsis', maxLines: 2 });
    rich.measure(200);
    expect(measuredDuring(() => rich.measure(300)).join('')).to.have.length.below(2000);
  });

  it('shapes at most eight marks on a letter', () => {
    const label = makeText({ text: `a${'\u0301'.repeat(5000)}b` });
    expect(label.paint().map(({ text }) => text.length)).to.deep.equal([10]);
  });
});
