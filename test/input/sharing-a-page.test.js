import { expect } from 'chai';
import {
  centerOf,
  connectPad,
  disconnectPads,
  keyboard,
  mountScene,
  mountStage,
  mouse,
  needs,
  touch,
} from '../../src/addons/testing/index.js';
import { BUTTON, MENU } from '../devices/support.js';
import { addGame, addToPage, cleanUpAfterEach, record, until } from '../support/scenario.js';

const recordClicks = () => record(window, 'click', ({ target }) => target.id || target.localName);
const CORNER = { x: 50, y: 50 };
const BUTTON_IN_CORNER = '<hud-button id="button" width="100" height="100">Buy</hud-button>';

describe('a stage that the user cannot work', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  const ways = {
    hidden: (stage, isAway) => (stage.hidden = isAway),
    inert: (stage, isAway) => (stage.inert = isAway),
    'behind a dialog of the page': (_stage, isAway) => {
      if (isAway) addToPage('<dialog><button>Fine</button></dialog>').showModal();
      else document.querySelector('dialog').close();
    },
  };
  for (const [name, putAway] of Object.entries(ways)) {
    it(`takes no key and no pad while it is ${name}, though the game can read them`, async () => {
      const { stage } = await mountScene(MENU, { attributes: { keyboard: 'window' } });
      const [pad, clicks] = [connectPad(), recordClicks()];
      putAway(stage, true);
      stage.tick(16);
      await keyboard.press('ArrowDown');
      pad.down(BUTTON.a);
      stage.tick(16);
      expect([stage.input.captured(), stage.input.value('accept')]).to.eql([false, 1]);
      pad.up(BUTTON.a);
      stage.tick(16);
      expect(clicks).to.eql([]);

      putAway(stage, false);
      stage.tick(16);
      pad.tap(BUTTON.a, stage);
      expect(clicks).to.eql(['a']);
    });
  }

  it('has its keys once it shows, whether it began hidden or was hidden in use', async () => {
    const { stage } = await mountScene(MENU, { attributes: { hidden: '' } });
    const clicks = recordClicks();
    const showAndPress = async (...keys) => {
      stage.hidden = false;
      await stage.settled;
      for (const key of keys) await keyboard.press(key);
    };
    await showAndPress('Enter', 'ArrowDown');
    stage.hidden = true;
    await until(() => document.activeElement === document.body);
    await stage.settled;
    await showAndPress('Enter');
    expect(clicks).to.eql(['a', 'b']);
  });
});

describe('a pad on a page of two stages', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  async function mountTwo() {
    const menu = (id) => `<hud-button id="${id}" initial-focus>Go</hud-button>`;
    const stages = [(await mountScene(menu('one'))).stage, (await mountScene(menu('two'))).stage];
    return [stages, { tick: (ms) => stages.forEach((stage) => stage.tick(ms)) }];
  }

  it('works only the one that has the page’s focus', async () => {
    const [[, second], both] = await mountTwo();
    const [pad, clicks] = [connectPad(), recordClicks()];
    pad.tap(BUTTON.a, both);
    second.querySelector('hud-button').focus();
    pad.tap(BUTTON.a, both);
    expect(clicks).to.eql(['one', 'two']);
  });

  it('does not click in the stage to which its press has just sent focus', async () => {
    const [[first, second], both] = await mountTwo();
    const [pad, clicks] = [connectPad(), recordClicks()];
    first.addEventListener('click', () => second.querySelector('hud-button').focus());
    pad.tap(BUTTON.a, both);
    expect(clicks).to.eql(['one']);
    pad.tap(BUTTON.a, both);
    expect(clicks).to.eql(['one', 'two']);
  });

  it('works the one on which it was assigned, wherever the page’s focus is', async () => {
    const [[, second], both] = await mountTwo();
    const [pads, clicks] = [[connectPad(), connectPad()], recordClicks()];
    second.input.assign('gamepad-1', 0);
    for (const pad of pads) pad.tap(BUTTON.a, both);
    expect(clicks).to.eql(['one', 'two']);
  });
});

describe('a press for the game', () => {
  cleanUpAfterEach();

  it('is not taken by a widget under a mouse that the game has locked', async () => {
    const game = addGame();
    const { stage, get } = await mountScene(BUTTON_IN_CORNER);
    get('button').hidden = true;
    await stage.settled;
    game.addEventListener('click', () => game.requestPointerLock(), { once: true });
    await mouse.click(CORNER);
    await until(() => document.pointerLockElement);
    const heard = record(game, 'pointerdown pointerup click');
    const press = async () => {
      await mouse.down();
      await mouse.up();
      return heard.splice(0);
    };
    stage.remove();
    const withoutStage = await press();
    document.body.append(stage);
    get('button').hidden = false;
    await stage.settled;
    const underButton = await press();
    document.exitPointerLock();
    await until(() => !document.pointerLockElement);
    await needs('presses under pointer lock', withoutStage.length > 0);
    expect(underButton).to.eql(['pointerdown', 'pointerup', 'click']);
  });

  it('keeps its release though a finger has tapped a widget meanwhile', async () => {
    const heard = record(addGame(), 'mousedown mouseup');
    await mountScene(BUTTON_IN_CORNER);
    await mouse.move({ x: 300, y: 200 });
    await mouse.down();
    await touch.tap(CORNER);
    await mouse.up();
    expect(heard).to.eql(['mousedown', 'mouseup']);
  });

  it('goes through a scene for as long as that is at opacity 0', async () => {
    addGame();
    const { stage, get } = await mountScene(BUTTON_IN_CORNER);
    const clicks = recordClicks();
    for (const opacity of [0, 1]) {
      get('scene').opacity = opacity;
      await stage.settled;
      await mouse.click(CORNER);
    }
    expect(clicks).to.eql(['canvas', 'button']);
  });

  it('does not click a button of a scene that is leaving, before a frame or after', async () => {
    addGame();
    const { stage, get } = await mountStage(
      `<hud-scene id="shop" modal exit="fade">${BUTTON_IN_CORNER}</hud-scene>`,
    );
    const clicks = recordClicks();
    get('shop').close();
    await mouse.click(CORNER);
    expect(clicks).not.to.include('button');
    stage.tick(16);
    await stage.settled;
    clicks.length = 0;
    await mouse.click(CORNER);
    expect(clicks).to.eql(['canvas']);
  });

  it('does not click a leaving button through the box of its text', async () => {
    const { get } = await mountStage(
      `<hud-scene id="shop" exit="fade">
         <hud-button id="button" width="100" height="100" text="Buy"></hud-button>
       </hud-scene>`,
    );
    const clicks = recordClicks();
    get('shop').close();
    await mouse.click(CORNER);
    expect(clicks).not.to.include('button');
  });

  it('does not pan the page by the box of a modal scene that is leaving', async () => {
    addToPage('<div style="height: 5000px"></div>');
    const { get } = await mountStage('<hud-scene id="shop" modal exit="fade"></hud-scene>');
    get('shop').parentElement.scrollIntoView();
    const cancels = record(window, 'pointercancel');
    const { x, y } = centerOf(get('shop'));
    get('shop').close();
    await touch.start({ x, y });
    for (const step of [30, 60, 90]) await touch.move({ x, y: y + step });
    await touch.end();
    scrollTo(0, 0);
    expect(cancels).to.eql([]);
  });
});

describe('the mouse', () => {
  cleanUpAfterEach();

  it('clicks when its main button comes up, though another is still down', async () => {
    await mountScene(BUTTON_IN_CORNER);
    const clicks = recordClicks();
    await mouse.move(CORNER);
    await mouse.down();
    await mouse.down({ button: 'right' });
    await mouse.up();
    expect(clicks).to.eql(['button']);
    await mouse.up({ button: 'right' });
    expect(clicks).to.eql(['button']);
  });

  it('hovers what the page has scrolled under it', async () => {
    addToPage('<div style="height: 3000px"></div>');
    const { stage, get } = await mountScene(MENU);
    const heard = record(stage, 'hud-pointer', ({ target, phase }) => `${target.id} ${phase}`);
    await mouse.move(centerOf(get('a')));
    const scrolls = record(document, 'scroll');
    scrollTo(0, get('b').bounds.y - get('a').bounds.y);
    await until(() => scrolls.length > 0);
    expect(heard).to.eql(['a enter', 'a exit', 'b enter']);
  });
});

describe('the page’s focus', () => {
  cleanUpAfterEach();

  it('stays in a modal scene through a click beside the stage, and goes back after it', async () => {
    const { get } = await mountStage(`<hud-scene>${MENU}</hud-scene>
      <hud-scene id="ask" modal hidden>
        <hud-button>Yes</hud-button><hud-button id="no" y="60" command="close">No</hud-button>
      </hud-scene>`);
    const clicks = recordClicks();
    get('ask').show();
    await keyboard.press('ArrowDown');
    await mouse.click({ x: 500, y: 400 });
    clicks.length = 0;
    for (const key of ['Enter', 'Enter']) await keyboard.press(key);
    expect(clicks).to.eql(['no', 'a']);
  });

  it('can go to a field beside a modal scene, and comes back by a press on its backdrop', async () => {
    const field = addToPage('<input style="position: absolute; left: 450px; top: 0">');
    const { stage, get } = await mountStage(`<hud-scene modal>${MENU}</hud-scene>`);
    await keyboard.press('ArrowDown');
    await mouse.click(centerOf(field));
    await stage.settled;
    await keyboard.type('hi');
    expect(field.value).to.equal('hi');
    await mouse.click({ x: 300, y: 200 });
    expect(document.activeElement === get('b')).to.equal(true);
  });

  it('leaves no widget for Enter to click when Tab is on another player’s', async () => {
    await mountStage(`
      <hud-scene player="0"><hud-button id="mine" initial-focus>Mine</hud-button></hud-scene>
      <hud-scene player="1"><hud-button id="theirs" x="200">Theirs</hud-button></hud-scene>`);
    const clicks = recordClicks();
    for (const key of ['Tab', 'Enter']) await keyboard.press(key);
    expect(clicks).to.eql([]);
    for (const key of ['Shift+Tab', 'Enter']) await keyboard.press(key);
    expect(clicks).to.eql(['mine']);
  });

  it('goes by Tab past a widget whose tabindex is -1, which arrows still reach', async () => {
    const { stage, get } = await mountScene(MENU);
    get('b').tabIndex = -1;
    await keyboard.press('Tab');
    expect(stage.focusOf().id).to.equal('c');
    await keyboard.press('ArrowUp');
    expect(stage.focusOf().id).to.equal('b');
  });

  it('does not scroll a view back when the window regains it', async () => {
    const { stage, get } = await mountScene(`
      <hud-scroll-view id="view" width="200" height="100">
        <hud-button id="first" initial-focus>First</hud-button><hud-panel height="900"></hud-panel>
      </hud-scroll-view>`);
    get('view').scrollY = 400;
    await stage.settled;
    get('first').dispatchEvent(new FocusEvent('focusin', { bubbles: true, composed: true }));
    await stage.settled;
    expect(get('view').scrollY).to.equal(400);
  });

  it('is refused for a player who cannot exist', async () => {
    const { get } = await mountScene(MENU);
    for (const player of [4, -1, '1']) {
      expect(() => get('b').focus({ player })).to.throw(RangeError, /focus\(\) takes a player/);
    }
  });
});
