import { expect } from 'chai';
import { keyboard } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { mountList, NAME, rowsOf } from './support.js';

const COLUMNS =
  '<hud-column field="name" text="Name"></hud-column><hud-column field="id" text="Id"></hud-column>';
const MODES = {
  rows: ['', NAME],
  'measured rows': ['row-height="auto"', NAME],
  tiles: ['tile-width="50"', NAME],
  columns: ['', COLUMNS],
  'columns that their source sorts': ['sort="name"', COLUMNS],
  chat: ['row-height="auto" stick="end"', NAME],
};

/** What each step of one session costs, in items read, elements, layouts and paints. */
async function costs(length, attributes, content) {
  let reads = 0;
  let first = 0;
  const items = {
    length,
    at(index) {
      reads++;
      return { id: first + index, name: 'Pilot' };
    },
    sortBy: () => undefined,
  };
  const { stage, list, errors } = await mountList(`item-key="id" ${attributes}`, content, null);
  const steps = {
    mount: () => (list.items = items),
    jump: () => list.scrollToIndex(length / 2),
    scroll: () => (list.scrollY += 30),
    insert() {
      first -= 40;
      items.length += 40;
      list.refresh();
    },
    focus: () => list.focus(),
    end: () => keyboard.press('End'),
    page: () => keyboard.press('PageUp'),
  };
  const work = {};
  for (const [name, step] of Object.entries(steps)) {
    reads = 0;
    await step();
    stage.tick(16);
    const { layouts, paints } = stage.stats;
    work[name] = { reads, elements: list.querySelectorAll('*').length, layouts, paints };
  }
  expect(errors).to.eql([]);
  stage.remove();
  return work;
}

describe('a list of a million', () => {
  cleanUpAfterEach();

  for (const [mode, [attributes, content]] of Object.entries(MODES)) {
    it(`costs what one of a thousand does, as ${mode}`, async () => {
      const few = await costs(1000, attributes, content);
      const many = await costs(1_000_000, attributes, content);
      expect(many.mount.reads).to.be.within(3, 30);
      for (const [step, work] of Object.entries(many)) {
        for (const [figure, count] of Object.entries(work))
          expect(count, `${figure} of ${step}`).to.be.at.most(few[step][figure] * 1.3);
      }
    });
  }

  it('reads a bounded number of items when all of them are replaced', async () => {
    let reads = 0;
    const from = (first) => ({ length: 1e6, at: (index) => ++reads && { id: first + index } });
    const { stage, list } = await mountList('item-key="id" scroll-y="9000000"', NAME, from(0));
    list.items = from(2e6);
    stage.tick(16);
    expect([reads < 1000, list.scrollY]).to.eql([true, 9_000_000]);
  });

  it('reads each item once to sort, and not again to scroll', async () => {
    let reads = 0;
    const items = { length: 20_000, at: (index) => ++reads && { name: index } };
    const { list, shown } = await mountList('sort="-name"', NAME, items);
    expect([shown()[0][0], reads]).to.eql(['19999', 20_006]);
    list.scrollY = 200;
    expect([shown()[0][0], reads]).to.eql(['19989', 20_012]);
  });

  it('lays out, reads and moves nothing in a frame that shows no new row', async () => {
    let reads = 0;
    const items = { length: 1e6, at: () => ++reads && { name: 'Pilot' } };
    const { stage, list } = await mountList('scroll-y="2000"', NAME, items);
    const moves = new MutationObserver(() => undefined);
    moves.observe(list, { childList: true });
    reads = 0;
    list.scrollY += 12;
    stage.tick(16);
    // The one paint is the scrollbar's.
    expect([reads, moves.takeRecords(), stage.stats.layouts, stage.stats.paints]).to.eql([
      0,
      [],
      0,
      1,
    ]);
    list.scrollY += 12;
    stage.tick(16);
    expect([reads, moves.takeRecords().flatMap(({ addedNodes }) => [...addedNodes]).length]).to.eql(
      [1, 1],
    );
  });

  it('keeps every box within reach of its view, that of a far row with focus too', async () => {
    const { stage, list } = await mountList(
      'row-height="50" selection="none"',
      '<template><hud-button height="50"></hud-button></template>',
      { length: 1e6, at: (index) => index },
    );
    list.querySelector('hud-button').focus();
    list.scrollY = 49_999_890;
    await stage.settled;
    const tops = rowsOf(list).map((row) => row.getBoundingClientRect().y);
    expect(tops).to.eql([0, 0, -40, 10, 60]);
    expect(stage.hitTest(10, 70)).to.equal(rowsOf(list).at(-1).firstElementChild);
  });

  it('reports a view so tall that it would make too many rows', async () => {
    const { list, errors } = await mountList('height="100000"', '', { length: 1e6, at: () => '' });
    expect([rowsOf(list).length, errors.map(({ code }) => code)]).to.eql([
      1000,
      ['limit-exceeded'],
    ]);
  });
});

describe('a list that keeps scrolling', () => {
  cleanUpAfterEach();

  it('moves few rows in the document, draws them in their places, and orders them at rest', async () => {
    const { stage, list, shown } = await mountList('');
    stage.clock = 'auto';
    const observer = new MutationObserver(() => undefined);
    observer.observe(list, { childList: true });
    for (let frame = 0; frame < 40; frame++) {
      list.scrollY += 20;
      stage.tick(16);
    }
    expect(observer.takeRecords().length).to.be.below(20);
    const places = [0, 1, 2, 3, 4].map((row) => [`Pilot ${40 + row}`, 20 * row]);
    expect(shown()).to.have.deep.members(places);
    await stage.settled;
    expect(shown()).to.eql(places);
  });
});
