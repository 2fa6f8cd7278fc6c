import { expect } from 'chai';
import {
  centerOf,
  connectPad,
  countStalePixels,
  keyboard,
  mountScene,
  mountStage,
  mouse,
  touch,
} from '../../src/addons/testing/index.js';
import { BUTTON, cleanUp, focusedId, MENU, record, recordActions } from './support.js';

const CENTER = { x: 100, y: 200 };
const from = (x, y) => ({ x: CENTER.x + x, y: CENTER.y + y });

function mountHud({ stick = '', action = 'fire', scene = '', behind = '' } = {}) {
  return mountStage(`${behind}
    <hud-scene passive ${scene}>
      <hud-stick id="stick" x="40" y="140" width="120" height="120" ${stick}></hud-stick>
      <hud-button id="button" x="280" y="180" action="${action}">Fire</hud-button>
    </hud-scene>`);
}

function valuesOf(stage, ...actions) {
  return actions.map((action) => Math.round(stage.input.value(action) * 100) / 100);
}

describe('hud-stick', () => {
  afterEach(cleanUp);

  it('feeds the directions by how far it is pushed, also from beyond its rim', async () => {
    const { stage, errors } = await mountHud();
    const actions = recordActions(stage);
    await touch.start(from(5, 0));
    expect(valuesOf(stage, 'right')).to.eql([0]);
    await touch.move(from(31, 0));
    expect(valuesOf(stage, 'left', 'right')).to.eql([0, 0.51]);
    await touch.move(from(0, -180));
    expect(valuesOf(stage, 'right', 'up')).to.eql([0, 1]);
    expect(await countStalePixels(stage)).to.equal(0);
    await touch.end();
    expect(valuesOf(stage, 'up')).to.eql([0]);
    expect(actions).to.eql(['right press', 'right release', 'up press', 'up release']);
    expect(errors).to.eql([]);
  });

  it('gives one action a whole axis', async () => {
    const { stage } = await mountHud({ stick: 'action-x="move-x" action-y="move-y"' });
    await touch.start(CENTER);
    await touch.move(from(-60, 80));
    expect(valuesOf(stage, 'move-x', 'move-y', 'left')).to.eql([-0.6, 0.8, 0]);
  });

  it('is held while a second finger taps a button', async () => {
    const { stage, get } = await mountHud();
    const clicks = record(get('button'), 'click');
    await touch.start(CENTER, 0);
    await touch.move(from(60, 0), 0);
    await touch.start(centerOf(get('button')), 1);
    expect(valuesOf(stage, 'right', 'fire')).to.eql([1, 1]);
    await touch.end(1);
    expect(valuesOf(stage, 'right', 'fire')).to.eql([1, 0]);
    expect(clicks).to.have.length(1);
    await touch.move(from(-60, 0), 0);
    expect(valuesOf(stage, 'left', 'right')).to.eql([1, 0]);
  });

  it('stays with the first finger', async () => {
    const { stage } = await mountHud();
    await touch.start(from(55, 0), 0);
    await touch.start(from(-55, 0), 1);
    await touch.end(1);
    expect(valuesOf(stage, 'left', 'right')).to.eql([0, 1]);
  });

  it('keeps its drag inside a scroll view', async () => {
    const { stage, get } = await mountScene(`
      <hud-scroll-view id="view" width="400" height="300" focusable="false">
        <hud-stick x="40" y="140" width="120" height="120"></hud-stick>
        <hud-panel y="900" width="10" height="10"></hud-panel>
      </hud-scroll-view>`);
    await touch.start(CENTER);
    await touch.move(from(0, -60));
    expect([get('view').scrollY, stage.input.value('up')]).to.eql([0, 1]);
  });

  it('steps through a menu, and repeats by time', async () => {
    const { stage } = await mountHud({ behind: `<hud-scene>${MENU}</hud-scene>` });
    await touch.start(from(0, 55));
    expect(focusedId(stage)).to.equal('b');
    stage.tick(400);
    expect(focusedId(stage)).to.equal('c');
  });

  it('can be shown only while the touch screen is in use', async () => {
    const { stage } = await mountHud({ scene: 'bind-hidden="!Input:device|eq:touch"' });
    const isShown = () => !!stage.hitTest(CENTER.x, CENTER.y);
    expect(isShown()).to.equal(false);
    await touch.tap({ x: 200, y: 20 });
    expect(isShown()).to.equal(true);
    await keyboard.press('KeyZ');
    expect(isShown()).to.equal(false);
  });

  it('acts for the player of its scene', async () => {
    const { stage } = await mountHud({ scene: 'player="1"' });
    await touch.start(from(55, 0));
    expect([stage.input.value('right', 0), stage.input.value('right', 1)]).to.eql([0, 1]);
  });
});

describe('a held on-screen control', () => {
  afterEach(cleanUp);

  for (const [name, interrupt] of Object.entries({
    removed: (widget) => widget.remove(),
    hidden: (widget) => (widget.hidden = true),
    disabled: (widget) => (widget.disabled = true),
    'given other actions': (widget) => Object.assign(widget, { action: 'a', actionX: 'b' }),
    'cancelled by the system': () => touch.cancel(),
  })) {
    it(`lets go when it is ${name}`, async () => {
      const { stage, get } = await mountHud();
      const actions = recordActions(stage);
      await touch.start(from(55, 0), 0);
      await touch.start(centerOf(get('button')), 1);
      for (const id of ['stick', 'button']) await interrupt(get(id));
      stage.tick(16);
      expect(valuesOf(stage, 'right', 'fire')).to.eql([0, 0]);
      expect(actions).to.have.members([
        'right press',
        'fire press',
        'right release',
        'fire release',
      ]);
    });
  }
});

describe('hud-button with an action', () => {
  afterEach(cleanUp);

  it('holds it until the last pointer lets go', async () => {
    const { stage, get } = await mountHud();
    const actions = recordActions(stage);
    const { x, y } = centerOf(get('button'));
    await touch.start({ x: x - 15, y }, 0);
    await touch.start({ x: x + 15, y }, 1);
    await touch.end(0);
    expect(actions).to.eql(['fire press']);
    await touch.end(1);
    expect(actions).to.eql(['fire press', 'fire release']);
  });

  it('reaches a listener, with no input map', async () => {
    const { get, errors } = await mountHud({
      behind: `<hud-scene passive>
        <hud-on action="fire" global><hud-do command="hide" target="stick"></hud-do></hud-on>
      </hud-scene>`,
    });
    await mouse.click(centerOf(get('button')));
    expect(get('stick').hidden).to.equal(true);
    expect(errors).to.eql([]);
  });

  it('clicks the focused widget for accept, and leaves the focus there', async () => {
    const { stage, get } = await mountScene(
      `${MENU}<hud-button id="ok" x="200" action="accept">OK</hud-button>`,
    );
    const clicks = record(stage, 'click', ({ target }) => target.id);
    await touch.tap(centerOf(get('ok')));
    expect(clicks).to.eql(['a', 'ok']);
    expect(focusedId(stage)).to.equal('a');
  });

  it('is held by a key or a pad too, which stays the device last used', async () => {
    const { stage } = await mountScene('<hud-button initial-focus action="fire">F</hud-button>');
    const clicks = record(stage, 'click');
    await keyboard.down('Enter');
    expect(valuesOf(stage, 'fire')).to.eql([1]);
    await keyboard.up('Enter');
    expect(valuesOf(stage, 'fire')).to.eql([0]);
    connectPad().tap(BUTTON.a, stage);
    expect(clicks).to.have.length(2);
    expect(stage.stores.get('Input').get('device')).to.equal('gamepad-0');
  });

  it('holds it briefly for a click without a press, as a screen reader makes', async () => {
    const { stage, get } = await mountHud();
    const actions = recordActions(stage);
    get('button').click();
    stage.tick(50);
    expect(valuesOf(stage, 'fire')).to.eql([1]);
    get('button').click();
    stage.tick(100);
    expect(actions).to.eql(['fire press', 'fire release', 'fire press', 'fire release']);
  });

  it('does not feed on its own accept when it is made to take focus', async () => {
    const { stage } = await mountScene(
      '<hud-button initial-focus focusable="true" action="accept">OK</hud-button>',
    );
    const clicks = record(stage, 'click');
    await keyboard.press('Enter');
    stage.tick(1000);
    expect(clicks).to.have.length(1);
    expect(valuesOf(stage, 'accept')).to.eql([0]);
  });
});
