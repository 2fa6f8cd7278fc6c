import { expect } from 'chai';
import { keyboard, mouse } from '../../src/addons/testing/index.js';
import { MOST_PIXELS } from '../../src/editor/viewport/view.js';
import { nextFrame, record, until } from '../support/scenario.js';
import { holding, useLargeWindow, violationsIn } from './hands.js';
import { settle } from './support.js';
import { mountViewport } from './viewport-support.js';

const SOURCE = `<hud-scene id="root">
  <hud-toggle id="mute" x="40" y="40" width="140" height="40" initial-focus>Mute</hud-toggle>
  <hud-slider id="volume" aria-label="Volume" x="40" y="120" width="200" height="30" value="50"></hud-slider>
  <hud-text-input id="name" aria-label="Name" x="40" y="200" width="200" height="40"></hud-text-input>
  <hud-on action="cancel"><hud-do command="close" target="root"></hud-do></hud-on>
</hud-scene>
`;

describe("the stage in the editor's viewport", () => {
  useLargeWindow();

  it('zooms about the pointer, with a pixel of canvas for each of the display', async () => {
    const { editor, preview, at } = await mountViewport(SOURCE);
    const before = at(100, 60);
    await holding('Control', () => mouse.wheel(before, { deltaY: -100 }));
    await until(() => preview.stage.canvas.width > 640);
    await settle(editor);
    const { canvas } = preview.stage;
    expect([canvas.width, canvas.getBoundingClientRect().width]).to.eql([800, 800]);
    expect(Math.hypot(at(100, 60).x - before.x, at(100, 60).y - before.y)).to.be.below(1.5);
  });

  it('bounds the canvas at any zoom, and still moves a widget by the pointer', async () => {
    const { preview, select, press, drag, written, at } = await mountViewport(SOURCE);
    await select('mute');
    await press('f');
    for (let step = 0; step < 4; step++) await keyboard.press('+');
    await drag([110, 60], [115, 63]);
    const { width, height } = preview.stage.canvas;
    expect(at(1, 0).x - at(0, 0).x).to.be.closeTo(16, 0.01);
    expect(width * height).to.be.at.most(MOST_PIXELS);
    expect(written('mute')).to.include({ x: '45', y: '43' });
  });

  it('pans by the wheel, by a drag with Space, and by the arrows', async () => {
    const { editor, select, press, drag, at } = await mountViewport(SOURCE);
    const start = at(0, 0);
    await select();
    await mouse.wheel(at(300, 300), { deltaY: 30 });
    await until(() => at(0, 0).y !== start.y);
    await holding('Space', () => drag([100, 60], [150, 60]));
    await press('ArrowUp');
    expect([at(0, 0), editor.source]).to.eql([{ x: start.x + 50, y: start.y + 10 }, SOURCE]);
  });

  it('shows the scene on another screen', async () => {
    const { editor, find, press, live, preview } = await mountViewport(SOURCE, { fit: 'expand' });
    find('[aria-label=Screen]').focus();
    await keyboard.type('Tab');
    await settle(editor);
    const { width, height } = preview.stage.getBoundingClientRect();
    expect(width / height).to.be.closeTo(4 / 3, 0.01);
    expect(live('root').bounds.height).to.be.closeTo(480, 0.5);
    await press('Tab', 'Home');
    expect(live('root').bounds.height).to.equal(400);
  });

  it('writes nothing, and works no control, when hovered and clicked', async () => {
    const { editor, session, at, click, live, find } = await mountViewport(SOURCE);
    const heard = record(live('root'), 'hud-pointer click change');
    await mouse.move(at(100, 60), { steps: 3 });
    await settle(editor);
    expect(find('.hovered').getBBox().width).to.be.closeTo(140, 0.1);
    await click([100, 60]);
    expect([heard, editor.source, session.history.nextUndo]).to.eql([[], SOURCE, undefined]);
  });

  it('plays by mouse and keyboard, and keeps nothing of it', async () => {
    const { editor, session, viewport, select, press, click, live } = await mountViewport(SOURCE);
    await select('volume');
    await press('Control+Enter', 'Enter', 'ArrowDown', 'ArrowRight', 'Delete', 'b', 'Control+z');
    expect([session.mode, live('mute').checked, live('volume').value]).to.eql(['play', true, 51]);
    await click([100, 220]);
    await press('r');
    expect(live('name').value).to.equal('r');
    await press('Control+Enter');
    expect([session.mode, live('mute').checked, live('volume').value]).to.eql(['edit', false, 50]);
    expect([editor.source, session.history.nextUndo]).to.eql([SOURCE, undefined]);
    expect(viewport.shadowRoot.activeElement).to.equal(viewport.surface);
  });

  it('gives Escape to the scene, and can be left after the scene has closed', async () => {
    const { session, click, button, press, live } = await mountViewport(SOURCE);
    await click(button('Play'));
    await press('Escape');
    await until(() => live('root').hidden);
    await press('Control+Enter');
    expect([session.mode, live('root').hidden]).to.eql(['edit', false]);
  });

  it('passes axe-core with its handles, its docks dialog and the background', async () => {
    const { viewport, select, press } = await mountViewport(
      SOURCE.replace('<hud-on', '<hud-image z="-1000"></hud-image><hud-on'),
    );
    await select('mute');
    for (const keys of [['g'], ['d'], ['Escape', 'b']]) {
      await press(...keys);
      expect(await violationsIn(viewport)).to.eql([]);
    }
  });

  it('drags a widget in a scene of 1,000 without rebuilding the scene', async () => {
    const counts = { made: 0, connected: 0 };
    customElements.define(
      'counted-panel',
      class extends customElements.get('hud-panel') {
        constructor() {
          super();
          counts.made++;
        }
        connectedCallback() {
          super.connectedCallback();
          counts.connected++;
        }
      },
    );
    const panels = Array.from({ length: 1000 }, (_, index) => {
      const place = `x="${(index % 40) * 16}" y="${Math.floor(index / 40) * 16}"`;
      return `<counted-panel id="p${index}" ${place} width="14" height="14"></counted-panel>`;
    });
    const { preview, at, written, release } = await mountViewport(panels.join('\n'));
    const { stage } = preview;
    expect(counts.connected).to.be.at.least(1000);
    Object.assign(counts, { made: 0, connected: 0 });

    // Each frame has stats of its own, whoever ran it.
    const frames = new Set();
    const before = stage.stats;
    stage.clock = 'manual';
    const tick = async () => {
      frames.add(stage.stats);
      stage.tick();
      frames.add(stage.stats);
      await nextFrame();
    };
    await mouse.move(at(167, 167));
    await mouse.down();
    for (let step = 1; step <= 4; step++) {
      await mouse.move(at(167 + 16 * step, 167));
      await tick();
    }
    await release();
    await tick();
    frames.delete(before);
    const layouts = [...frames].reduce((sum, frame) => sum + frame.layouts, 0);
    expect(written('p410').x).to.equal('224');
    expect(counts).to.eql({ made: 0, connected: 0 });
    expect(layouts).to.be.within(4, 20);
  });
});
