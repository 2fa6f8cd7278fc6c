import { expect } from 'chai';
import { keyboard, mountScene, mountStage } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, listen, record } from '../support/scenario.js';

const on = (name, attributes) =>
  `<hud-on ${attributes}><hud-do command="--${name}" target="scene"></hud-do></hud-on>`;
const recordCommands = (scene) => record(scene, 'command', (event) => event.command.slice(2));

/** A focused button in a panel beside a cousin, with a place for listeners on each. */
const family = (
  { button = '', sibling = '', panel = '', cousin = '', scene = '' },
  panelAttributes = '',
) => `
  <hud-label>${cousin}</hud-label>
  <hud-panel id="panel" ${panelAttributes}>${panel}
    <hud-label>${sibling}</hud-label><hud-button id="button" initial-focus>${button}</hud-button>
  </hud-panel>${scene}`;

describe('an action', () => {
  cleanUpAfterEach();

  it('is offered along the focus chain, then to globals, nearest first', async () => {
    const chain = ['button', 'panel', 'scene'].map((name) => [
      name,
      on(name, 'action="cancel" pass-on'),
    ]);
    const globals = ['cousin', 'sibling'].map((name) => [
      name,
      on(name, 'action="cancel" pass-on global'),
    ]);
    const { get } = await mountScene(family(Object.fromEntries([...chain, ...globals])));
    const heard = recordCommands(get('scene'));
    await keyboard.press('Escape');
    expect(heard).to.eql(['button', 'panel', 'scene', 'sibling', 'cousin']);
  });

  it('stops at the first that takes it, and never reaches a widget off the chain', async () => {
    const cancel = (name) => on(name, 'action="cancel"');
    const { get } = await mountScene(
      family({ sibling: cancel('sibling'), panel: cancel('panel'), scene: cancel('scene') }),
    );
    const heard = recordCommands(get('scene'));
    await keyboard.press('Escape');
    expect(heard).to.eql(['panel']);
  });

  it('goes on when a subscriber declines', async () => {
    const { get } = await mountScene(
      `<hud-store name="Game" data='{"busy": true}'></hud-store>` +
        family({
          panel: on('panel', 'action="cancel" if="!Game:busy"'),
          scene: on('scene', 'action="cancel"'),
        }),
    );
    const heard = recordCommands(get('scene'));
    await keyboard.press('Escape');
    get('scene').stores.get('Game').set('busy', false);
    await keyboard.press('Escape');
    expect(heard).to.eql(['scene', 'panel']);
  });

  it('reaches hud-on, then listeners, then the control, and says who handled it', async () => {
    const { stage, get } = await mountScene(
      family({
        button:
          '<hud-on action="accept" pass-on><hud-do command="emit" value="declared"></hud-do></hud-on>',
      }),
    );
    const order = record(get('button'), 'declared hud-action click');
    const outcome = record(stage, 'hud-action', ({ action, phase, player, handledBy }) => [
      action,
      phase,
      player,
      handledBy?.id,
    ]);
    await keyboard.down('Enter');
    expect(order).to.eql(['declared', 'hud-action', 'click']);
    await keyboard.up('Enter');
    await keyboard.press('KeyP');
    expect(outcome.slice(0, 3)).to.eql([
      ['accept', 'press', 0, 'button'],
      ['accept', 'release', 0, 'button'],
      ['pause', 'press', 0, undefined],
    ]);
  });

  it('is taken by a listener that cancels it', async () => {
    const { get } = await mountScene(family({}));
    listen(get('button'), 'hud-action', (event) => event.preventDefault());
    const [clicks, keys] = [
      record(get('button'), 'click'),
      record(window, 'keydown', (event) => event.defaultPrevented),
    ];
    await keyboard.press('Enter');
    expect([clicks, keys]).to.eql([[], [true]]);
  });

  it('is swallowed, handled or not, by a widget that says so', async () => {
    const { get } = await mountScene(
      family({ scene: on('scene', 'action="cancel"') }, 'swallow-input'),
    );
    const [heard, keys] = [
      recordCommands(get('scene')),
      record(window, 'keydown', (event) => event.defaultPrevented),
    ];
    await keyboard.press('Escape');
    await keyboard.press('KeyW');
    expect([heard, keys]).to.eql([[], [true, true]]);
  });

  it('goes on from a widget that swallows only what it does not handle', async () => {
    const { get } = await mountScene(
      family(
        { panel: on('panel', 'keys="KeyA" pass-on'), scene: on('scene', 'keys="KeyA KeyB"') },
        'swallow-input',
      ),
    );
    const heard = recordCommands(get('scene'));
    for (const key of ['KeyA', 'KeyB']) await keyboard.press(key);
    expect(heard).to.eql(['panel', 'scene']);
  });

  it('follows a widget that changes its keys, and one that is removed or disabled', async () => {
    const { get } = await mountScene(
      family({ cousin: on('cousin', 'id="on" keys="KeyA" global') }),
    );
    const heard = recordCommands(get('scene'));
    const count = async () => {
      await keyboard.press('KeyA');
      await keyboard.press('KeyB');
      return heard.splice(0).length;
    };
    expect(await count()).to.equal(1);
    get('on').keys = 'KeyA KeyB';
    expect(await count()).to.equal(2);
    get('on').parentElement.disabled = true;
    expect(await count()).to.equal(0);
    get('on').parentElement.disabled = false;
    get('on').remove();
    expect(await count()).to.equal(0);
  });

  it("reaches another scene's globals, unless a modal scene lies between", async () => {
    const { get } =
      await mountStage(`<hud-scene id="scene" passive>${on('hud', 'action="pause" global')}</hud-scene>
      <hud-scene id="menu"><hud-button initial-focus></hud-button></hud-scene>`);
    const heard = recordCommands(get('scene'));
    await keyboard.press('KeyP');
    get('menu').modal = true;
    await keyboard.press('KeyP');
    expect(heard).to.eql(['hud']);
  });

  it('reaches the hud-on of the one copy of a prefab that has focus, by each of its keys', async () => {
    const { stage, get } = await mountScene(`
      <template id="dial"><hud-panel focusable="true" width="40" height="40">
        <hud-on keys="KeyA KeyB"><hud-do command="emit" value="one"></hud-do>
          <hud-do command="emit" value="two"></hud-do></hud-on>
      </hud-panel></template>
      <hud-instance id="a" template="dial"></hud-instance>
      <hud-instance id="b" template="dial" x="50"></hud-instance>`);
    const heard = record(stage, 'one two', ({ type, target }) => target.parentElement.id + type);
    get('a').querySelector('hud-panel').focus();
    for (const key of ['KeyA', 'ArrowRight', 'KeyB']) await keyboard.press(key);
    expect(heard).to.eql(['aone', 'atwo', 'bone', 'btwo']);
  });

  it('runs a hud-on once for a held key', async () => {
    const { get } = await mountScene(family({ scene: on('scene', 'action="cancel"') }));
    const [heard, keys] = [
      recordCommands(get('scene')),
      record(window, 'keydown', (event) => event.defaultPrevented),
    ];
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('Escape');
    expect([heard, keys]).to.eql([['scene'], [true, true, true]]);
  });

  it('looks at no widget off the chain', async () => {
    const { stage, get } = await mountScene(
      family({}) + '<hud-button y="100" id="far"></hud-button>',
    );
    let reads = 0;
    get('far').addInputProcessor({
      get actions() {
        reads++;
        return ['accept'];
      },
    });
    const clicks = record(stage, 'click');
    await keyboard.press('Enter');
    expect([clicks.length, reads]).to.eql([1, 0]);
  });
});
