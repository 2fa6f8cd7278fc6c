import { expect } from 'chai';
import {
  accessibilityTree,
  centerOf,
  connectPad,
  countStalePixels,
  keyboard,
  mountScene,
  mountStage,
  mouse,
} from '../../src/addons/testing/index.js';
import {
  BUTTON,
  cleanUp,
  focusedId,
  GAME_ACTIONS,
  record,
  recordPresses,
  spoken,
} from './support.js';

const SAVE_KEY = 'key-binder-test';

async function mountBinders({ attributes = 'device="keyboard"', store = '', more = '' } = {}) {
  const mounted = await mountScene(`
    <hud-store id="store" name="Settings" ${store}></hud-store>
    <hud-input-map id="map" data='${GAME_ACTIONS}' bind-value="Settings:controls"></hud-input-map>
    <hud-stack x="10" y="10" gap="10">
      <hud-key-binder id="jump" action="jump" ${attributes} initial-focus>Jump</hud-key-binder>
      <hud-key-binder id="fire" action="fire" ${attributes}>Shoot</hud-key-binder>
      ${more}
    </hud-stack>`);
  const { get } = mounted;
  const [jump, fire] = [get('jump'), get('fire')];
  const saved = () => get('store').store.get('controls');
  return { ...mounted, jump, fire, saved, bindings: () => [jump.binding, fire.binding] };
}

async function type(...codes) {
  for (const code of codes) await keyboard.press(code);
}

/** Clicks one of the small buttons at a binder's end, counted from there. */
async function clickTool(binder, index) {
  await binder.closest('hud-stage').settled;
  const { right } = binder.getBoundingClientRect();
  await mouse.click({ x: right - 24 - 36 * index, y: centerOf(binder).y });
}

describe('hud-key-binder', () => {
  afterEach(() => localStorage.removeItem(SAVE_KEY));
  afterEach(cleanUp);

  it('takes the next key, and stores only what differs from the defaults', async () => {
    const { stage, jump, saved, errors } = await mountBinders();
    const changes = record(stage, 'change', ({ target }) => target.id);
    await type('Enter');
    expect(jump.phase).to.equal('waiting');
    await type('KeyJ');
    expect([jump.phase, jump.binding]).to.eql(['idle', 'KeyJ']);
    expect(saved()).to.eql({ version: 1, actions: { jump: { keyboard: ['KeyJ'] } } });
    expect(changes).to.eql(['jump']);
    await keyboard.down('KeyJ');
    expect(stage.input.value('jump')).to.equal(1);
    expect(await countStalePixels(stage)).to.equal(0);
    expect(errors).to.eql([]);
  });

  it('does not take the key that started it, however long that is held', async () => {
    const { jump } = await mountBinders();
    await keyboard.down('Enter');
    await keyboard.down('Enter');
    await keyboard.up('Enter');
    expect(jump.phase).to.equal('waiting');
  });

  for (const code of ['ArrowDown', 'Tab', 'Enter', 'Delete']) {
    it(`keeps a captured ${code} and its repeats from the menu and the game`, async () => {
      const { stage, jump } = await mountBinders();
      await type('Enter');
      const presses = recordPresses(stage);
      const taken = record(stage, 'keydown', ({ defaultPrevented }) => defaultPrevented);
      await keyboard.down(code);
      await keyboard.down(code);
      expect([jump.phase, jump.binding, focusedId(stage)]).to.eql(['idle', code, 'jump']);
      expect(presses).to.eql([]);
      expect(taken).to.eql([true, true]);
    });
  }

  it('is cancelled by Escape, which goes no further', async () => {
    const { stage, jump, saved } = await mountBinders();
    await type('Enter');
    const presses = recordPresses(stage);
    await type('Escape');
    expect([jump.phase, jump.binding, saved()]).to.eql(['idle', 'Space', undefined]);
    expect(presses).to.eql([]);
  });

  for (const [name, interrupt] of Object.entries({
    removed: (jump) => jump.remove(),
    hidden: (jump) => (jump.hidden = true),
    disabled: (jump) => (jump.disabled = true),
    'left by focus': (jump, fire) => fire.focus(),
  })) {
    it(`stops waiting when it is ${name}`, async () => {
      const { stage, jump, fire, saved } = await mountBinders();
      await type('Enter');
      interrupt(jump, fire);
      const presses = recordPresses(stage);
      await type('KeyF');
      expect([jump.phase, saved(), presses]).to.eql(['idle', undefined, ['fire']]);
    });
  }

  it('reports a conflict, and changes nothing until the swap is accepted', async () => {
    const { stage, jump, bindings } = await mountBinders();
    const conflicts = record(stage, 'hud-conflict', ({ binding, actions }) => [binding, actions]);
    await type('Enter', 'KeyF');
    expect(conflicts).to.eql([['KeyF', ['fire']]]);
    expect(await spoken(jump)).to.equal('F Swap with Shoot?');
    expect(bindings()).to.eql(['Space', 'KeyF']);
    await type('Enter');
    expect(bindings()).to.eql(['KeyF', 'Space']);
  });

  for (const code of ['Escape', 'ArrowDown']) {
    it(`drops the swap on ${code}`, async () => {
      const { jump, saved } = await mountBinders();
      await type('Enter', 'KeyF', code);
      expect([jump.phase, saved()]).to.eql(['idle', undefined]);
    });
  }

  it('finds a conflict with pause, and with a menu action only if that has a binder', async () => {
    const { jump } = await mountBinders({
      more: '<hud-key-binder action="left"></hud-key-binder>',
    });
    const stateAfter = async (code) => {
      jump.cancel();
      await type('Enter', code);
      return jump.phase;
    };
    expect(await stateAfter('KeyP')).to.equal('conflict');
    expect(await stateAfter('ArrowLeft')).to.equal('conflict');
    expect(await stateAfter('ArrowRight')).to.equal('idle');
  });

  it('undoes both halves of a swap when it is reset by Delete', async () => {
    const { bindings, saved } = await mountBinders();
    await type('Enter', 'KeyF', 'Enter', 'Delete');
    expect(bindings()).to.eql(['Space', 'KeyF']);
    expect(saved()).to.eql({ version: 1, actions: {} });
  });

  it('binds an alternative beside the first key', async () => {
    const { saved } = await mountBinders({ attributes: 'device="keyboard" index="1"' });
    await type('Enter', 'KeyJ');
    expect(saved().actions.jump.keyboard).to.eql(['Space', 'KeyJ']);
    await type('Enter', 'Space');
    expect(saved().actions.jump.keyboard).to.eql(['KeyJ', 'Space']);
  });

  it('is started, cancelled, swapped and reset by pointer', async () => {
    const { fire, bindings } = await mountBinders();
    const start = () => mouse.click(centerOf(fire));
    await start();
    await clickTool(fire, 0);
    expect(fire.phase).to.equal('idle');
    await start();
    await type('Space');
    await clickTool(fire, 0);
    expect([fire.phase, ...bindings()]).to.eql(['idle', 'Space', 'KeyF']);
    await start();
    await type('Space');
    await clickTool(fire, 1);
    expect(bindings()).to.eql(['KeyF', 'Space']);
    await clickTool(fire, 0);
    expect([fire.phase, ...bindings()]).to.eql(['idle', 'Space', 'KeyF']);
  });

  it('is a button whose name tells a screen reader each step', async () => {
    const { stage, fire } = await mountBinders();
    const heard = async () => {
      await stage.settled;
      const nodes = await accessibilityTree();
      const { name, live } = nodes.filter(({ role }) => role === 'button')[1];
      return [name.replace(/\s+/g, ' ').trim(), live];
    };
    expect(await heard()).to.eql(['Shoot F', undefined]);
    fire.click();
    expect(await heard()).to.eql(['Shoot Press a key…', 'polite']);
    await type('Space');
    expect(await heard()).to.eql(['Shoot Space Swap with Jump?', 'polite']);
    fire.click();
    expect(await heard()).to.eql(['Shoot Space', 'polite']);
  });

  it('speaks in the author’s words', async () => {
    const { jump } = await mountBinders({
      attributes: 'waiting-text="<Taste>" conflict-text="Mit {action} tauschen?" aria-label="X"',
    });
    await type('Enter');
    expect(await spoken(jump)).to.equal('<Taste>');
    await type('KeyF');
    await spoken(jump);
    expect(jump.getAttribute('aria-description')).to.equal('F Mit Shoot tauschen?');
  });

  it('reports an action that does not exist', async () => {
    const { errors } = await mountScene('<hud-key-binder action="acept"></hud-key-binder>');
    expect(errors.map(({ code }) => code)).to.eql(['unknown-action']);
  });

  it('rebinds a built-in action on a stage without a map', async () => {
    const { get } = await mountScene(
      '<hud-key-binder id="binder" action="pause" initial-focus></hud-key-binder>',
    );
    await type('Enter', 'KeyO');
    expect(await spoken(get('binder'))).to.equal('pause O');
  });

  describe('with a store', () => {
    it('finds its key again on the next visit', async () => {
      const options = { store: `persist="${SAVE_KEY}"` };
      await mountBinders(options);
      await type('Enter', 'KeyJ');
      await cleanUp();
      expect((await mountBinders(options)).bindings()).to.eql(['KeyJ', 'KeyF']);
    });

    it('is reverted with a draft', async () => {
      const { get } = await mountScene(`
        <hud-store id="kept" name="Settings"></hud-store>
        <hud-store id="draft" name="Draft" buffer="Settings"></hud-store>
        <hud-input-map data='${GAME_ACTIONS}' bind-value="Draft:controls"></hud-input-map>
        <hud-key-binder id="jump" action="jump" initial-focus></hud-key-binder>`);
      await type('Enter', 'KeyJ');
      get('draft').commit();
      await type('Enter', 'KeyK');
      expect(get('jump').binding).to.equal('KeyK');
      get('draft').revert();
      expect(get('jump').binding).to.equal('KeyJ');
      expect(get('kept').store.get('controls.actions.jump.keyboard')).to.eql(['KeyJ']);
    });

    it('keeps the parts of a save that it does not know', async () => {
      const actions = { jump: { wheel: ['up'] }, retired: { keyboard: ['KeyR'] } };
      const data = JSON.stringify({ controls: { version: 1, note: 'x', actions } });
      const { saved } = await mountBinders({ store: `data='${data}'` });
      await type('Enter', 'KeyJ');
      actions.jump.keyboard = ['KeyJ'];
      expect(saved()).to.eql({ version: 1, note: 'x', actions });
    });

    it('works without writing over the save of a later release', async () => {
      const { jump, saved, errors } = await mountBinders({
        store: `data='{"controls": {"version": 2}}'`,
      });
      await type('Enter', 'KeyJ');
      expect([jump.binding, saved()]).to.eql(['KeyJ', { version: 2 }]);
      expect(errors.map(({ code }) => code)).to.eql(['storage-failed']);
    });

    it('is reset with all the others by a button', async () => {
      const { get, bindings } = await mountBinders({
        more: '<hud-button id="all" command="reset" commandfor="map">Reset</hud-button>',
      });
      await type('Enter', 'KeyJ', 'ArrowDown', 'Enter', 'KeyK');
      expect(bindings()).to.eql(['KeyJ', 'KeyK']);
      get('all').click();
      expect(bindings()).to.eql(['Space', 'KeyF']);
    });
  });

  describe('by pad', () => {
    async function mountForPad(attributes = 'device="gamepad"') {
      const mounted = await mountBinders({ attributes });
      const pad = connectPad();
      const tap = (...buttons) => buttons.forEach((button) => pad.tap(button, mounted.stage));
      return { ...mounted, pad, tap };
    }

    it('binds any button, swaps and resets', async () => {
      const { tap, bindings } = await mountForPad();
      tap(BUTTON.a, BUTTON.b);
      expect(bindings()).to.eql(['button:1', 'button:7']);
      tap(BUTTON.a, BUTTON.rt, BUTTON.b);
      expect(bindings()).to.eql(['button:1', 'button:7']);
      tap(BUTTON.a, BUTTON.rt, BUTTON.a);
      expect(bindings()).to.eql(['button:7', 'button:1']);
      tap(BUTTON.y);
      expect(bindings()).to.eql(['button:0', 'button:1']);
    });

    it('binds the stronger way of a stick, which then moves nothing', async () => {
      const { stage, pad, tap, jump } = await mountForPad();
      tap(BUTTON.a);
      pad.tilt(0.8, 0.6);
      stage.tick(16);
      stage.tick(1000);
      expect([jump.binding, focusedId(stage)]).to.eql(['axis:0+', 'jump']);
    });

    it('replaces a whole axis with a whole axis', async () => {
      const { stage, get, pad, tap, jump } = await mountForPad();
      get('map').data = { jump: ['axis:0'], fire: [] };
      tap(BUTTON.a);
      pad.tilt(-1, 0, 'right');
      stage.tick(16);
      expect(jump.binding).to.equal('axis:2');
    });

    it('gives up after five seconds', async () => {
      const { stage, pad, jump } = await mountForPad();
      pad.down(BUTTON.a);
      stage.tick(0);
      stage.tick(4999);
      expect(jump.phase).to.equal('waiting');
      stage.tick(1);
      expect([jump.phase, jump.binding]).to.eql(['idle', 'button:0']);
    });

    it('waits for a key if that is its device, until the pad cancels', async () => {
      const { stage, tap, jump } = await mountForPad('device="keyboard"');
      tap(BUTTON.a, BUTTON.down);
      expect([jump.phase, focusedId(stage)]).to.eql(['waiting', 'jump']);
      tap(BUTTON.b);
      expect([jump.phase, jump.binding]).to.eql(['idle', 'Space']);
    });

    it('follows the device last used if it names none', async () => {
      const { tap, jump } = await mountForPad('');
      expect(jump.binding).to.equal('Space');
      tap(BUTTON.x);
      expect(await spoken(jump)).to.equal('A');
    });

    it('edits its player’s own map, and leaves the others playing', async () => {
      const { stage, get } = await mountStage(`
        <hud-input-map id="shared" data='${GAME_ACTIONS}'></hud-input-map>
        <hud-input-map id="own" player="1"></hud-input-map>
        <hud-scene player="1" modal><hud-key-binder action="fire"></hud-key-binder></hud-scene>`);
      const [first, second] = [connectPad(), connectPad()];
      stage.input.assign(second.device, 1);
      second.tap(BUTTON.a, stage);
      const presses = recordPresses(stage);
      first.tap(BUTTON.rt, stage);
      second.tap(6, stage);
      first.tap(6, stage);
      expect(presses).to.eql(['fire']);
      expect(get('own').value.actions).to.eql({ fire: { gamepad: ['button:6'] } });
      expect(get('shared').value).to.equal(undefined);
    });
  });
});
