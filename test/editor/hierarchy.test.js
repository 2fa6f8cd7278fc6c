import { expect } from 'chai';
import { keyboard, mouse } from '../../src/addons/testing/index.js';
import { geometryOf } from '../../src/index.js';
import { pointOn, useLargeWindow } from './hands.js';
import { openPanels } from './panel-user.js';
import { settle } from './support.js';

const SOURCE = `<hud-scene id="root">
  <hud-panel id="box" x="400" y="200" width="300" height="300" rotation="20">
    <hud-label id="title" guid="g-1" x="10" y="10" text="Title"></hud-label>
    <hud-label id="note" dock-top="title.bottom 4" text="Note"></hud-label>
  </hud-panel>
  <hud-stack id="menu" x="40" y="300" width="200">
    <hud-button id="play">Play</hud-button>
    <hud-button id="load">Load</hud-button>
    <hud-button id="quit">Quit</hud-button>
  </hud-stack>
  <hud-label id="tip" dock-left="menu.right 8" dock-top="menu.top" text="Tip"></hud-label>
</hud-scene>
`;

const LINKED = SOURCE.replace('id="note"', 'id="note" nav-up="play"');

/** Where a widget is on screen, to a tenth of a unit. */
function poseOf(widget) {
  const { matrix, bounds } = geometryOf(widget);
  const { a, b, e, f } = matrix;
  return [a, b, e, f, bounds.width, bounds.height].map((value) => Math.round(value * 10) + 0);
}

describe("the editor's hierarchy", function () {
  this.timeout(60_000);
  useLargeWindow();

  it('selects one, several and a range with the mouse', async () => {
    const { select, click, row, selected } = await openPanels(SOURCE);
    await select('title', 'quit', 'play', 'quit');
    expect(selected()).to.eql(['title', 'play']);
    await select('play');
    await keyboard.down('Shift');
    await click(row('quit'));
    expect(selected()).to.eql(['play', 'load', 'quit']);
    expect(row('load')).to.include({ ariaSelected: 'true', ariaLevel: '3', ariaPosInSet: '2' });
  });

  it('names a widget that has no id by its words, its file or its data', async () => {
    const { names, panel } = await openPanels(`<hud-scene>
      <hud-instance src="/test/editor/card.html?v=2"></hud-instance>
      <hud-image src="icons#potion" hidden></hud-image>
      <hud-label bind-text="Strings:options.skin(count=Game:embers)"></hud-label>
      <hud-slider bind-value="Settings:volume|number"></hud-slider>
      <hud-repeat bind-items="Party"></hud-repeat>
    </hud-scene>`);
    expect(names('treeitem', panel('hierarchy')).join()).to.equal(
      'Scene,card,potion,options.skin,volume,Party',
    );
  });

  it('says what was undone and redone, in place of what was done', async () => {
    const { session, select, press } = await openPanels(
      '<hud-scene><hud-label id="a"></hud-label></hud-scene>',
    );
    await select('a');
    await press('Delete', 'Control+z');
    expect(session.notice).to.equal('Undone: Delete.');
    await press('Control+y');
    expect(session.notice).to.equal('Redone: Delete.');
  });

  it('is walked, folded and searched by keyboard', async () => {
    const { select, press, type, selected, names, panel, session, node, editor } =
      await openPanels(SOURCE);
    const rows = () => names('treeitem', panel('hierarchy')).join(' ');
    await select('note');
    await press('ArrowLeft', 'ArrowLeft');
    expect([selected(), rows()]).to.eql([['box'], 'root box menu play load quit tip']);
    await press('ArrowDown', 'ArrowRight', 'Shift+ArrowDown');
    await press('Control+ArrowDown', 'Control+ArrowDown', 'Space');
    expect(selected()).to.eql(['play', 'load', 'tip']);
    await type('q');
    expect(selected()).to.eql(['quit']);
    session.select([node('title').key]);
    await settle(editor);
    expect(rows()).to.include('box title note');
  });

  it('reorders by drag and by keyboard', async () => {
    const { select, drag, row, press, childrenOf, editor } = await openPanels(SOURCE);
    await select('load', 'quit');
    await drag(pointOn(row('quit')), pointOn(row('play'), 0.5, 0.1));
    expect(childrenOf('menu')).to.eql(['load', 'quit', 'play']);
    await press('Alt+ArrowDown');
    expect(editor.source).to.equal(SOURCE);
  });

  it('keeps the place on screen in a new parent, by drag and by keyboard', async () => {
    const { drag, row, press, childrenOf, live } = await openPanels(SOURCE);
    const pose = poseOf(live('quit'));
    await drag(pointOn(row('quit')), pointOn(row('box')));
    expect([childrenOf('box'), poseOf(live('quit'))]).to.eql([['title', 'note', 'quit'], pose]);
    await press('Alt+ArrowLeft');
    expect(childrenOf('root')).to.eql(['box', 'quit', 'menu', 'tip']);
    expect(poseOf(live('quit'))).to.eql(pose);
    await press('Alt+ArrowRight');
    expect([childrenOf('box').at(-1), poseOf(live('quit'))]).to.eql(['quit', pose]);
  });

  it('never makes a widget its own ancestor', async () => {
    const { drag, row, editor, session } = await openPanels(SOURCE);
    await drag(pointOn(row('box')), pointOn(row('note')));
    expect([editor.source, session.notice]).to.eql([
      SOURCE,
      'A widget cannot be moved inside itself.',
    ]);
  });

  it('renames in place, and holds on to a name that is refused', async () => {
    const { row, press, type, editor, session, find, panel } = await openPanels(SOURCE);
    await mouse.click(pointOn(row('menu')));
    await mouse.click(pointOn(row('menu')), { count: 2 });
    await type('box');
    await press('Enter');
    expect(find('field', 'New id', panel('hierarchy')).ariaInvalid).to.equal('true');
    expect([editor.source, session.notice]).to.eql([
      SOURCE,
      'Another element here is called "box".',
    ]);
    await press('Escape', 'F2');
    await type('main');
    await press('Enter');
    expect(editor.source).to.equal(SOURCE.replaceAll('menu', 'main'));
  });

  it('copies HTML to the clipboard, and pastes it with ids and references of its own', async () => {
    const { select, press, click, find, written, childrenOf, editor } = await openPanels(LINKED);
    await select('box');
    await press('Control+c', 'Control+v');
    expect(childrenOf('root')).to.eql(['box', 'box-2', 'menu', 'tip']);
    expect(written('note-2', 'dock-top')).to.equal('title-2.bottom 4');
    expect(written('note-2', 'nav-up')).to.equal('play');
    expect(written('title-2', 'guid')).to.have.length(36);

    const { source } = editor;
    await select('play');
    await press('Control+c');
    await click(find('field', 'Search properties'));
    await press('Control+v');
    expect(find('field', 'Search properties').value).to.equal(
      '<hud-button id="play">Play</hud-button>',
    );
    expect(editor.source).to.equal(source);
  });

  it('pastes HTML that was copied as text, and refuses other text', async () => {
    const { select, press, fill, childrenOf, session } = await openPanels(SOURCE);
    await select('menu');
    for (const text of ['<hud-toggle id="play"><b>', 'Dear diary']) {
      await fill('Search properties', text);
      await press('Control+a', 'Control+x');
      await select('menu');
      await press('Control+v');
    }
    expect(childrenOf('menu')).to.eql(['play', 'load', 'quit', 'play-2']);
    expect(session.notice).to.match(/holds no widgets/);
  });

  it('keeps ids and guids through cut and paste', async () => {
    const { select, press, childrenOf, written, session, preview } = await openPanels(SOURCE);
    preview.stage.addEventListener('hud-error', (event) => event.preventDefault());
    await select('title');
    await press('Control+x');
    expect(session.notice).to.include('dock-top of "note" does not find "title"');
    await select('menu');
    await press('Control+v');
    expect([childrenOf('menu').at(-1), written('title', 'guid')]).to.eql(['title', 'g-1']);
  });

  it("cuts and pastes by the menu's commands too", async () => {
    const { select, childrenOf, session } = await openPanels(SOURCE);
    await select('quit');
    await session.commands.get('clipboard.cut').run();
    await select('box');
    await session.commands.get('clipboard.paste').run();
    expect([childrenOf('menu'), childrenOf('box').at(-1)]).to.eql([['play', 'load'], 'quit']);
  });

  it('duplicates and deletes, each as one step, but never the scene', async () => {
    const { select, press, selected, childrenOf, written, editor } = await openPanels(LINKED);
    await select('note', 'play');
    await press('Control+d');
    expect([selected(), written('note-2', 'nav-up')]).to.eql([['note-2', 'play-2'], 'play-2']);
    await press('Delete');
    expect([editor.source, selected()]).to.eql([LINKED, ['load']]);
    await press('Control+z');
    expect(childrenOf('menu')).to.eql(['play', 'play-2', 'load', 'quit']);
    await press('Control+z', 'Home', 'Delete');
    expect(editor.source).to.equal(LINKED);
  });

  it('makes a prefab without moving anything, places it, and edits every copy', async () => {
    const user = await openPanels(SOURCE);
    const { select, click, find, panel, drag, entry, fill, live, node, preview, written } = user;
    const poses = () => ['play', 'tip'].map((id) => poseOf(live(id)));
    const before = poses();
    await select('menu');
    await click(find('button', 'Make prefab', panel('hierarchy')));
    expect(node('menu').parent).to.equal(node('menu-prefab'));
    expect([poses(), written('tip', 'dock-top')]).to.eql([before, 'menu-instance.top']);

    await drag(pointOn(entry('menu-prefab')), preview.stage.toClient(900, 100));
    await select('play');
    await fill('Text', 'Begin');
    const copies = preview.copiesOf(node('play').key);
    expect(copies.map(({ text }) => text)).to.eql(['Begin', 'Begin']);
    expect(copies[1].bounds.x).to.be.closeTo(900, 3);

    await click(entry('menu-prefab'));
    expect(user.session.notice).to.equal('The prefab "menu-prefab" cannot hold itself.');
  });

  it('keeps the size that a prefab had from its stack or its docks', async () => {
    const docked = '<hud-button id="wide" dock-left="parent.left" dock-right="parent.right 90">';
    const source = SOURCE.replace('</hud-scene>', `${docked}Wide</hud-button></hud-scene>`);
    const { select, press, live, node } = await openPanels(source);
    const poses = () => ['load', 'quit', 'wide'].map((id) => poseOf(live(id)));
    const before = poses();
    for (const id of ['load', 'wide']) {
      await select(id);
      await press('Control+Alt+k');
      expect(node(id).parent.tag).to.equal('template');
    }
    expect(poses()).to.eql(before);
  });

  it('refuses a prefab that something outside reaches into', async () => {
    const { select, press, editor, session } = await openPanels(LINKED);
    await select('menu');
    await press('Control+Alt+k');
    expect(editor.source).to.equal(LINKED);
    expect(session.notice).to.include('nav-up of "note" names "play"');
  });

  it('makes only the rows near the view, among a thousand', async () => {
    const labels = Array.from({ length: 1000 }, (_, at) => `<hud-panel id="w${at}"></hud-panel>`);
    const { select, press, names, panel, row } = await openPanels(labels.join('\n'));
    await select('w1');
    await press('End');
    const [last, tree] = [row('w999'), panel('hierarchy')].map((each) =>
      each.getBoundingClientRect(),
    );
    expect(last.top).to.be.within(tree.top, tree.bottom - last.height + 1);
    expect(names('treeitem', panel('hierarchy'))).to.have.length.below(100);
  });
});
