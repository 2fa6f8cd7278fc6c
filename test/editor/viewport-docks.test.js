import { expect } from 'chai';
import { keyboard } from '../../src/addons/testing/index.js';
import { record } from '../support/scenario.js';
import { holding, useLargeWindow } from './hands.js';
import { mountViewport } from './viewport-support.js';

const SOURCE = `<hud-scene>
  <hud-panel x="40" y="40" width="100" height="60"></hud-panel>
  <hud-panel id="a" x="200" y="150" width="100" height="60"></hud-panel>
  <hud-panel id="b" dock-left="a.right 60" y="250" width="100" height="60"></hud-panel>
</hud-scene>
`;

async function mount(id, source = SOURCE) {
  const view = await mountViewport(source);
  await view.select(id);
  return { ...view, socket: (face) => view.middleOf(view.find(`.socket.${face}`)) };
}

describe("docks in the editor's viewport", () => {
  useLargeWindow();

  it('docks a face to a face where it stands, and names the target, as one step', async () => {
    const { editor, drag, socket, written, live } = await mount('a');
    await drag(socket('left'), [141, 70]);
    expect(written('a')).to.include({ 'dock-left': 'panel.right 60' }).and.not.have.property('x');
    expect([live('a').bounds.x, live('panel').bounds.x]).to.eql([200, 40]);
    editor.undo();
    expect(editor.source).to.equal(SOURCE);
  });

  it('brings the faces together with Shift', async () => {
    const { drag, socket, written, live } = await mount('a');
    await holding('Shift', () => drag(socket('bottom'), [100, 398]));
    expect([written('a')['dock-bottom'], live('a').bounds.y]).to.eql(['parent.bottom', 340]);
  });

  it('stretches between two docks, and keeps its box as each is removed', async () => {
    const { drag, click, socket, written, live } = await mount('b');
    const { bounds } = live('b');
    await drag(socket('right'), [638, 280]);
    expect(written('b'))
      .to.include({ 'dock-right': 'parent.right 180' })
      .and.not.have.property('width');
    for (const face of ['left', 'right']) {
      await click(socket(face));
      expect(live('b').bounds).to.eql(bounds);
    }
    expect(written('b')).to.eql({ id: 'b', x: '360', y: '250', width: '100', height: '60' });
  });

  it('draws a dock from its face to the line of its target', async () => {
    const { find, at, press, select } = await mount('b');
    const { x, y, width } = find('.docks:not(.faint) .span').getBBox();
    const { left, top } = find('.overlay').getBoundingClientRect();
    expect(Math.hypot(left + x - at(300, 280).x, top + y - at(300, 280).y)).to.be.below(0.1);
    expect(width).to.be.closeTo(60, 0.1);
    await select();
    expect(find('.faint .span').getAttribute('d')).to.equal('');
    await press('Shift+D');
    expect(find('.faint .span').getBBox().x).to.equal(x);
  });

  it('refuses a cycle before the button is let go, each time, and reports no error', async () => {
    const { editor, session, hold, release, socket, find } = await mount('a');
    const errors = record(document, 'hud-error');
    for (let attempt = 0; attempt < 2; attempt++) {
      await hold(socket('left'), [361, 280]);
      expect(find('.readout.refused').textContent).to.match(/makes a cycle: .*left of #b/);
      await release();
    }
    expect(session.notice).to.match(/^Not docked\. It makes a cycle/);
    expect([editor.source, errors]).to.eql([SOURCE, []]);
  });

  it('allows what only looks like a cycle, and refuses two docks to one face', async () => {
    const { session, drag, socket, written } = await mount('a');
    await drag(socket('top'), [410, 251]);
    expect(written('a')['dock-top']).to.equal('b.top -100');
    await drag(socket('bottom'), [410, 251]);
    expect(session.notice).to.match(/already docks to the top face of #b/);
    expect(written('a')).not.to.have.property('dock-bottom');
  });

  it('grows a container round its child', async () => {
    const { drag, socket, live } = await mount(
      'box',
      '<hud-panel id="box" x="50" y="50" width="200" height="99"><hud-panel id="in" x="9" width="99" height="50"></hud-panel></hud-panel>',
    );
    await drag(socket('right'), [158, 70]);
    live('in').width = 109;
    expect(live('box').bounds).to.include({ x: 50, width: 210 });
  });

  it("docks within a list's row, whichever row is used", async () => {
    const { click, drag, find, middleOf, written, preview, node } = await mountViewport(
      `<hud-list x="50" y="50" width="400" height="200" row-height="60" items="[1, 2]"><template>
        <hud-panel id="icon" x="10" width="40" height="40"></hud-panel>
        <hud-panel id="text" x="150" width="90" height="40"></hud-panel>
      </template></hud-list>`,
    );
    await click([240, 130]);
    await holding('Shift', () => drag(middleOf(find('.socket.left')), [101, 130]));
    expect(written('text')['dock-left']).to.equal('icon.right');
    expect(preview.copiesOf(node('text').key).map(({ bounds }) => bounds.x)).to.eql([100, 100]);
  });

  it('docks, refuses and removes by keyboard', async () => {
    const { viewport, press, find, written } = await mount('a');
    await press('d', 'Tab');
    await keyboard.type('b');
    await press('Tab', 'Tab', 'Enter');
    expect(find('[role=alert]').textContent).to.match(/cycle/);
    await press('Shift+Tab', 'Shift+Tab', 'Home', 'Tab', 'Tab', 'Enter');
    expect(written('a')['dock-left']).to.equal('parent.left 200');
    expect(viewport.shadowRoot.activeElement).to.equal(viewport.surface);
    await press('d', ...Array(6).fill('Tab'), 'Enter', 'Escape');
    expect(written('a')).to.include({ x: '200' }).and.not.have.property('dock-left');
  });
});
