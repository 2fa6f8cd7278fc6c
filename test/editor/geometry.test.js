import { expect } from 'chai';
import { setAttributes } from '../../src/editor/document/attribute-edits.js';
import { move } from '../../src/editor/document/element-edits.js';
import { keepPlace } from '../../src/editor/geometry/keep-place.js';
import { measure, outlineOf } from '../../src/editor/geometry/placed.js';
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
