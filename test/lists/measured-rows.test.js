import { expect } from 'chai';
import { keyboard, mouse } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { mountList, rowsOf, SIZED, sized } from './support.js';

describe('a list of measured rows', () => {
  cleanUpAfterEach();
  const mountSized = (more = '', items = sized(1000)) =>
    mountList(`row-height="auto" item-key="id" ${more}`, SIZED, items);
  const bottomOf = (list, [name, top]) =>
    top + list.items.find((item) => item.name === name).height;

  it('stacks each at the height of its content, and follows a change to one', async () => {
    const { list, shown } = await mountSized('gap="2"');
    expect(shown().map(([, top]) => top)).to.eql([0, 12, 39, 81]);
    list.items[1].height = 5;
    list.refresh();
    expect(shown().map(([, top]) => top)).to.eql([0, 12, 19, 61]);
  });

  it('wraps text to its width, and again when that changes', async () => {
    const { list } = await mountList('row-height="auto"', '', [
      'one two three four five six seven',
      'a',
    ]);
    const heights = () => rowsOf(list).map((row) => row.bounds.height);
    const [long, short] = heights();
    expect(long).to.be.above(short + 10);
    list.width = 400;
    expect(heights()).to.eql([short, short]);
  });

  it('moves exactly as far as the wheel says, up through rows that it has never seen', async () => {
    const { list, shown } = await mountSized();
    list.scrollToIndex(600);
    for (let turn = 0; turn < 12; turn++) {
      const [name, top] = shown()[0];
      await mouse.wheel({ x: 50, y: 50 }, { deltaY: -30 });
      expect(shown()).to.deep.include([name, top + 30]);
    }
  });

  it('shows a far row whole at once, and reaches both ends exactly', async () => {
    const { list, shown } = await mountSized('selection="none" initial-focus');
    for (const index of [703, 211, 999]) {
      list.scrollToIndex(index);
      const row = shown().find(([name]) => name === `Pilot ${index}`);
      expect(row[1]).to.be.at.least(0);
      expect(bottomOf(list, row)).to.be.at.most(100);
    }
    list.items = sized(5000, 1000);
    list.focus();
    await keyboard.press('End');
    expect([shown().at(-1)[0], bottomOf(list, shown().at(-1))]).to.eql(['Pilot 5999', 100]);
    await keyboard.press('Home');
    expect(shown()[0]).to.eql(['Pilot 1000', 0]);
  });

  it('is as tall as its rows when it has no height', async () => {
    const { list } = await mountSized('height="auto"', sized(3));
    expect(list.bounds.height).to.equal(75);
    list.items = sized(2);
    expect(list.bounds.height).to.equal(35);
  });

  describe('that sticks to its end', () => {
    it('starts there, and stays as messages come and its height changes', async () => {
      const { list, shown } = await mountSized('stick="end"', sized(2));
      for (let count = 3; count < 40; count += 3) {
        list.items = sized(count + 3);
        const last = shown().at(-1);
        expect([last[0], bottomOf(list, last)]).to.eql([`Pilot ${count + 2}`, 100]);
      }
      for (const height of [60, 180]) {
        list.height = height;
        expect(bottomOf(list, shown().at(-1))).to.equal(height);
      }
    });

    it('lets a reader scroll back in peace, and follows again from the end', async () => {
      const { list, shown } = await mountSized('stick="end"', sized(100));
      await mouse.wheel({ x: 50, y: 50 }, { deltaY: -200 });
      const [before, { scrollY }] = [shown(), list];
      list.items = sized(103);
      expect([shown(), list.scrollY]).to.eql([before, scrollY]);
      list.items = sized(100, 5);
      expect(shown()).to.eql(before);
      await mouse.wheel({ x: 50, y: 50 }, { deltaY: 2000 });
      shown();
      list.items = sized(100, 8);
      expect(shown().at(-1)[0]).to.equal('Pilot 107');
    });

    it('keeps its place at its top when history is put before it', async () => {
      const { list, shown } = await mountSized('stick="end"', sized(100, 50));
      list.scrollY = 0;
      shown();
      list.items = sized(150);
      expect(shown()[0]).to.eql(['Pilot 50', 0]);
    });
  });
});
