import { expect } from 'chai';
import fc from 'fast-check';
import { FakeScene } from './support/fake-scene.js';
import { applyChange, randomChange, randomScene } from './support/random-changes.js';

function many(count, spec) {
  return Array.from({ length: count }, (_, index) => ({ id: `n${index}`, ...spec(index) }));
}

/** Makes a change, and gives the count of layouts and of widgets that were so much as looked at. */
function workFor(scene, id, changes) {
  scene.get(id).set(changes);
  return { layouts: scene.run(), touched: scene.touched.size };
}

describe('incremental layout', function () {
  this.timeout(60_000);

  it('does nothing while nothing changes', () => {
    const scene = new FakeScene([{ id: 'a' }]);
    scene.layout.idsChanged();
    expect(scene.layout.isDirty).to.equal(false);
    expect(scene.run()).to.equal(0);
  });

  it('tells a widget of its first box, even an empty one, and then only of changes', () => {
    const scene = new FakeScene([{ id: 'a' }]);
    for (const changes of [{ x: 1 }, { minWidth: 0 }, { width: 5 }]) workFor(scene, 'a', changes);
    expect(scene.get('a').boxChanges).to.eql([true, false, true]);
  });

  it('never measures a widget with a size, and a line of text only once', () => {
    const scene = new FakeScene([
      { id: 'fixed', width: 5, height: 5 },
      { id: 'text', words: [9] },
    ]);
    workFor(scene, 'fixed', { words: [50] });
    workFor(scene, 'text', { x: 50 });
    expect([scene.get('fixed').measures, scene.get('text').measures]).to.eql([0, 1]);
  });

  const AMONG_MANY = {
    'free siblings': [{ width: 500, height: 500 }, { words: [20] }, 1],
    'the children of a scroll view': [
      { width: 500, height: 500, scrolls: 'y' },
      { words: [20] },
      1,
    ],
    'sized children of a stack': [{ kind: 'stack' }, { width: 50, height: 10 }, 0],
    'sized children of a grid': [
      { kind: 'grid', columns: 'auto 1fr' },
      { width: 50, height: 10 },
      0,
    ],
    'lines of a stack with a width': [{ kind: 'stack', width: 100 }, { words: [20] }, 1],
  };
  for (const [name, [parent, child, layouts]] of Object.entries(AMONG_MANY)) {
    it(`looks at none of 10,000 ${name} when the text of one changes`, () => {
      const children = many(10_000, (index) => ({ ...child, y: index }));
      const work = workFor(new FakeScene([{ ...parent, children }]), 'n5000', { words: [30] });
      expect(work.layouts).to.equal(layouts);
      expect(work.touched).to.be.at.most(4);
    });
  }

  it('stops climbing where a size comes out the same', () => {
    const row = { kind: 'stack', children: [{ words: [90] }, { id: 'text', words: [20] }] };
    const scene = new FakeScene([{ kind: 'stack', children: [row, ...many(100, () => ({}))] }]);
    const { layouts, touched } = workFor(scene, 'text', { words: [30] });
    expect(layouts).to.equal(2);
    expect(touched).to.be.at.most(5);
  });

  it('does not visit the children of a widget that only moves', () => {
    const scene = new FakeScene([{ id: 'a', kind: 'stack', children: many(100, () => ({})) }]);
    expect(workFor(scene, 'a', { x: 10 })).to.eql({ layouts: 1, touched: 1 });
  });

  it('lays out only the child that is appended', () => {
    const scene = new FakeScene(
      many(1000, (index) => ({ dockLeft: index ? 'n0.right' : undefined })),
    );
    scene.root.append({ words: [10], dockRight: 'parent.right' });
    expect(scene.run()).to.equal(1);
  });

  it('solves only the docks that follow a changed face', () => {
    const link = (index) => ({ width: 1, dockLeft: `${index ? `n${index - 1}` : 'parent'}.right` });
    const scene = new FakeScene(many(1000, link));
    expect(workFor(scene, 'n990', { width: 2 }).layouts).to.equal(10);
    expect(workFor(scene, 'n0', { y: 5 }).layouts).to.equal(1);
    expect(workFor(scene, 'n995', { dockLeft: 'n994.right 3' }).layouts).to.equal(5);
  });

  it('does not resize a stretched widget when both its docks move by a fraction', () => {
    const docks = { id: 'b', dockLeft: 'a.left', dockRight: 'a.right' };
    const scene = new FakeScene([{ id: 'a', width: 10.1 }, docks]);
    for (const x of [0.1, 0.7, 333.3]) workFor(scene, 'a', { x });
    expect(scene.get('b').boxChanges).to.eql([true, false, false, false]);
  });

  it('keeps a change that is made while it runs for the next run', () => {
    const scene = new FakeScene([{ id: 'a' }]);
    const widget = scene.get('a');
    widget.boxChanged = () => widget.own.y || widget.set({ y: 9 });
    workFor(scene, 'a', { x: 1 });
    scene.run();
    expect(widget.box).to.eql([1, 9, 0, 0]);
  });

  it('widens a grid when an empty stack in it gains a child with a ratio', () => {
    const children = [{ id: 'row', kind: 'stack', direction: 'row' }];
    const scene = new FakeScene([{ id: 'grid', kind: 'grid', height: 50, children }]);
    scene.get('row').append({ aspectRatio: 2 });
    scene.run();
    expect(scene.box('grid')).to.eql([0, 0, 100, 50]);
  });

  const NESTINGS = {
    rows: { kind: 'stack', direction: 'row', shrink: 1, grow: 1 },
    'wrapping columns': { kind: 'stack', wrap: true, maxHeight: 5000 },
    grids: { kind: 'grid', columns: 'auto 1fr' },
    'grids with ratios': { kind: 'grid', columns: 'auto auto', aspectRatio: 1 },
    'free containers': { anchor: 'center' },
  };
  for (const [name, level] of Object.entries(NESTINGS)) {
    it(`measures the text in 255 levels of ${name} a few times a level at most`, () => {
      let spec = { id: 'text', words: [400, 400, 400] };
      for (let depth = 1; depth < 256; depth++) {
        spec = { ...level, padding: '1', children: [spec, { words: [3, 3] }] };
      }
      expect(new FakeScene([spec]).get('text').measures).to.be.within(1, 3 * 256);
    });
  }

  it('measures nested grids that each hold a ratio a few times a level at most', () => {
    let spec = { id: 'text', words: [400, 400, 400] };
    for (let depth = 0; depth < 32; depth++) {
      spec = {
        kind: 'grid',
        columns: 'auto auto',
        padding: '1',
        children: [spec, { aspectRatio: 2 }],
      };
    }
    expect(new FakeScene([spec]).get('text').measures).to.be.within(1, 3 * 32);
  });

  it('ends, after any changes, where a fresh layout does', () => {
    const state = ({ root }) =>
      root.descendants.flatMap(({ box, node }) => [...box, node.extent.width, node.extent.height]);
    const frames = fc.array(fc.array(randomChange, { minLength: 1, maxLength: 2 }), {
      minLength: 4,
    });
    const property = fc.property(randomScene, frames, (specs, changesByFrame) => {
      const scene = new FakeScene(specs);
      for (const changes of changesByFrame) {
        for (const change of changes) applyChange(scene, change);
        scene.run();
        const fresh = state(new FakeScene(scene.root.spec.children, scene.frames));
        const stale = state(scene).filter(
          (value, index) => !(Math.abs(value - fresh[index]) < 1e-3),
        );
        expect(stale).to.eql([]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
