import { expect } from 'chai';
import { mouse } from '../../src/addons/testing/index.js';
import { focusedElement } from '../../src/editor/shell/focus.js';
import { until } from '../support/scenario.js';
import { handsOn, middleOf, useLargeWindow } from './hands.js';
import { elementsOf, mountEditor, settle } from './support.js';

const SOURCE = '<hud-scene><hud-panel id="box" width="50" height="50"></hud-panel></hud-scene>';

async function open() {
  const mounted = await mountEditor(SOURCE);
  const all = (selector) => elementsOf(mounted.editor).filter((each) => each.matches(selector));
  return { ...mounted, ...handsOn(mounted.editor), all };
}

describe("the editor's window", () => {
  useLargeWindow();

  it('opens a source that was set before its upgrade', async () => {
    const early = document
      .createElement('template')
      .content.ownerDocument.createElement('hud-editor');
    early.source = SOURCE;
    document.body.append(early);
    await early.updateComplete;
    const { text } = early.workbench.session.file;
    early.remove();
    expect(text).to.equal(SOURCE);
  });

  it('has every command in one menu', async () => {
    const { session, press, all } = await open();
    session.commands.add({ id: 'unheard.of', label: 'Unheard of', run() {} });
    const labels = [];
    await press('F10', 'ArrowDown');
    for (let menu = 0; menu < all('[aria-haspopup=menu][role=menuitem]').length; menu++) {
      labels.push(...all('[role=menu] span').map(({ textContent }) => textContent));
      await press('ArrowRight');
    }
    expect(labels).to.have.members(session.commands.all.map(({ label }) => label));
  });

  it('names the step to undo, and gives focus back after a menu', async () => {
    const { editor, session, node, click, find } = await open();
    session.write('Move', new Map([[node('box').key, { x: '9' }]]));
    await click('Source');
    await click('Edit');
    await click(/^Undo MoveCtrl\+Z/);
    expect([editor.source, focusedElement()]).to.eql([SOURCE, find('Source')]);
    await click('Redo Move');
    expect(editor.source).to.contain('x="9"');
  });

  it('keeps the keys of an open menu or a dialog from the scene', async () => {
    const { editor, session, node, press, all } = await open();
    session.select([node('box').key]);
    await press('F10', 'ArrowDown', 'Delete', 'Escape', 'F1');
    await until(() => all('dialog:modal').length > 0);
    expect(all('dialog:modal dt').map(({ textContent }) => textContent)).to.include.members([
      'Duplicate',
      'Resize',
      'Dolly in, out',
    ]);
    await press('Delete', 'Escape');
    expect(editor.source).to.equal(SOURCE);
  });

  it('goes round the panels with F6, both ways', async () => {
    const { press, all } = await open();
    const visited = [];
    for (const key of [...Array(7).fill('F6'), 'Shift+F6']) {
      await press(key);
      visited.push(all('.region').findIndex((region) => region.matches(':focus-within')));
    }
    expect(visited).to.eql([0, 1, 2, 3, 4, 5, 0, 5]);
  });

  it('resizes a panel by mouse and by keyboard, within bounds', async () => {
    const { editor, press, all } = await open();
    const [splitter] = all('[aria-label="Width of the right panels"]');
    const width = () => all('hud-editor-inspector')[0].offsetWidth;
    const { x, y } = middleOf(splitter);
    await mouse.move({ x, y });
    await mouse.down();
    await mouse.move({ x: x - 40, y });
    await mouse.up();
    await settle(editor);
    expect(width()).to.equal(340);
    splitter.focus();
    await press('ArrowRight');
    expect([width(), splitter.ariaValueNow]).to.eql([324, '324']);
    await press('Home', 'ArrowRight');
    expect(width()).to.equal(220);
  });

  it('goes to a tab by its shortcut, even from a field', async () => {
    const { press, find } = await open();
    await press('Alt+4');
    expect(focusedElement()).to.equal(find('Source of the scene'));
    await press('Alt+3');
    expect(focusedElement()).to.equal(find('Open the timeline'));
  });

  it('moves between tabs with the arrows', async () => {
    const { click, press, all } = await open();
    await click('Inspector');
    await press('ArrowRight');
    const panels = all('hud-editor-inspector, hud-editor-styles');
    expect(panels.map((panel) => panel.checkVisibility())).to.eql([false, true]);
  });
});
