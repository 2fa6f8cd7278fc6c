import { expect } from 'chai';
import { setAttributes } from '../../src/editor/document/attribute-edits.js';
import { move } from '../../src/editor/document/element-edits.js';
import { keepPlace } from '../../src/editor/geometry/keep-place.js';
import { moveBy } from '../../src/editor/geometry/moving.js';
import { measure, outlineOf, place } from '../../src/editor/geometry/placed.js';
import { growBy } from '../../src/editor/geometry/resizing.js';
import { mountEditor } from './support.js';

const SOURCE = `<hud-scene id="root">
  <hud-panel id="plain" x="100" y="50" width="400" height="300">
    <hud-panel id="fixed" x="10" y="20" width="60" height="30" translate-x="50%"></hud-panel>
    <hud-panel id="shares" anchor="bottom-right" x="-10%" y="-8" width="25%" height="10%"></hud-panel>
    <hud-panel id="docked" dock-left="parent.left 8" dock-right="parent.right 8" dock-top="fixed.bottom" height="20"></hud-panel>
    <hud-label id="turned" x="200" y="90" rotation="20" scale="2" pivot="left">Hello</hud-label>
  </hud-panel>
  <hud-panel id="twisted" x="600" y="200" width="200" height="100" rotation="30" scale="1.5"></hud-panel>
  <hud-stack id="stack" x="50" y="400" width="300">
    <hud-button id="stretched" margin="4">Play</hud-button>
  </hud-stack>
</hud-scene>
`;

async function reparent(id, parentId) {
  const { session, preview, node, live } = await mountEditor(SOURCE);
  const outline = () => outlineOf(measure(live(id))).flatMap(({ x, y }) => [x, y]);
  const before = outline();
  const changes = keepPlace(preview, node(id), node(parentId));
  session.edit('Move', () => {
    session.file.apply(setAttributes(session.file, node(id), changes));
    move(session.file, [node(id)], { parent: node(parentId) });
  });
  return { before, after: outline(), changes };
}

describe('a widget that gets a new parent in the editor', () => {
  for (const id of ['fixed', 'shares', 'docked', 'turned', 'stretched']) {
    for (const parent of ['root', 'twisted']) {
      it(`keeps its corners: ${id} into ${parent}`, async () => {
        const { before, after } = await reparent(id, parent);
        after.forEach((value, index) => expect(value).to.be.closeTo(before[index], 0.05));
      });
    }
  }

  it('keeps its anchor and its percentages', async () => {
    const { changes } = await reparent('shares', 'root');
    expect(changes).to.eql({ x: '-64.063%', y: '-378', width: '7.813%', height: '4.167%' });
  });

  it('is given only the size that it owed to its stack', async () => {
    const { changes } = await reparent('stretched', 'root');
    expect(changes).to.include({ width: '292' }).and.not.have.property('height');
  });
});

describe("the editor's moves and resizes", () => {
  const ACROSS = [
    'x="30"',
    'x="10%" width="20%"',
    'x="calc(10% + 5px)" width="70"',
    'dock-left="mark.right 8"',
    'dock-left="mark.top"',
    'dock-right="parent.right 12" width="50"',
    'dock-right="scene.right 600"',
    'dock-right="parent.right 12" x="20"',
    'dock-left="mark.left -4" dock-right="parent.right 30"',
    'dock-right="inner.right -8"',
  ];
  const FRAMES = ['', 'anchor="center"', 'anchor="right" origin="0.25 1"', 'relative-to="scene"'];
  const TURNS = ['', 'rotation="40" scale="2 -1" pivot="right" translate-x="25%"'];

  it('give the box that was asked for, however the widget is placed', async () => {
    const ways = ACROSS.flatMap((across) =>
      FRAMES.flatMap((frame) => TURNS.map((turn) => `${across} ${frame} ${turn}`)),
    );
    const widgets = ways.map((way, index) => {
      const inner = `<hud-panel id="inner${index}" x="4" width="40" height="30"></hud-panel>`;
      return `<hud-panel id="w${index}" ${way.replace('inner', `inner${index}`)}>${inner}</hud-panel>`;
    });
    const { preview, node, live } = await mountEditor(`
      <hud-panel id="mark" x="120" y="70" width="60" height="20"></hud-panel>
      <hud-panel x="100" y="50" width="800" height="300">${widgets.join('')}</hud-panel>`);

    ways.forEach((way, index) => {
      const placed = place(node(`w${index}`), live(`w${index}`));
      const { bounds, widget } = placed;
      const expectNear = (actual, wanted) => {
        for (const name of Object.keys(wanted))
          expect(actual[name], `${name} of ${way}`).to.be.closeTo(wanted[name], 0.05);
      };
      preview.try(moveBy(new Map([[placed, { x: 13, y: -7 }]])));
      expectNear(widget.bounds, { ...bounds, x: bounds.x + 13, y: bounds.y - 7 });
      preview.endTrials();
      preview.try(new Map([[placed.node.key, growBy(placed, { x: 20, y: 10 }, { x: 1, y: 1 })]]));
      expectNear(widget.bounds, { width: bounds.width + 20, height: bounds.height + 10 });
      expectNear(outlineOf(measure(widget))[2], outlineOf(placed)[2]);
      preview.endTrials();
    });
  });
});
