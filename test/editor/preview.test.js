import { expect } from 'chai';
import { keyboard, mouse } from '../../src/addons/testing/index.js';
import { insert, move } from '../../src/editor/document/element-edits.js';
import { SceneFile } from '../../src/editor/document/scene-file.js';
import { handsOn, isInSight, middleOf, shownIn, useLargeWindow } from './hands.js';
import { mountEditor, settle } from './support.js';

const SOURCE = `<hud-scene id="root" hidden enter="fade">
  <hud-panel id="box" x="100" y="50" width="200" height="100">
    <hud-button id="play">Play</hud-button>
  </hud-panel>
  <hud-list id="list" x="400" width="200" height="200" bind-items="Game:names">
    <template><hud-label id="name" bind-text="Item"></hud-label></template>
  </hud-list>
</hud-scene>
`;

const PREFAB = '<template><hud-panel id="back" width="100%" height="100%"></hud-panel></template>';

const mount = () => mountEditor(SOURCE, { sampleData: { Game: { names: ['Wren', 'Ash'] } } });

describe("the editor's preview", function () {
  this.timeout(30_000);
  useLargeWindow();

  it("keeps a prefab from another file still until play, and away from the game's saves", async () => {
    const { preview, session } = await mountEditor(
      '<hud-scene><hud-instance src="/test/editor/restless.html"></hud-instance></hud-scene>',
    );
    const { stage } = preview;
    const mover = () => stage.querySelector('#mover');
    await stage.settled;
    expect([mover().current('translateY'), mover().current('opacity')]).to.eql([0, 1]);
    expect(stage.focusOf()?.id).to.equal(undefined);

    session.setMode('play');
    await stage.settled;
    expect(mover().current('translateY')).to.be.within(40, 41);
    mover().click();
    await stage.settled;
    expect(mover().checked).to.equal(true);
    expect(Object.keys(localStorage).join()).not.to.contain('editor-test-prefab');
  });

  it('follows an edit, an undo and a redo with the same elements', async () => {
    const { editor, session, node, live } = await mount();
    const play = live('play');
    session.write('Move', new Map([[node('box').key, { x: '140' }]]));
    expect(play.bounds.x).to.equal(140);
    editor.undo();
    expect([play.bounds.x, editor.source]).to.eql([100, SOURCE]);
    editor.redo();
    expect(play.bounds.x).to.equal(140);
    session.edit('Move', () => move(session.file, [node('play')], { parent: node('root') }));
    expect([live('play'), play.bounds.x, play.textContent]).to.eql([play, 0, 'Play']);
  });

  it('shows a trial without writing it', async () => {
    const { editor, preview, node, live } = await mount();
    preview.try(new Map([[node('box').key, { x: '300', y: undefined }]]));
    expect(live('box').bounds).to.include({ x: 300, y: 0 });
    expect(editor.source).to.equal(SOURCE);
    preview.endTrials();
    expect(live('box').bounds).to.include({ x: 100, y: 50 });
  });

  it("leads from a list's rows to their template, and follows its edits", async () => {
    const { editor, session, preview, node } = await mount();
    session.write('Colour', new Map([[node('name').key, { color: 'red' }]]));
    await settle(editor);
    const rows = preview.copiesOf(node('name').key);
    expect(rows.map((row) => [row.current('text'), row.color])).to.eql([
      ['Wren', 'red'],
      ['Ash', 'red'],
    ]);
    expect(preview.nodeOf(rows[1])).to.equal(node('name'));
  });

  it('keeps nothing of play', async () => {
    const { editor, session, live } = await mount();
    session.setMode('play');
    live('box').x = 7;
    live('list').stores.get('Game').set('names', []);
    session.setMode('edit');
    await settle(editor);
    expect([live('box').x, live('list').current('items').length]).to.eql([100, 2]);
    expect(editor.source).to.equal(SOURCE);
  });

  it("gives a prefab's file the Params of the sample data, and a scene none", async () => {
    const card = '<hud-label id="who" width="50%" bind-text="Params:name"></hud-label>';
    const sampleData = { Params: { name: 'Wren' } };
    const { editor, session, node, live } = await mountEditor(card, { sampleData });
    const problems = () => editor.workbench.problems.all.map(({ message }) => message);
    expect([live('who').lines, live('who').bounds.width, problems()]).to.eql([['Wren'], 640, []]);
    const label = live('who');
    session.write('Move', new Map([[node('who').key, { x: '5' }]]));
    expect([live('who') === label, label.bounds.x]).to.eql([true, 5]);
    session.open(new SceneFile(undefined, `<template>${card}</template>`));
    await settle(editor);
    expect([live('who').lines, problems()]).to.eql([['Wren'], []]);
    session.open(new SceneFile(undefined, `<hud-scene>${card}</hud-scene>`));
    await settle(editor);
    expect(problems().join()).to.contain('no store "Params"').and.not.contain('reserved');
  });

  it('shows a prefab at the size that is asked for, and writes none', async () => {
    const source = `<template><hud-panel id="back" width="100%" height="100%"></hud-panel>
      <hud-panel width="90" height="30"></hud-panel></template>`;
    const { editor, session, live } = await mountEditor(source);
    const { fill, find } = handsOn(editor);
    expect(live('back').bounds).to.include({ width: 1280, height: 720 });
    await fill('Instance width', '300');
    await fill('Instance height', 'auto');
    expect(live('back').bounds).to.include({ width: 300, height: 30 });
    expect(editor.source).to.equal(source);
    session.open(new SceneFile(undefined, '<hud-scene></hud-scene>'));
    await settle(editor);
    expect(() => find('Instance width')).to.throw('Nothing is called');
  });

  it('keeps a size for each prefab', async () => {
    const { editor, session, live } = await mountEditor('');
    const widthOf = async (name) => {
      session.open(new SceneFile(new URL(name, location).href, PREFAB));
      await settle(editor);
      return live('back').bounds.width;
    };
    await widthOf('card.html');
    await handsOn(editor).fill('Instance width', '300');
    expect([await widthOf('frame.html'), await widthOf('card.html')]).to.eql([1280, 300]);
  });

  it("follows a drag of the prefab's size, until Escape calls it off", async () => {
    const { editor, live } = await mountEditor(PREFAB);
    const { panel, fill } = handsOn(editor, 'hud-editor-viewport');
    await fill('Instance width', '300');
    const { x, y } = middleOf(shownIn(panel, '.grip')[0]);
    await mouse.move({ x, y });
    await mouse.down();
    await mouse.move({ x: x + 40, y }, { steps: 2 });
    const dragged = live('back').bounds.width;
    await keyboard.press('Escape');
    await mouse.up();
    expect([dragged, live('back').bounds.width]).to.eql([340, 300]);
  });

  it('refuses a size without moving the stage', async () => {
    const { editor, preview } = await mountEditor(PREFAB);
    const { panel, fill } = handsOn(editor, 'hud-editor-viewport');
    const before = middleOf(preview.stage);
    await fill('Instance width', 'wide');
    expect(shownIn(panel, '[role=alert]').map(isInSight)).to.eql([true]);
    expect(middleOf(preview.stage)).to.eql(before);
  });

  it('resolves URLs from the file, with or without a tag round its widgets', async () => {
    const { session, live } = await mount();
    const url = new URL('/ui/card.html', location).href;
    for (const text of [
      '<hud-panel id="a"></hud-panel>',
      '<template><hud-panel id="a"></hud-panel></template>',
    ]) {
      session.open(new SceneFile(url, text));
      expect(live('a').baseURI).to.equal(url);
    }
  });
});

describe("the editor's history", () => {
  it('makes one step of a gesture', async () => {
    const { editor, session, node } = await mount();
    for (const x of ['1', '12', '123'])
      session.write('Type', new Map([[node('box').key, { x }]]), { gesture: 'x' });
    editor.undo();
    expect(editor.source).to.equal(SOURCE);
  });

  it('keeps nothing of an edit that fails, and says why', async () => {
    const { editor, session, node } = await mount();
    const { file } = session;
    session.edit('Wrap', () => {
      file.apply([insert(file, { parent: node('box') }, '<hud-label></hud-label>')]);
      move(file, [node('box')], { parent: node('play') });
    });
    expect([editor.source, session.history.nextUndo]).to.eql([SOURCE, undefined]);
    expect(session.notice).to.match(/inside itself/);
  });
});
