import { expect } from 'chai';
import { keyboard, mouse } from '../../src/addons/testing/index.js';
import { TextFile } from '../../src/editor/document/text-file.js';
import { fileUrl } from '../data/support/files.js';
import { handsOn, middleOf, useLargeWindow } from './hands.js';
import { mountEditor, settle } from './support.js';

const scene = (...lines) => ['<hud-scene>', ...lines, '</hud-scene>'].join('\r\n');

async function open(source, properties) {
  const mounted = await mountEditor(source, properties);
  const { editor } = mounted;
  const hands = handsOn(editor);
  const rows = () => [
    ...handsOn(editor, 'hud-editor-problems').panel.shadowRoot.querySelectorAll('a'),
  ];
  await hands.click(/^Problems/);
  return {
    ...mounted,
    ...hands,
    async places() {
      await hands.click(/^Problems/);
      return rows().map((row) => row.querySelector('.place').textContent.replace('untitled', ''));
    },
    async follow(index) {
      await mouse.click(middleOf(rows()[index]));
      await settle(editor);
    },
  };
}

describe("the editor's problems", () => {
  useLargeWindow();

  const prefab = '<template id="card"><hud-label x="wide"></hud-label></template>';
  const instance = '<hud-instance template="card"></hud-instance>';
  const list = `<hud-list items="[1, 2]" height="99"><template><hud-label x="wide"></hud-label></template></hud-list>`;
  for (const [name, markup, from, to] of [
    ['a wrong value', '<hud-label x="wide"></hud-label>', 'wide', '4'],
    [
      'a missing id',
      '<hud-label dock-left="a.left"></hud-label><hud-label id="b"></hud-label>',
      '"b"',
      '"a"',
    ],
    ["a mistake in a list's row", list, 'wide', '4'],
    ['a mistake in a prefab', prefab + instance + instance, 'wide', '4'],
    ['a script', '<script></script>', '<script></script>', ''],
  ]) {
    it(`list ${name} once, until it is mended, and again after an undo`, async () => {
      const { editor, places } = await open(scene(markup, '<hud-panel z="1"></hud-panel>'));
      expect(await places()).to.eql(['.html:2']);
      editor.source = editor.source.replace('z="1"', 'z="2"');
      expect(await places()).to.eql(['.html:2']);
      editor.source = editor.source.replace(from, to);
      expect(await places()).to.eql([]);
      editor.undo();
      expect(await places()).to.eql(['.html:2']);
    });
  }

  it("keep a mistake in a prefab's file, as that of its instance", async () => {
    const src = fileUrl('<hud-label x="wide"></hud-label>');
    const { editor, places } = await open(
      scene(`<hud-instance z="1" src="${src}"></hud-instance>`),
    );
    editor.source = editor.source.replace('z="1"', 'z="2"');
    expect(await places()).to.eql(['.html:2']);
  });

  it('lead to their widget, and make no other widget again', async () => {
    const { editor, session, node, live, follow } = await open(
      scene('<hud-label id="bad" x="wide"></hud-label>', '<hud-label id="good"></hud-label>'),
    );
    const good = live('good');
    await follow(0);
    expect(session.selection).to.eql([node('bad')]);
    editor.source = editor.source.replace('wide', 'wider');
    expect(live('good')).to.equal(good);
  });

  it('outlast a move, which makes no widget again', async () => {
    const { editor, live, places } = await open(
      scene('<hud-label id="bad" y="1" x="wide"></hud-label>'),
    );
    const bad = live('bad');
    editor.source = editor.source.replace('y="1"', 'y="2"');
    expect([await places(), live('bad') === bad]).to.eql([['.html:2'], true]);
    editor.source = editor.source.replace('wide', '4');
    expect(await places()).to.eql([]);
  });

  it('lead to a broken line, which can be mended by typing', async () => {
    const source = scene('<hud-label></hud-label>', '  <hud-panel>');
    const { editor, places, follow, press } = await open(source);
    expect(await places()).to.eql(['.html:3']);
    await follow(0);
    await press('End', 'Enter');
    await keyboard.type('</hud-panel>');
    expect(editor.source).to.equal(source.replace('<hud-panel>', '<hud-panel>\r\n</hud-panel>'));
    await press('Control+z');
    expect(editor.source).to.equal(source);
    await press('Control+Shift+z');
    expect(await places()).to.eql([]);
  });

  it('follow the skin', async () => {
    const { session, places, follow, find } = await open(
      scene('<hud-label look="calm"></hud-label>'),
    );
    const skin = new TextFile(undefined, '{\n"styles": { "calm": oops }\n}');
    session.openSkin(skin);
    const listed = await places();
    expect(listed).to.have.members(['-skin.json:2', '.html:2']);
    await follow(listed.indexOf('-skin.json:2'));
    expect(find('Source of the skin').selectionStart).to.equal(2);
    await keyboard.type('"styles": {"calm": {}}');
    expect(await places()).to.eql([]);
  });
});
