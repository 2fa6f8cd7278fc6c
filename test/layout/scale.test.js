import { expect } from 'chai';
import { mountScene, unmountStages } from '../../src/addons/testing/index.js';

function repeat(count, markup) {
  return Array.from({ length: count }, (_, index) => markup(index)).join('');
}

function nest(depth, open, close, content) {
  return open.repeat(depth) + content + close.repeat(depth);
}

describe('layout at scale', function () {
  this.timeout(60_000);
  afterEach(unmountStages);

  it('lays out only what depends on one label among 10,000 widgets', async () => {
    const free = repeat(
      5000,
      (y) => `<hud-label id="free${y}" y="${y * 20}" text="0"></hud-label>`,
    );
    const cells = (row) =>
      repeat(9, (cell) => `<hud-label id="r${row}c${cell}" text="0"></hud-label>`);
    const rows = repeat(500, (row) => `<hud-stack direction="row">${cells(row)}</hud-stack>`);
    const { stage, get } = await mountScene(
      `${free}<hud-stack x="100" width="300">${rows}</hud-stack>
       <hud-panel id="mark" dock-left="free7.right"></hud-panel>`,
    );
    const layoutsFor = (id) => {
      get(id).text = '1000';
      stage.tick(0);
      return stage.stats.layouts;
    };

    expect(layoutsFor('free3')).to.equal(1);
    expect(layoutsFor('free7')).to.equal(2);
    expect(get('mark').bounds.x).to.be.closeTo(get('free7').bounds.width, 1e-6);
    // The label, the two after it and their row.
    expect(layoutsFor('r250c6')).to.equal(4);
  });

  it('solves a chain of 10,000 docks', async () => {
    const link = (index) =>
      `<hud-panel id="n${index}" width="2" height="2" dock-left="n${index + 1}.right"></hud-panel>`;
    const end = '<hud-panel id="n10000" width="2" height="2"></hud-panel>';
    const { get, errors } = await mountScene(repeat(10_000, link) + end);
    expect(get('n0').bounds.x).to.equal(20_000);
    get('n10000').x = 5;
    expect(get('n0').bounds.x).to.equal(20_005);
    expect(errors).to.eql([]);
  });

  const LEAF = '<hud-panel id="leaf" width="10" height="10"></hud-panel>';
  const PAIR = ['<hud-stack padding="1"><hud-grid padding="1">', '</hud-grid></hud-stack>'];

  it('lays out 255 levels of stacks and grids', async () => {
    const { get, errors } = await mountScene(nest(127, ...PAIR, LEAF));
    expect(get('leaf').bounds).to.eql({ x: 254, y: 254, width: 10, height: 10 });
    expect(errors).to.eql([]);
  });

  it('reports nesting past 256 levels once, and lays out the rest', async () => {
    const { get, errors } = await mountScene(nest(150, ...PAIR, '') + LEAF);
    expect(errors.map(({ code }) => code)).to.eql(['limit-exceeded']);
    expect(errors[0].message).to.include('256');
    expect(get('leaf').bounds.width).to.equal(10);
  });
});
