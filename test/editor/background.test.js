import { expect } from 'chai';
import { keyboard, mountStage, mouse, pixelAt } from '../../src/addons/testing/index.js';
import { record, RED, until } from '../support/scenario.js';
import { squares, urlOf } from '../three/gltf.js';
import { settle } from './support.js';
import { holding, useLargeWindow } from './hands.js';
import { mountViewport } from './viewport-support.js';

const BUTTON = '<hud-button id="play" x="40" y="40" width="100" height="40">Play</hud-button>';
const SOURCE = `<hud-scene>\n  ${BUTTON}\n</hud-scene>\n`;
const MODEL = urlOf(squares());
const WITH_BACKDROP = `<hud-scene>
  <hud-backdrop id="back" src="${MODEL}" animation="none" camera="position 0 0 10 target 0 0 0 fov 90"></hud-backdrop>
  ${BUTTON}
</hud-scene>
`;

function redPicture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const context = Object.assign(canvas.getContext('2d'), { fillStyle: 'red' });
  context.fillRect(0, 0, 1, 1);
  return canvas.toDataURL();
}

/** Only the work on a file with an address comes back by itself. */
async function openFile(src) {
  const view = await mountViewport('');
  view.editor.src = src;
  await settle(view.editor);
  return view;
}

/** An editor that is arranging the background, with focus on the list of its kinds. */
async function chooseKind(src) {
  const view = await (src ? openFile(src) : mountViewport(SOURCE));
  await view.select();
  await view.press('b');
  view.find('[aria-label="Kind of background"]').focus();
  return view;
}

describe("the editor's background", function () {
  this.timeout(60_000);
  useLargeWindow();

  it('clears the selection at either switch, and locks the UI meanwhile', async () => {
    const { editor, session, select, click, drag, button, press, selected } =
      await mountViewport(SOURCE);
    await select('play');
    await click(button('Background'));
    await drag([90, 60], [200, 200]);
    expect([session.mode, selected(), editor.source]).to.eql(['background', [], SOURCE]);
    await select('play');
    await press('b');
    expect([session.mode, selected()]).to.eql(['edit', []]);
  });

  it('takes an image, which is arranged, is no target for the UI, and shows in a page', async () => {
    const { editor, session, press, drag, click } = await chooseKind();
    await press('i', 'Tab');
    await keyboard.type(redPicture());
    await press('Enter');
    await drag([300, 200], [400, 200]);
    await press('b');
    await click([300, 300]);
    expect(session.selection).to.eql([]);

    const { stage } = await mountStage(editor.source);
    const { width } = stage.querySelector('hud-scene').bounds;
    expect(stage.querySelector('hud-image').bounds).to.include({ x: 100, width });
    expect(await pixelAt(stage, 200, 150)).to.eql(RED);
    expect(await pixelAt(stage, 120, 60)).not.to.eql(RED);
  });

  it('keeps what was typed on the way back, through a reload, and says it is unsaved', async () => {
    const src = new URL('card.html', import.meta.url).href;
    const { editor, session, press, click, button } = await chooseKind(src);
    await press('i', 'Tab');
    await keyboard.insert(redPicture());
    await click(button('UI'));
    const { source } = editor;
    expect(source).to.include(redPicture());
    expect(session.notice).to.include('not saved yet');
    editor.remove();
    expect((await openFile(src)).editor.source).to.equal(source);
  });

  it('gives the UI back its pan and zoom, with play in between', async () => {
    const { session, select, press, at } = await mountViewport(SOURCE);
    const corners = () => [at(0, 0), at(640, 400)];
    await select();
    const before = corners();
    await press('b', '-', 'Control+Enter', 'Control+Enter');
    expect(corners()).not.to.eql(before);
    await press('b');
    expect([corners(), session.notice]).to.eql([before, 'Editing the UI.']);
  });

  it('is removed again without a trace', async () => {
    const { editor, press } = await chooseKind();
    await press('ArrowDown');
    expect(editor.source).to.include('<hud-image');
    await press('ArrowUp');
    expect(editor.source).to.equal(SOURCE);
  });

  // This comes before the add-on is imported.
  it('says what to import for a backdrop', async () => {
    record(document, 'hud-error', (event) => event.preventDefault());
    const { find } = await mountViewport(WITH_BACKDROP);
    expect(find('.tip').textContent).to.include('import "hudlit/three"');
  });

  describe("a backdrop's camera", () => {
    before(() => import('../../src/addons/three/index.js'));

    async function mount() {
      const view = await mountViewport(WITH_BACKDROP);
      await view.select();
      await view.press('b');
      return { ...view, camera: () => view.written('back').camera };
    }

    it('orbits by a drag, as one step, and stands there in a page', async () => {
      const { editor, hold, release, live, camera } = await mount();
      await hold([400, 200], [200, 200]);
      expect([live('back').pose.position, editor.source]).to.eql([[10, 0, 0], WITH_BACKDROP]);
      await release();
      expect(camera()).to.equal('position 10 0 0 target 0 0 0 fov 90');
      const saved = editor.source;
      editor.undo();
      expect(editor.source).to.equal(WITH_BACKDROP);
      const { stage } = await mountStage(saved);
      expect(stage.querySelector('hud-backdrop').pose.position).to.eql([10, 0, 0]);
    });

    it('pans with the pointer, and dollies by the wheel', async () => {
      const { editor, drag, at, camera } = await mount();
      await holding('Shift', () => drag([300, 200], [400, 240]));
      expect(camera()).to.equal('position -5 2 10 target -5 2 0 fov 90');
      await mouse.wheel(at(300, 200), { deltaY: 100 });
      await until(() => !camera().includes(' 10 '));
      await settle(editor);
      expect(camera()).to.equal('position -5 2 11 target -5 2 0 fov 90');
    });

    it("takes one of the file's cameras, and another angle", async () => {
      const { find, press, camera } = await mount();
      find('[aria-label=Camera]').focus();
      await press('End');
      expect(camera()).to.equal('Side view');
      await press('Tab', 'ArrowDown');
      expect(camera()).to.match(/^position 20 0 5 .* fov 89$/);
    });

    it('does all three by keyboard', async () => {
      const { press, camera } = await mount();
      await press('s');
      expect(camera()).to.equal('position 0 0 11 target 0 0 0 fov 90');
      await press('w', 'ArrowLeft');
      expect(camera()).to.equal('position 0.8716 0 9.9619 target 0 0 0 fov 90');
      await press('ArrowRight', 'Shift+ArrowDown');
      expect(camera()).to.match(/target 0 0.5556 0 fov/);
    });
  });
});
