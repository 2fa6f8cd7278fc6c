import { expect } from 'chai';
import {
  centerOf,
  keyboard,
  mountScene,
  mountStage,
  mouse,
} from '../../src/addons/testing/index.js';
import { addGame, cleanUpAfterEach, nextFrame, record } from '../support/scenario.js';

const b = (id, more = '') => `<hud-button id="${id}" width="60" height="30" ${more}></hud-button>`;
const column = (content, more = '') => `<hud-stack gap="10" ${more}>${content}</hud-stack>`;
const row = (content, more = '') => column(content, `direction="row" ${more}`);

/** The id of what has the player's focus, which must have the page's too. */
function focused(stage) {
  const widget = stage.focusOf(0);
  if (widget) expect(document.activeElement.id).to.equal(widget.id);
  return widget?.id;
}

async function walk(stage, keys) {
  const stops = [];
  for (const key of keys.split(' ')) {
    await keyboard.press(/Tab/.test(key) ? key : `Arrow${key}`);
    stops.push(focused(stage));
  }
  return stops.join(' ');
}

describe('navigation', () => {
  cleanUpAfterEach();

  it('goes by geometry, skipping what is disabled, hidden or not focusable, and stops at the edge', async () => {
    const top = row(b('a', 'initial-focus') + b('x', 'disabled') + b('c'));
    const bottom = row(b('d') + b('y', 'hidden') + b('z', 'focusable="false"') + b('f'));
    const { stage } = await mountScene(column(top + bottom));
    expect(await walk(stage, 'Right Right Down Left Up Up')).to.equal('c c f d a a');
  });

  it('prefers a widget in line to a nearer one off it', async () => {
    const { stage } = await mountScene(
      b('a', 'initial-focus') + b('near', 'x="90" y="40"') + b('far', 'y="130"'),
    );
    expect(await walk(stage, 'Down')).to.equal('far');
  });

  it('goes by what is drawn, after transforms', async () => {
    const { stage } = await mountScene(
      column(b('a', 'initial-focus') + b('c'), 'x="100" y="100" rotation="180"'),
    );
    expect(await walk(stage, 'Down Up')).to.equal('a c');
  });

  it('obeys an override, and falls back to geometry when that cannot take focus', async () => {
    const { stage, get } = await mountScene(
      column(b('a', 'initial-focus nav-down="c"') + b('m') + b('c')),
    );
    expect(await walk(stage, 'Down Up Up')).to.equal('c m a');
    get('c').disabled = true;
    expect(await walk(stage, 'Down')).to.equal('m');
  });

  it('wraps round where it is asked to, and only along the line', async () => {
    const { stage } = await mountScene(
      column(b('a', 'initial-focus') + b('m') + b('c'), 'nav-wrap') + b('side', 'x="200" y="40"'),
    );
    expect(await walk(stage, 'Up Down Left Right')).to.equal('c a a side');
  });

  it('comes back to where it left a group', async () => {
    const { stage } = await mountScene(
      row(column(b('a', 'initial-focus') + b('m') + b('c'), 'nav-group') + b('side')),
    );
    expect(await walk(stage, 'Down Down Right Left')).to.equal('m c side c');
  });

  it('does not jump to something that another view has scrolled away', async () => {
    const view = `<hud-scroll-view x="100" y="100" width="80" height="40" scroll-y="80">${column(b('v0') + b('v1') + b('v2') + b('v3'))}</hud-scroll-view>`;
    const { stage } = await mountScene(b('a', 'initial-focus y="20"') + view);
    expect(await walk(stage, 'Right')).to.equal('v2');
  });

  it('starts from no focus at the first widget', async () => {
    const { stage } = await mountScene(column(b('a') + b('c')), {
      attributes: { keyboard: 'window' },
    });
    expect([focused(stage), await walk(stage, 'Down Down')]).to.eql([undefined, 'a c']);
  });

  it('tells of each move with both its own events and the native ones', async () => {
    const { stage, get } = await mountScene(column(b('a', 'initial-focus') + b('c')));
    const describe = (event) => `${event.type} ${event.target.id}`;
    const [own, native] = [
      record(stage, 'hud-focus hud-blur', describe),
      record(get('c'), 'focus blur', describe),
    ];
    await walk(stage, 'Down');
    get('c').blur();
    expect([own, native]).to.eql([
      ['hud-blur a', 'hud-focus c', 'hud-blur c'],
      ['focus c', 'blur c'],
    ]);
  });
});

describe('focus is never lost', () => {
  cleanUpAfterEach();

  const MENU = column(
    b('first') + column(b('a') + b('m', 'initial-focus') + b('c'), 'id="group"') + b('last'),
  );

  for (const [what, change] of [
    ['removed', (widget) => widget.remove()],
    ['hidden', (widget) => (widget.hidden = true)],
    ['disabled', (widget) => (widget.disabled = true)],
    ['made inert', (widget) => (widget.inert = true)],
  ]) {
    it(`when the focused widget is ${what}, and then its container`, async () => {
      const { stage, get } = await mountScene(MENU);
      const stops = [];
      for (const widget of ['m', 'c', 'group'].map(get)) {
        change(widget);
        await nextFrame();
        stops.push(focused(stage));
      }
      expect(stops).to.eql(['c', 'a', 'last']);
      expect(await walk(stage, 'Up')).to.equal('first');
    });
  }

  it("but goes to an ancestor's default when a whole container goes", async () => {
    const { stage, get } = await mountScene(
      column(b('home', 'initial-focus') + b('near') + column(b('a'), 'id="group"')),
    );
    get('a').focus();
    get('group').remove();
    expect(focused(stage)).to.equal('home');
  });

  it('when the focused widget is moved', async () => {
    const { stage, get } = await mountScene(MENU);
    get('group').append(get('m'));
    await nextFrame();
    expect(focused(stage)).to.equal('m');
  });

  it('when everything goes and something comes back', async () => {
    const { stage, get } = await mountScene(b('a', 'initial-focus'));
    get('a').remove();
    expect(focused(stage)).to.equal(undefined);
    get('scene').insertAdjacentHTML('beforeend', b('new'));
    expect(focused(stage)).to.equal('new');
  });

  it('when its scene is hidden and another shows', async () => {
    const { stage, get } = await mountStage(
      `<hud-scene id="one">${b('a', 'initial-focus')}</hud-scene><hud-scene>${b('c')}</hud-scene>`,
    );
    get('one').hidden = true;
    expect(focused(stage)).to.equal('c');
  });
});

describe('a modal scene', () => {
  cleanUpAfterEach();

  const stageWith = (dialog, options) =>
    mountStage(
      `<hud-scene id="menu">${column(b('a') + b('open', 'initial-focus command="show" commandfor="dialog"') + b('c'))}</hud-scene>
      <hud-scene id="dialog" modal hidden>${dialog}<hud-on action="cancel"><hud-do command="close"></hud-do></hud-on></hud-scene>`,
      options,
    );

  it('takes focus, keeps directions and Tab inside, and gives focus back', async () => {
    const { stage, get } = await stageWith(column(b('yes') + b('no'), 'x="200"'));
    await keyboard.press('Enter');
    expect([focused(stage), get('menu').inert]).to.eql(['yes', true]);
    expect(await walk(stage, 'Down Down Left Tab Shift+Tab')).to.equal('no no no yes no');
    await keyboard.press('Escape');
    expect([focused(stage), get('menu').inert]).to.eql(['open', false]);
  });

  it('still hears keys when it has nothing to focus', async () => {
    const { stage, get } = await stageWith('<hud-label>Saved</hud-label>');
    await keyboard.press('Enter');
    await stage.settled;
    await nextFrame();
    for (const key of ['ArrowDown', 'Tab', 'Escape']) await keyboard.press(key);
    expect([get('dialog').hidden, focused(stage)]).to.eql([true, 'open']);
  });

  it('keeps focus through a press on its backdrop, and refuses it to what it covers', async () => {
    const { stage, get } = await stageWith(b('yes', 'x="200"'));
    await mouse.click(centerOf(get('open')));
    await mouse.click({ x: 30, y: 15 });
    get('a').focus();
    expect(focused(stage)).to.equal('yes');
  });

  it('gives the keys back to a game that had them, though a HUD has buttons', async () => {
    const { stage, get } = await mountStage(
      `<hud-scene>${b('map')}</hud-scene><hud-scene id="pause" modal hidden>${b('resume')}</hud-scene>`,
    );
    get('pause').show();
    expect(focused(stage)).to.equal('resume');
    get('pause').close();
    expect(focused(stage)).to.equal(undefined);
  });
});

describe('a press on the game', () => {
  cleanUpAfterEach();

  for (const [mode, left] of [
    ['focus', undefined],
    ['window', 'a'],
  ]) {
    it(`${left ? 'keeps' : 'ends'} the focus of a keyboard="${mode}" stage, as it does its keys`, async () => {
      addGame();
      const { stage } = await mountScene(b('a', 'initial-focus'), {
        attributes: { keyboard: mode },
      });
      const clicks = record(stage, 'click');
      await mouse.click({ x: 300, y: 200 });
      await keyboard.press('Enter');
      expect([stage.focusOf(0)?.id, clicks.length]).to.eql([left, left ? 1 : 0]);
    });
  }
});
