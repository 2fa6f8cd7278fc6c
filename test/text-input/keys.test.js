import { expect } from 'chai';
import {
  centerOf,
  connectPad,
  disconnectPads,
  keyboard,
  mountStage,
  mouse,
  touch,
} from '../../src/addons/testing/index.js';
import {
  addGame,
  addToPage,
  cleanUpAfterEach,
  listen,
  record,
  until,
} from '../support/scenario.js';
import { mountField } from './support.js';

const UNDER = '<hud-button id="under" y="220"></hud-button>';
const AROUND = `<hud-button id="over"></hud-button>${UNDER}`;
const WINDOW = { attributes: { keyboard: 'window' } };

describe('a text input beside a game', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it("never triggers the game's actions or key listeners", async () => {
    const { stage, field } = await mountField('initial-focus', {
      ...WINDOW,
      more: `<hud-input-map data='{"jump": ["Space", "ArrowUp", "Enter"], "down": ["KeyS"]}'></hud-input-map>
        <hud-on keys="KeyP" global><hud-do command="hide" target="field"></hud-do></hud-on>${UNDER}`,
    });
    const heard = record(window, 'keydown keypress keyup hud-action');
    const own = record(field, 'keydown');
    await keyboard.type('spe');
    for (const key of ['ArrowUp', 'Enter']) await keyboard.press(key);
    await keyboard.down('Space');
    expect(stage.input.value('jump')).to.equal(0);
    expect([heard, field.value, field.hidden, own.length]).to.eql([[], 'spe ', false, 6]);
  });

  it('lets the game hear the release of a key that was held as it took focus, and types none of it', async () => {
    const { field } = await mountField('', WINDOW);
    const heard = record(window, 'keydown keyup');
    await keyboard.down('KeyA');
    field.focus();
    await keyboard.down('KeyA');
    await keyboard.up('KeyA');
    expect([heard, field.value]).to.eql([['keydown', 'keyup'], '']);
  });

  it('keeps its presses from the game, leaves them native, and clicks once for each', async () => {
    addGame();
    const { field } = await mountField();
    const heard = record(window, 'pointerdown pointerup mousedown mouseup touchstart touchend');
    const presses = [];
    listen(window, 'pointerdown', (event) => presses.push(event.defaultPrevented), {
      capture: true,
    });
    const clicks = record(field, 'click', ({ pointerType }) => pointerType);
    await mouse.click(centerOf(field));
    await touch.tap(centerOf(field));
    expect([heard, presses, clicks]).to.eql([[], [false, false], ['mouse', 'touch']]);
  });

  it('takes no press that lands on a widget over it, or while it is disabled', async () => {
    const { stage, field, get } = await mountField('', {
      more: '<hud-button id="b" z="1"></hud-button>',
    });
    await touch.tap(centerOf(get('b')));
    expect(stage.focusOf(0)?.id).to.equal('b');
    field.disabled = true;
    await stage.settled;
    await mouse.click({ x: 200, y: 20 });
    await keyboard.type('a');
    expect([field.value, stage.focusOf(0)?.id]).to.eql(['', 'b']);
  });

  it('is entered and left by the arrows, but keeps left and right', async () => {
    const { stage, get } = await mountField('y="80" multiline value="a&#10;b"', { more: AROUND });
    get('under').focus();
    const path = [];
    for (const key of ['Up', 'Left', 'Up', 'Up', 'Down', 'Down', 'Down']) {
      await keyboard.press(`Arrow${key}`);
      path.push(stage.focusOf(0).id);
    }
    expect(path).to.eql(['field', 'field', 'field', 'over', 'field', 'field', 'under']);
  });

  it('is one stop for Tab, which wraps in a modal scene, and Escape there is `cancel`', async () => {
    const { stage, get } = await mountStage(`<hud-scene id="s" modal>
      <hud-button id="b"></hud-button><hud-text-input id="t" y="60"></hud-text-input>
      <hud-on action="cancel"><hud-do command="hide" target="s"></hud-do></hud-on></hud-scene>`);
    get('b').focus();
    const path = [];
    for (const chord of ['Tab', 'Tab', 'Shift+Tab', 'Shift+Tab', 'Tab']) {
      await keyboard.press(chord);
      path.push(stage.focusOf(0).id + document.activeElement.id);
    }
    expect(path).to.eql(['tt', 'bb', 'tt', 'bb', 'tt']);
    await keyboard.press('Escape');
    expect(get('s').hidden).to.equal(true);
  });

  it('types none of the key that opens it, and gives the keys back when its scene closes', async () => {
    const { get } = await mountStage(
      `<hud-scene passive><hud-on keys="KeyT" global><hud-do command="show" target="chat"></hud-do></hud-on></hud-scene>
       <hud-scene id="chat" hidden><hud-text-input id="t" initial-focus></hud-text-input></hud-scene>`,
      WINDOW,
    );
    await keyboard.press('KeyT');
    await get('t').closest('hud-stage').settled;
    await keyboard.type('tt');
    get('chat').hidden = true;
    await get('t').closest('hud-stage').settled;
    // A browser may take until its next frame to take the focus from what is hidden.
    await until(() => document.activeElement === document.body);
    const heard = record(window, 'keydown', ({ code }) => code);
    await keyboard.press('KeyA');
    expect([get('t').value, heard]).to.eql(['tt', ['KeyA']]);
  });

  it('scrolls its view to show it, and never the page', async () => {
    addToPage('<div style="height: 5000px"></div>');
    const { stage, get } =
      await mountStage(`<hud-scene><hud-scroll-view id="v" width="300" height="100">
      <hud-text-input id="t" y="2000"></hud-text-input></hud-scroll-view></hud-scene>`);
    get('t').focus();
    await keyboard.type('ab');
    await stage.settled;
    expect([get('t').value, scrollY, get('v').scrollY > 1900]).to.eql(['ab', 0, true]);
    expect(centerOf(get('t')).y).to.be.within(0, 100);
  });

  it('gives the keys back to the game on an Escape that nothing takes', async () => {
    const { stage, field } = await mountField('initial-focus', WINDOW);
    const heard = record(window, 'keydown', ({ code }) => code);
    await keyboard.press('Escape');
    await keyboard.press('KeyA');
    expect([heard, field.value, stage.focusOf(0)?.id]).to.eql([['KeyA'], '', undefined]);
  });

  it('lets its own listener cancel a key', async () => {
    const { stage, field } = await mountField('y="80" initial-focus', { more: AROUND });
    listen(field, 'keydown', (event) => event.preventDefault());
    await keyboard.press('ArrowUp');
    expect(stage.focusOf(0).id).to.equal('field');
  });

  it('is entered, clicked, stepped and left by a pad', async () => {
    const { stage, field, get } = await mountField(
      'y="80" type="number" value="0.1" step="0.1" max="0.3"',
      { more: AROUND },
    );
    const heard = record(field, 'click change', ({ type }) => `${type} ${field.value}`);
    const pad = connectPad();
    get('over').focus();
    stage.tick(16);
    for (const button of [13, 0, 15, 15, 15, 14, 13]) pad.tap(button, stage);
    expect(heard).to.eql(['click 0.1', 'change 0.2', 'change 0.3', 'change 0.2']);
    expect(stage.focusOf(0).id).to.equal('under');
  });
});
