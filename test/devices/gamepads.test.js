import { expect } from 'chai';
import { connectPad, mountScene, mountStage } from '../../src/addons/testing/index.js';
import { BUTTON, cleanUp, focusedId, MENU, nextFrame, record, recordActions } from './support.js';

const SLIDER = '<hud-slider id="slider" initial-focus aria-label="Level" max="1000"></hud-slider>';

describe('a gamepad', () => {
  afterEach(cleanUp);

  it('moves focus by the D-pad and clicks by its south button', async () => {
    const { stage } = await mountScene(MENU);
    const clicks = record(stage, 'click', ({ target }) => target.id);
    const devices = record(stage, 'hud-action', ({ device }) => device);
    const pad = connectPad({ index: 2 });
    pad.tap(BUTTON.down, stage);
    pad.tap(BUTTON.a, stage);
    expect(clicks).to.eql(['b']);
    expect(new Set(devices)).to.eql(new Set(['gamepad-2']));
  });

  it('is found by a tick without any event', async () => {
    const { stage } = await mountScene(MENU);
    const pad = connectPad({ announce: false });
    stage.tick(16);
    pad.tap(BUTTON.down, stage);
    expect(focusedId(stage)).to.equal('b');
  });

  it('works a screen that starts with no focus', async () => {
    const { stage } = await mountScene(MENU.replace('initial-focus', ''));
    expect(stage.focusOf(0)).to.equal(null);
    connectPad().tap(BUTTON.down, stage);
    expect(focusedId(stage)).to.equal('a');
  });

  it('is read before the rest of the frame, which shows what it did', async () => {
    const { stage, get } = await mountScene(
      `${MENU}<hud-store id="store" name="Game" data='{"x": 0}'></hud-store>
      <hud-panel id="panel" bind-x="Game:x" width="10" height="10"></hud-panel>`,
    );
    get('a').addEventListener('click', () => get('store').store.set('x', 200));
    connectPad().down(BUTTON.a);
    stage.tick(16);
    expect(stage.stats.layouts).to.be.above(0);
    stage.tick(16);
    expect(stage.stats.layouts).to.equal(0);
    expect(get('panel').bounds.x).to.equal(200);
  });

  it('releases what it held when it is unplugged', async () => {
    const { stage } = await mountScene(MENU);
    const actions = recordActions(stage);
    const pad = connectPad();
    pad.down(BUTTON.a);
    stage.tick(16);
    pad.disconnect();
    expect(actions).to.eql(['accept press', 'accept release']);
    expect(stage.input.value('accept')).to.equal(0);
  });

  it('releases what it held when the stage is removed', async () => {
    const { stage } = await mountScene(MENU);
    connectPad().down(BUTTON.a);
    stage.tick(16);
    expect(stage.input.value('accept')).to.equal(1);
    stage.remove();
    expect(stage.input.value('accept')).to.equal(0);
  });

  it('does not press a button that was down when it appeared', async () => {
    const { stage } = await mountScene(MENU);
    const actions = recordActions(stage);
    const pad = connectPad({ announce: false });
    pad.down(BUTTON.a);
    stage.tick(16);
    stage.tick(1000);
    pad.up(BUTTON.a);
    stage.tick(16);
    expect(actions).to.eql([]);
    pad.tap(BUTTON.a, stage);
    expect(actions).to.eql(['accept press', 'accept release']);
  });

  it('sends nothing that was already held to a scene that appears', async () => {
    const { stage, get } = await mountStage(
      `<hud-scene passive></hud-scene><hud-scene id="menu" modal hidden>${MENU}</hud-scene>`,
    );
    const clicks = record(stage, 'click');
    const pad = connectPad();
    pad.down(BUTTON.a);
    pad.tilt(0, 1);
    stage.tick(16);
    get('menu').hidden = false;
    stage.tick(16);
    stage.tick(1000);
    expect(clicks).to.eql([]);
    expect(focusedId(stage)).to.equal('a');
  });

  it('leaves a stage working where the page may not read pads', async () => {
    connectPad();
    navigator.getGamepads = () => {
      throw new DOMException('Not allowed', 'SecurityError');
    };
    const { stage, errors } = await mountScene(MENU);
    stage.tick(16);
    expect(errors).to.eql([]);
    expect(focusedId(stage)).to.equal('a');
  });

  it('is polled under the automatic clock only while it is connected', async () => {
    const { stage } = await mountScene(MENU, { attributes: { clock: 'auto' } });
    const pad = connectPad();
    const read = navigator.getGamepads;
    let reads = 0;
    navigator.getGamepads = () => {
      reads++;
      return read();
    };
    const readsInThreeFrames = async () => {
      await stage.settled;
      await nextFrame();
      reads = 0;
      for (let frame = 0; frame < 3; frame++) await nextFrame();
      return reads;
    };
    expect(await readsInThreeFrames()).to.equal(3);
    pad.down(BUTTON.down);
    await nextFrame();
    await nextFrame();
    expect(focusedId(stage)).not.to.equal('a');
    pad.disconnect();
    expect(await readsInThreeFrames()).to.equal(0);
  });

  describe('with a stick', () => {
    it('makes one step of a push that wavers round the threshold', async () => {
      const { stage } = await mountScene(MENU);
      const pad = connectPad();
      const tiltThrough = (...levels) => {
        for (const level of levels) {
          pad.tilt(0, level);
          stage.tick(16);
        }
        return focusedId(stage);
      };
      expect(tiltThrough(0.1, 0.3, 0.45)).to.equal('a');
      expect(tiltThrough(0.55, 0.4, 0.6, 0.35, 0.9)).to.equal('b');
      expect(tiltThrough(0.25, 0.6)).to.equal('c');
    });

    it('makes one step of a slanting push, along its stronger axis', async () => {
      const { stage } = await mountScene(
        `${MENU}<hud-button id="side" x="200" y="60">Side</hud-button>`,
      );
      const actions = recordActions(stage);
      connectPad().tilt(0.6, 0.8);
      stage.tick(16);
      stage.tick(16);
      expect(actions).to.eql(['down press']);
    });

    it('gives a game both directions of a slanting push', async () => {
      const { stage } = await mountStage('<hud-scene passive></hud-scene>');
      const actions = recordActions(stage);
      connectPad().tilt(0.6, 0.8);
      stage.tick(16);
      expect(actions).to.eql(['down press', 'right press']);
    });

    it('scrolls the view round the focus by the right stick, by time', async () => {
      const { stage, get } = await mountScene(`
        <hud-scroll-view id="view" width="200" height="100">
          <hud-button initial-focus>A</hud-button>
          <hud-panel y="2000" width="10" height="10"></hud-panel>
        </hud-scroll-view>`);
      const pad = connectPad();
      pad.tilt(0, 0.15, 'right');
      stage.tick(100);
      expect(get('view').scrollY).to.equal(0);
      pad.tilt(0, 1, 'right');
      stage.tick(100);
      expect(get('view').scrollY).to.be.closeTo(120, 0.001);
      for (let frame = 0; frame < 10; frame++) stage.tick(10);
      expect(get('view').scrollY).to.be.closeTo(240, 0.001);
    });

    it('scrolls a focused list by the right stick', async () => {
      const { stage, get } = await mountScene(`
        <hud-list id="list" initial-focus aria-label="Rows" width="200" height="100" row-height="20">
          <template><hud-label text="Row"></hud-label></template>
        </hud-list>`);
      get('list').items = Array.from({ length: 100 }, (_, index) => ({ index }));
      await stage.settled;
      connectPad().tilt(0, 1, 'right');
      stage.tick(100);
      expect(get('list').scrollY).to.be.closeTo(120, 0.001);
    });
  });

  describe('on a slider', () => {
    it('changes the value and keeps the focus when pushed right', async () => {
      const { stage, get } = await mountScene(`${SLIDER}<hud-button x="300">Next</hud-button>`);
      const pad = connectPad();
      pad.tap(BUTTON.right, stage);
      pad.tilt(1, 0);
      stage.tick(16);
      expect(get('slider').value).to.equal(2);
      expect(focusedId(stage)).to.equal('slider');
    });

    for (const rate of [1, 5, 30, 60, 144]) {
      it(`repeats after a delay, equally often at ${rate} frames a second`, async () => {
        const { stage, get } = await mountScene(SLIDER);
        connectPad().down(BUTTON.right);
        stage.tick(1000 / rate);
        stage.tick(399);
        expect(get('slider').value).to.equal(1);
        stage.tick(1);
        for (let frame = 0; frame < 2 * rate; frame++) stage.tick(1000 / rate);
        expect(get('slider').value).to.equal(2 + 2000 / 80);
      });
    }

    it('does not repeat in the frame that finds it released', async () => {
      const { stage, get } = await mountScene(SLIDER);
      const pad = connectPad();
      pad.down(BUTTON.right);
      stage.tick(16);
      pad.up(BUTTON.right);
      stage.tick(1000);
      expect(get('slider').value).to.equal(1);
    });
  });

  it('is released and ignored while the window has no focus', async () => {
    const { stage, get } = await mountScene(SLIDER);
    const actions = recordActions(stage);
    const frame = document.body.appendChild(document.createElement('iframe'));
    const pad = connectPad();
    pad.down(BUTTON.right);
    stage.tick(16);
    frame.contentWindow.focus();
    expect(actions).to.eql(['right press', 'right release']);
    pad.tap(BUTTON.left, stage);
    stage.tick(1000);
    expect(stage.input.value('right')).to.equal(0);

    window.focus();
    frame.remove();
    get('slider').focus();
    stage.tick(1000);
    expect(actions).to.have.length(2);
    pad.up(BUTTON.right);
    stage.tick(16);
    pad.tap(BUTTON.right, stage);
    expect(get('slider').value).to.equal(2);
  });
});
