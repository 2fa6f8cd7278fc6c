import { expect } from 'chai';
import { FakeScene } from './support/fake-scene.js';

const TARGET = { id: 'a', x: 100, y: 50, width: 200, height: 80 };
const SMALL = { width: 40, height: 20 };

function boxOf(spec) {
  const scene = new FakeScene([{ id: 'b', ...spec }, TARGET]);
  expect(scene.errors).to.eql([]);
  return scene.box('b');
}

describe('docks', () => {
  it('adds padding for left and top, and subtracts it for right and bottom', () => {
    const after = boxOf({ ...SMALL, dockLeft: 'a.right 5', dockTop: 'a.bottom 7' });
    const before = boxOf({ ...SMALL, dockRight: 'a.left 5', dockBottom: 'a.top 7' });
    expect(after).to.eql([305, 137, 40, 20]);
    expect(before).to.eql([55, 23, 40, 20]);
  });

  it('takes the midpoint of a perpendicular face', () => {
    expect(boxOf({ ...SMALL, dockLeft: 'a.top', dockTop: 'a.right' })).to.eql([200, 90, 40, 20]);
  });

  it('stretches between two docks, whatever the size says', () => {
    const box = boxOf({ ...SMALL, dockLeft: 'a.left', dockRight: 'parent.right 10' });
    expect(box).to.eql([100, 0, 690, 20]);
  });

  it('stretches from x to a right dock only when there is no width', () => {
    expect(boxOf({ x: 0, height: 5, dockRight: 'a.left' })).to.eql([0, 0, 100, 5]);
    expect(boxOf({ x: 0, ...SMALL, dockRight: 'a.left' })).to.eql([60, 0, 40, 20]);
    expect(boxOf({ words: [30], dockRight: 'a.left' })).to.eql([70, 0, 30, 10]);
  });

  it('is never narrower than nothing when its docks cross', () => {
    expect(boxOf({ dockLeft: 'a.right', dockRight: 'a.left' })).to.eql([300, 0, 0, 0]);
  });

  it('docks to where a limited widget really ends', () => {
    const scene = new FakeScene([
      { id: 'a', dockLeft: 'parent.left', dockRight: 'parent.right', maxWidth: 100 },
      { id: 'b', dockLeft: 'a.right' },
    ]);
    expect(scene.box('b')[0]).to.equal(100);
  });

  it('wraps stretched text and docks below its last line', () => {
    const scene = new FakeScene([
      { id: 'below', dockTop: 'text.bottom', ...SMALL },
      { id: 'text', words: [80, 80, 80], dockLeft: 'a.left', dockRight: 'a.right' },
      TARGET,
    ]);
    expect(scene.box('below')).to.eql([0, 20, 40, 20]);
  });

  it('lets two widgets dock to each other on different faces', () => {
    const scene = new FakeScene([
      { id: 'a', height: 10, dockLeft: 'b.left', dockRight: 'parent.right 100' },
      { id: 'b', width: 50, height: 10, dockRight: 'a.right', dockTop: 'a.bottom' },
    ]);
    expect(scene.errors).to.eql([]);
    expect([scene.box('a'), scene.box('b')]).to.eql([
      [650, 0, 50, 10],
      [650, 10, 50, 10],
    ]);
  });

  it('moves all of many widgets that dock to one face', () => {
    const docked = (id, padding) => ({ id, ...SMALL, dockLeft: `a.right ${padding}` });
    const scene = new FakeScene([TARGET, docked('b', 0), docked('c', 5), docked('d', 9)]);
    scene.get('a').set({ width: 100 });
    scene.run();
    expect(['b', 'c', 'd'].map((id) => scene.box(id)[0])).to.eql([200, 205, 209]);
  });

  it('docks to a hidden widget', () => {
    const scene = new FakeScene([
      { ...TARGET, hidden: true },
      { id: 'b', dockLeft: 'a.right' },
    ]);
    expect(scene.box('b')[0]).to.equal(300);
  });

  it('stays with its target when its own parent moves', () => {
    const child = { id: 'b', ...SMALL, dockLeft: 'a.right', dockBottom: 'scene.bottom' };
    const scene = new FakeScene([{ id: 'panel', x: 10, y: 10, children: [child] }, TARGET]);
    scene.get('panel').set({ x: 70, y: 30 });
    scene.run();
    expect(scene.box('b')).to.eql([300, 580, 40, 20]);
  });

  it('finds a target that arrives later, and lets go of one that leaves', () => {
    const scene = new FakeScene([{ id: 'b', x: 3, width: 1, dockLeft: 'a.right' }]);
    const target = scene.root.append(TARGET);
    scene.run();
    expect(scene.box('b')[0]).to.equal(300);
    target.remove();
    scene.run();
    expect(scene.box('b')[0]).to.equal(3);
  });

  it('solves a chain of 10,000 written backward, in a container that fits round it', () => {
    const children = Array.from({ length: 10_000 }, (_, index) => ({
      id: `n${index}`,
      width: 2,
      height: 1,
      dockLeft: index > 0 ? `n${index - 1}.right 1` : undefined,
    }));
    const scene = new FakeScene([{ id: 'all', children: children.reverse() }]);
    expect(scene.box('n9999')).to.eql([29_997, 0, 2, 1]);
    expect(scene.box('all')).to.eql([0, 0, 29_999, 1]);
  });

  describe('with stacks', () => {
    const items = [{ ...SMALL }, { id: 'item', height: 30, dockLeft: 'scene.right' }];

    it('follows a child of a stack, which ignores its own docks', () => {
      const scene = new FakeScene([
        { id: 'mark', ...SMALL, dockLeft: 'item.right', dockTop: 'item.top' },
        { id: 'stack', kind: 'stack', x: 10, y: 10, children: items },
      ]);
      expect(scene.box('mark')).to.eql([50, 30, 40, 20]);
      scene.get('stack').set({ gap: 5 });
      scene.run();
      expect(scene.box('mark')).to.eql([50, 35, 40, 20]);
    });

    it("lets a heading take its width from the stack's child and give the stack its top", () => {
      const scene = new FakeScene([
        { id: 'head', words: [30, 30], dockLeft: 'item.left', dockRight: 'item.right' },
        { kind: 'stack', dockTop: 'head.bottom', dockBottom: 'parent.bottom', children: items },
      ]);
      expect(scene.errors).to.eql([]);
      expect(scene.box('head')).to.eql([0, 0, 40, 20]);
      expect(scene.box('item')).to.eql([0, 40, 40, 30]);
    });
  });

  describe('of a container to its child', () => {
    const round = { id: 'box', dockRight: 'text.right -8', dockBottom: 'text.bottom -8' };
    const children = [{ id: 'text', x: 8, y: 8, words: [500, 500] }];

    it('grows and shrinks round it', () => {
      const scene = new FakeScene([{ ...round, x: 20, y: 30, children }]);
      expect(scene.box('box')).to.eql([20, 30, 1016, 26]);
      scene.get('text').set({ words: [40] });
      scene.run();
      expect(scene.box('box')).to.eql([20, 30, 56, 26]);
      expect(scene.errors).to.eql([]);
    });

    it('needs no x or y', () => {
      expect(new FakeScene([{ ...round, children }]).box('box')).to.eql([0, 0, 1016, 26]);
    });

    it("wraps the child at the container's max-width", () => {
      const scene = new FakeScene([{ ...round, children }]);
      scene.get('box').set({ maxWidth: 600 });
      scene.run();
      expect(scene.box('box')).to.eql([0, 0, 600, 36]);
    });

    it('surrounds a child that is placed from outside', () => {
      const child = { ...TARGET, id: 'text', relativeTo: 'scene' };
      const near = { dockLeft: 'text.left -8', dockTop: 'text.top -8' };
      const scene = new FakeScene([{ ...round, ...near, children: [child] }]);
      expect(scene.box('box')).to.eql([92, 42, 216, 96]);
      expect(scene.box('text')).to.eql([100, 50, 200, 80]);
    });
  });

  describe('mistakes', () => {
    const pair = [
      { id: 'a', x: 1, ...SMALL, dockLeft: 'b.right' },
      { id: 'b', x: 2, ...SMALL, dockLeft: 'a.right', dockTop: 'a.bottom' },
    ];

    it('names the faces of a cycle and ignores one dock of it', () => {
      const scene = new FakeScene(pair);
      expect(scene.errors).to.have.length(1);
      expect(scene.errors[0]).to.include('invalid-dock <b>: dock-left="a.right" is ignored');
      expect(scene.errors[0]).to.include('left of <b> → right of <a> → left of <a> → right of <b>');
      expect([scene.box('a'), scene.box('b')]).to.eql([
        [42, 0, 40, 20],
        [2, 20, 40, 20],
      ]);
    });

    it('restores the ignored dock when the cycle is broken elsewhere', () => {
      const scene = new FakeScene(pair);
      scene.get('a').set({ dockLeft: undefined });
      scene.run();
      expect(scene.box('b')[0]).to.equal(41);
    });

    it('reports a cycle of 10,000 once, briefly', () => {
      const ring = Array.from({ length: 10_000 }, (_, index) => ({
        id: `n${index}`,
        dockLeft: `n${(index + 1) % 10_000}.left 1`,
      }));
      const { errors } = new FakeScene(ring);
      expect(errors).to.have.length(1);
      expect(errors[0]).to.include('9992 more').and.have.length.below(500);
    });

    it('reports a container that grows round a child which is a share of it', () => {
      const children = [{ id: 'half', width: '50%' }];
      const scene = new FakeScene([{ id: 'box', x: 0, dockRight: 'half.right', children }]);
      expect(scene.errors).to.have.length(1);
      expect(scene.errors[0]).to.include('width of <box>').and.include('width of <half>');
    });

    it('ignores a dock to itself', () => {
      const scene = new FakeScene([{ ...TARGET, dockLeft: 'a.top' }]);
      expect(scene.errors[0]).to.match(/<a>: dock-left="a.top" .* cannot dock to itself/);
      expect(scene.box('a')).to.eql([100, 50, 200, 80]);
    });

    it('ignores the second of two docks to one face', () => {
      const twice = { id: 'b', ...SMALL, dockLeft: 'a.right', dockRight: 'a.right -90' };
      const scene = new FakeScene([TARGET, twice]);
      expect(scene.errors[0]).to.match(/<b>: dock-right.* dock-left .* right face of <a>/);
      expect(scene.box('b')).to.eql([300, 0, 40, 20]);
    });

    it('ignores a target in another scene', () => {
      const scene = new FakeScene([{ id: 'b', ...SMALL, dockLeft: 'a.right' }]);
      scene.ids.set('a', new FakeScene([TARGET]).get('a'));
      scene.layout.idsChanged();
      scene.run();
      expect(scene.errors[0]).to.match(/<b>: dock-left="a.right" .* <a> is in another scene/);
      expect(scene.box('b')).to.eql([0, 0, 40, 20]);
    });
  });
});
