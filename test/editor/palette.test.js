import { expect } from 'chai';
import { keyboard, mouse } from '../../src/addons/testing/index.js';
import { addEntry } from '../../src/editor/palette/add-entry.js';
import { BUILT_IN } from '../../src/editor/palette/catalogue.js';
import * as hudlit from '../../src/index.js';
import { pointOn, useLargeWindow } from './hands.js';
import { openPanels } from './panel-user.js';
import { settle } from './support.js';

const SOURCE = `<hud-scene id="root">
  <hud-panel id="box" x="400" y="200" width="300" height="300"></hud-panel>
  <hud-stack id="menu" x="40" y="300" width="200">
    <hud-button id="play" height="60">Play</hud-button>
    <hud-button id="quit" height="60">Quit</hud-button>
  </hud-stack>
</hud-scene>
`;

describe("the editor's palette", function () {
  this.timeout(60_000);
  useLargeWindow();

  it('has every built-in widget, and each starts in sight and without a mistake', async () => {
    const { editor, session, preview, node } = await openPanels(SOURCE);
    const entries = Object.values(BUILT_IN).flat();
    const widgets = Object.values(hudlit).filter(
      (each) => each.prototype instanceof hudlit.HudWidget,
    );
    const offered = entries.map(({ tag }) => customElements.get(tag));
    expect(widgets.filter((type) => !offered.includes(type))).to.eql([hudlit.HudScene]);

    const errors = [];
    preview.stage.addEventListener('hud-error', ({ error }) => errors.push(error.message));
    const holders = { tab: 'tabs', option: 'select', column: 'list', 'menu-item': 'menu-2' };
    const unseen = [];
    for (const entry of entries) {
      session.select([node(holders[entry.tag.slice(4)] ?? 'root').key]);
      expect(addEntry(session, entry), session.notice).to.equal(true);
      await settle(editor);
      const { bounds } = preview.elementOf(session.selection[0].key);
      if (bounds && !(bounds.width > 0 && bounds.height > 0)) unseen.push(entry.name);
    }
    expect(errors).to.eql([]);
    // These show once they are opened, chosen or given a template.
    expect(['Menu', 'Instance', 'Tab', 'Option', 'Menu item']).to.include.members(unseen);
  });

  it('adds by a click: into a container, or else after the selection', async () => {
    const { editor, select, click, entry, childrenOf, selected, written } =
      await openPanels(SOURCE);
    await select('box');
    await click(entry('Label'));
    await select('play');
    await click(entry('Label'));
    expect([childrenOf('box'), childrenOf('menu')]).to.eql([
      ['label'],
      ['play', 'label-2', 'quit'],
    ]);
    expect(selected()).to.eql(['label-2']);
    expect([written('label', 'x'), written('label-2', 'x')]).to.eql(['24', undefined]);
    expect(written('label', 'guid')).to.match(/^[\da-f-]{36}$/);
    editor.undo();
    editor.undo();
    expect(editor.source).to.equal(SOURCE);
  });

  it('is searched and used by keyboard, and a list comes with its rows', async () => {
    const { select, press, type, names, panel, selected, preview, node } = await openPanels(SOURCE);
    await select('root');
    await press('Control+k');
    await type('list');
    expect(names('button', panel('palette'))).to.eql(['List']);
    await press('Enter');
    const [label] = node('list').children[0].children;
    const texts = preview.copiesOf(label.key).map((copy) => copy.current('text'));
    expect(texts).to.eql(['One', 'Two', 'Three']);
    await press('Control+k');
    await type('toggle');
    await press('ArrowDown', 'ArrowRight', 'Enter');
    expect(selected()).to.eql(['toggle-group']);
  });

  it('says where a part belongs', async () => {
    const { editor, session, click, entry } = await openPanels(SOURCE);
    await click(entry('Option'));
    expect([editor.source, session.notice]).to.eql([
      SOURCE,
      'A <hud-option> belongs in a <hud-select>. Select one first.',
    ]);
  });

  it('adds by a drag to the stage: at the pointer, or at its turn in a stack', async () => {
    const { drag, entry, preview, live, childrenOf } = await openPanels(SOURCE);
    await drag(pointOn(entry('Button')), preview.stage.toClient(500, 260));
    expect(childrenOf('box')).to.eql(['button']);
    expect(live('button').bounds.x).to.be.closeTo(500, 3);
    expect(live('button').bounds.y).to.be.closeTo(260, 3);
    await drag(pointOn(entry('Toggle')), preview.stage.toClient(100, 365));
    expect(childrenOf('menu')).to.eql(['play', 'toggle', 'quit']);
  });

  it('adds by a drag to the hierarchy, unless Escape calls it off', async () => {
    const { editor, drag, entry, row, childrenOf } = await openPanels(SOURCE);
    await mouse.move(pointOn(entry('Grid')));
    await mouse.down();
    await mouse.move(pointOn(row('box')), { steps: 3 });
    await keyboard.press('Escape');
    await mouse.up();
    expect(editor.source).to.equal(SOURCE);
    await drag(pointOn(entry('Grid')), pointOn(row('quit'), 0.5, 0.1));
    expect(childrenOf('menu')).to.eql(['play', 'grid', 'quit']);
  });

  it("offers the game's widgets: those in the file, and those that the page names", async () => {
    const source = '<hud-scene><ammo-dial></ammo-dial></hud-scene>';
    const { click, entry, find, names, panel, node, written } = await openPanels(source, {
      widgets: 'mini-map',
    });
    const group = find('group', 'Your widgets', panel('palette'));
    expect(names('button', group)).to.eql(['Mini map', 'Ammo dial']);
    await click(entry('Mini map'));
    expect([node('mini-map').tag, written('mini-map', 'width')]).to.eql(['mini-map', '96']);
  });
});
