import { expect } from 'chai';
import { keyboard, mountScene, mountStage, mouse, touch } from '../../src/addons/testing/index.js';
import { addGame, addToPage, cleanUpAfterEach, record, until } from '../support/scenario.js';

const NATIVE =
  'pointerdown pointerup mousedown mouseup touchstart touchend click auxclick contextmenu';
const BOX = 'x="20" y="20" width="100" height="60"';
const ON = { x: 70, y: 50 };
const EMPTY = { x: 300, y: 200 };
const WINDOW_KEYS = { attributes: { keyboard: 'window' } };

const untouched = (event) => event.isTrusted && !event.defaultPrevented && event.type;
const recordKeys = () =>
  record(
    window,
    'keydown keyup',
    (event) => `${event.type} ${event.defaultPrevented ? 'taken' : 'free'}`,
  );

describe('the game beneath', () => {
  cleanUpAfterEach();

  it("gets a press on empty stage as the browser's own events", async () => {
    const heard = record(addGame(), NATIVE, untouched);
    await mountScene(`<hud-button ${BOX}></hud-button>`);
    await mouse.click(EMPTY);
    expect(heard.splice(0)).to.eql(['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']);
    await touch.tap(EMPTY);
    expect(heard).to.include.members(['pointerdown', 'touchstart', 'pointerup', 'touchend']);
  });

  it('hears nothing of a press that a widget takes, not even on the window', async () => {
    addGame();
    await mountScene(`<hud-button ${BOX}></hud-button>`);
    const heard = record(window, NATIVE, (event) => `${event.type} ${event.isTrusted}`);
    await mouse.click(ON);
    await mouse.click(ON, { button: 'right' });
    await touch.tap(ON);
    expect(heard).to.eql(['click false', 'click false']);
  });

  for (const [markup, takes] of [
    [`<hud-label ${BOX} background="red">Score</hud-label>`, false],
    [`<hud-stack ${BOX}></hud-stack>`, false],
    [`<hud-mask-area ${BOX}></hud-mask-area>`, false],
    [`<hud-panel ${BOX} background="none"></hud-panel>`, false],
    [`<hud-panel ${BOX} pass-through></hud-panel>`, false],
    [`<hud-button x="60" y="40" width="200" height="200" radius="50%"></hud-button>`, false],
    [`<hud-panel ${BOX}></hud-panel>`, true],
    [`<hud-button ${BOX} disabled></hud-button>`, true],
    [`<hud-label ${BOX}><hud-on event="click"></hud-on></hud-label>`, true],
  ]) {
    it(`${takes ? 'does not get' : 'gets'} a press on ${markup}`, async () => {
      const heard = record(addGame(), 'pointerdown');
      await mountScene(markup);
      await mouse.click(ON);
      expect(heard.length).to.equal(takes ? 0 : 1);
    });
  }

  it('gets no press while a modal scene shows, except outside the stage', async () => {
    const heard = record(addGame(), 'pointerdown', (event) => event.clientX);
    await mountStage('<hud-scene modal></hud-scene>');
    await mouse.click(EMPTY);
    await mouse.click({ x: 500, y: 200 });
    expect(heard).to.eql([500]);
  });

  it('gets the release of its own drag, even over a widget', async () => {
    const heard = record(addGame(), 'pointerdown pointerup');
    const { get } = await mountScene(`<hud-button id="b" ${BOX}></hud-button>`);
    const clicks = record(get('b'), 'click');
    await mouse.drag(EMPTY, ON, { steps: 1 });
    expect([heard, clicks]).to.eql([['pointerdown', 'pointerup'], []]);
    await mouse.click(ON);
    expect(clicks).to.eql(['click']);
  });

  it('gets a press where a moving widget has just been', async () => {
    const heard = record(addGame(), 'pointerdown');
    const { stage, get } = await mountScene(`<hud-button id="b" ${BOX}></hud-button>`);
    for (let frame = 0; frame < 12; frame++) {
      get('b').translateX = frame < 11 ? frame : 250;
      stage.tick(16);
    }
    await mouse.click(ON);
    expect(heard).to.eql(['pointerdown']);
  });

  it('keeps its own finger while another is on a widget', async () => {
    const heard = record(addGame(), 'touchstart touchend pointerup');
    const { get } = await mountScene(`<hud-button id="b" ${BOX}></hud-button>`);
    const clicks = record(get('b'), 'click');
    await touch.start(EMPTY, 1);
    await touch.tap(ON);
    await touch.end(1);
    expect([heard, clicks]).to.eql([['touchstart', 'pointerup', 'touchend'], ['click']]);
  });

  it('can tell the keys that the UI took', async () => {
    await mountScene('<hud-button initial-focus></hud-button>');
    const keys = recordKeys();
    for (const key of ['Enter', 'KeyW', 'Control+ArrowDown']) await keyboard.press(key);
    expect(keys.splice(0, 2)).to.eql(['keydown taken', 'keyup taken']);
    expect(new Set(keys)).to.eql(new Set(['keydown free', 'keyup free']));
  });

  it('gets the release of a key whose press it got, though a menu has opened since', async () => {
    const { get } = await mountStage(
      '<hud-scene id="menu" modal hidden><hud-button></hud-button></hud-scene>',
      WINDOW_KEYS,
    );
    const keys = recordKeys();
    await keyboard.down('ArrowDown');
    get('menu').show();
    await keyboard.up('ArrowDown');
    expect(keys).to.eql(['keydown free', 'keyup free']);
  });

  it('keeps its arrows under a passive HUD, whose global keys need keyboard="window"', async () => {
    const hud = `<hud-scene passive><hud-button ${BOX}></hud-button>
      <hud-on keys="KeyI" global><hud-do command="emit" value="inventory"></hud-do></hud-on></hud-scene>`;
    const { stage } = await mountStage(hud, WINDOW_KEYS);
    const [keys, opened] = [recordKeys(), record(stage, 'inventory')];
    await mouse.click(ON);
    await keyboard.press('ArrowDown');
    await keyboard.press('KeyI');
    expect([keys, opened, stage.focusOf(0)]).to.eql([
      ['keydown free', 'keyup free', 'keydown taken', 'keyup taken'],
      ['inventory'],
      null,
    ]);
    stage.keyboard = 'focus';
    await keyboard.press('KeyI');
    expect(opened.length).to.equal(1);
  });

  it('leaves a field of the page its keys in either mode', async () => {
    const field = addToPage('<input style="position: absolute; top: 400px">');
    field.focus();
    const { stage } = await mountScene('<hud-button initial-focus></hud-button>', WINDOW_KEYS);
    const clicks = record(stage, 'click');
    await keyboard.type('a b');
    expect([field.value, clicks, document.activeElement]).to.eql(['a b', [], field]);
  });
});

describe('a stage in the middle of a long page', () => {
  cleanUpAfterEach();

  async function mountInPage() {
    const before = addToPage('<button>before</button>');
    const mounted =
      await mountScene(`<hud-stack><hud-button id="a" initial-focus width="200" height="100"></hud-button>
      <hud-button disabled></hud-button><hud-button id="b"></hud-button></hud-stack>`);
    const after = addToPage('<button style="margin-bottom: 3000px">after</button>');
    return { ...mounted, before, after };
  }

  it('lets Tab through it both ways', async () => {
    const { stage, get, before, after } = await mountInPage();
    before.focus();
    const stops = [];
    for (const chord of ['Tab', 'Tab', 'Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab']) {
      await keyboard.press(chord);
      stops.push([document.activeElement, stage.focusOf(0)]);
    }
    const [a, b] = [get('a'), get('b')];
    expect(stops).to.eql([
      [a, a],
      [b, b],
      [after, null],
      [b, b],
      [a, a],
      [before, null],
    ]);
  });

  it('lets the wheel scroll the page, even over a widget', async () => {
    await mountInPage();
    await mouse.wheel(ON, { deltaY: 200 });
    await until(() => scrollY > 0);
    expect(scrollY).to.be.above(0);
  });

  it('does not scroll the page to give focus', async () => {
    const { stage, get } = await mountInPage();
    stage.style.top = '2000px';
    get('b').focus();
    await keyboard.press('ArrowUp');
    expect([document.activeElement, scrollY]).to.eql([get('a'), 0]);
  });
});
