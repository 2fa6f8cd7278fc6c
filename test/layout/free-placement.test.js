import { expect } from 'chai';
import { FakeScene } from './support/fake-scene.js';

const SMALL = { width: 40, height: 20 };
const PADDING = { top: 1, right: 2, bottom: 3, left: 4 };
const FRAMES = {
  visible: { x: -100, y: 0, width: 1000, height: 600 },
  safeArea: { x: -60, y: 10, width: 920, height: 560 },
};

/** The box of a widget in a 200×100 panel at 10, 20. */
function boxInPanel(spec, panel = {}) {
  const children = [{ id: 'it', ...spec }];
  const parent = { x: 10, y: 20, width: 200, height: 100, children, ...panel };
  return new FakeScene([parent], FRAMES).box('it');
}

function sizeRound(children, container = {}) {
  return new FakeScene([{ id: 'box', children, ...container }]).box('box').slice(2);
}

describe('free placement', () => {
  const CASES = {
    'takes percentages of the parent': [
      { x: '10%', y: '50%', width: '50%', height: '25%' },
      [30, 70, 100, 25],
    ],
    'puts the same point of the widget on its anchor': [
      { ...SMALL, anchor: 'center' },
      [90, 60, 40, 20],
    ],
    'measures x and y rightward and downward from any anchor': [
      { ...SMALL, anchor: 'bottom-right', x: -5, y: -6 },
      [165, 94, 40, 20],
    ],
    'takes an origin apart from the anchor': [
      { ...SMALL, anchor: '0.25 1', origin: 'top' },
      [40, 120, 40, 20],
    ],
    'refers to the scene': [
      { relativeTo: 'scene', anchor: 'right', width: '10%', height: 20 },
      [720, 290, 80, 20],
    ],
    'refers to the viewport': [{ ...SMALL, relativeTo: 'viewport', x: '1%' }, [-90, 0, 40, 20]],
    'refers to the safe area': [
      { ...SMALL, relativeTo: 'safe-area', anchor: 'bottom-right' },
      [820, 550, 40, 20],
    ],
    'lets a minimum win over a maximum': [
      { ...SMALL, minWidth: '50%', maxWidth: 60, maxHeight: '10%' },
      [10, 20, 100, 10],
    ],
    'finds a height from a ratio': [{ width: '50%', aspectRatio: 2 }, [10, 20, 100, 50]],
    'finds a width from a ratio': [{ height: '50%', aspectRatio: 2 }, [10, 20, 100, 50]],
    'finds a width from a stretched height': [
      { dockTop: 'parent.top 10', dockBottom: 'parent.bottom 10', aspectRatio: 0.5 },
      [10, 30, 40, 80],
    ],
    'keeps the ratio under a maximum height': [
      { words: [90], aspectRatio: 2, maxHeight: 30 },
      [10, 20, 60, 30],
    ],
    'pads its content': [{ words: [30], lookPadding: PADDING }, [10, 20, 36, 14]],
    'may be smaller than its padding': [
      { width: 2, height: 1, lookPadding: PADDING },
      [10, 20, 2, 1],
    ],
    'wraps in the room that is left': [{ x: 110, words: [50, 50] }, [120, 20, 90, 20]],
    'is no narrower than its longest word': [{ x: 190, words: [50, 50] }, [200, 20, 50, 20]],
    'wraps in the room on both sides of its anchor': [
      { anchor: 'top', x: 60, words: [50, 50] },
      [130, 20, 80, 20],
    ],
    'wraps in the room before a right dock': [
      { dockRight: 'parent.right 120', words: [50, 50] },
      [10, 20, 80, 20],
    ],
  };
  for (const [name, [spec, box]] of Object.entries(CASES)) {
    it(name, () => expect(boxInPanel(spec)).to.eql(box));
  }

  it("is not inset by its parent's padding", () => {
    expect(boxInPanel(SMALL, { lookPadding: PADDING })).to.eql([10, 20, 40, 20]);
  });

  it('does not wrap in a parent that scrolls sideways', () => {
    expect(boxInPanel({ words: [150, 150] }, { scrolls: 'x' })).to.eql([10, 20, 300, 10]);
  });

  it('takes the percentages of a child of a stack from its relative-to', () => {
    const child = { relativeTo: 'scene', width: '10%', height: '10%' };
    expect(boxInPanel(child, { kind: 'stack' })).to.eql([10, 20, 80, 60]);
  });
});

describe('a free container without a size', () => {
  const CASES = {
    'reaches the far edges of its children': [
      [
        { ...SMALL, x: 5 },
        { ...SMALL, y: 7 },
      ],
      [45, 27],
    ],
    'leaves room on both sides of a centred child': [
      [{ ...SMALL, anchor: 'center', x: 5 }],
      [50, 20],
    ],
    'holds a child at its far corner': [[{ ...SMALL, anchor: 'bottom-right', x: -5 }], [45, 20]],
    'holds the content of a stretched child': [
      [{ words: [30, 30], dockLeft: 'parent.left 4', dockRight: 'parent.right 6' }],
      [70, 10],
    ],
    'holds the content of a child that is a share of it': [
      [{ words: [30], width: '50%' }],
      [60, 10],
    ],
    'holds siblings that are docked to each other': [
      [
        {
          words: [25],
          dockLeft: 'icon.right 5',
          dockRight: 'parent.right 5',
          dockTop: 'icon.left',
        },
        { id: 'icon', ...SMALL, x: 5 },
      ],
      [80, 20],
    ],
    'leaves out hidden children': [
      [SMALL, { ...SMALL, x: 100, hidden: true }],
      [40, 20],
    ],
    'leaves out children that are placed from outside': [
      [SMALL, { ...SMALL, relativeTo: 'scene', x: 300 }, { ...SMALL, dockRight: 'scene.right' }],
      [40, 20],
    ],
  };
  for (const [name, [children, size]] of Object.entries(CASES)) {
    it(name, () => expect(sizeRound(children)).to.eql(size));
  }

  it('is as large as its own padded content', () => {
    expect(sizeRound([SMALL], { words: [50], lookPadding: PADDING })).to.eql([56, 20]);
  });

  it('grows down when its limit makes a child wrap', () => {
    expect(sizeRound([{ x: 10, words: [50, 50] }], { maxWidth: 100 })).to.eql([100, 20]);
  });
});

describe('the extent of a widget that scrolls', () => {
  function scrollView() {
    const children = [
      { id: 'wide', width: 300, height: 10, margin: '0 7' },
      { id: 'low', y: 400, ...SMALL },
    ];
    const view = { id: 'view', ...SMALL, scrolls: 'xy', lookPadding: PADDING, children };
    return new FakeScene([view]);
  }

  it('covers the children, their margins and the end padding', () => {
    expect(scrollView().get('view').node.extent).to.eql({ width: 309, height: 423 });
  });

  it('shrinks when the farthest child is hidden, and says so', () => {
    const scene = scrollView();
    scene.get('low').set({ hidden: true });
    scene.run();
    expect(scene.get('view').node.extent).to.eql({ width: 309, height: 13 });
    expect(scene.get('view').extentChanges).to.equal(2);
  });

  it('says nothing when a child moves within it', () => {
    const scene = scrollView();
    scene.get('wide').set({ y: 50 });
    scene.run();
    expect(scene.get('view').extentChanges).to.equal(1);
  });
});
