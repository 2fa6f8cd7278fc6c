import { expect } from 'chai';
import { connectPad, keyboard, mountStage } from '../../src/addons/testing/index.js';
import { BUTTON, cleanUp, GAME_ACTIONS, record, recordPresses } from './support.js';

const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);

async function mountMaps(maps) {
  const mounted = await mountStage(`<hud-scene passive></hud-scene>${maps}`, {
    attributes: { keyboard: 'window' },
  });
  const presses = recordPresses(mounted.stage);
  const pad = connectPad();
  /** The actions that a key's code, or a button's index, stands for. */
  const actionsOf = async (control) => {
    if (typeof control === 'string') await keyboard.press(control);
    else pad.tap(control, mounted.stage);
    return presses.splice(0);
  };
  return { ...mounted, pad, actionsOf };
}

function mountSaved(saved) {
  return mountMaps(`
    <hud-store id="store" name="Settings" data='${JSON.stringify({ controls: saved })}'></hud-store>
    <hud-input-map id="map" data='${GAME_ACTIONS}' bind-value="Settings:controls"></hud-input-map>`);
}

describe('hud-input-map', () => {
  afterEach(cleanUp);

  it('adds actions, and replaces the bindings of one that is built in', async () => {
    const { actionsOf, errors } = await mountMaps(
      `<hud-input-map data='{"jump": ["Space", "button:7"], "up": ["KeyW"]}'></hud-input-map>`,
    );
    expect(await actionsOf('Space')).to.eql(['accept', 'jump']);
    expect(await actionsOf(BUTTON.rt)).to.eql(['jump']);
    expect(await actionsOf('KeyW')).to.eql(['up']);
    expect(await actionsOf('ArrowUp')).to.eql([]);
    expect(errors).to.eql([]);
  });

  it('reads a file, for which a listener above it waits', async () => {
    const { actionsOf, errors } = await mountMaps(`
      <hud-scene passive><hud-on action="glide" global pass-on></hud-on></hud-scene>
      <hud-input-map src="${fixture('map.json')}"></hud-input-map>`);
    expect(await actionsOf('KeyL')).to.eql(['glide']);
    expect(errors).to.eql([]);
  });

  it('takes its actions with it, and still releases one that is held', async () => {
    const { stage, get } = await mountSaved();
    const phases = record(stage, 'hud-action', ({ phase }) => phase);
    await keyboard.down('KeyF');
    get('map').remove();
    await keyboard.up('KeyF');
    await keyboard.press('KeyF');
    expect(phases).to.eql(['press', 'release']);
  });

  it('applies to one player if it names one, wherever it is written', async () => {
    const { stage, pad, actionsOf } = await mountMaps(`
      <hud-input-map player="1" data='{"fire": ["button:6"]}'></hud-input-map>
      <hud-input-map data='${GAME_ACTIONS}'></hud-input-map>`);
    expect([await actionsOf(6), await actionsOf(7)]).to.eql([[], ['fire']]);
    stage.input.assign(pad.device, 1);
    expect([await actionsOf(6), await actionsOf(7)]).to.eql([['fire'], []]);
  });

  it('reports a wrong binding, and keeps the others', async () => {
    const { actionsOf, errors } = await mountMaps(
      `<hud-input-map data='{"fire": ["f", "KeyF"], "duck": "KeyC"}'></hud-input-map>`,
    );
    expect(errors).to.have.length(2);
    expect(errors[0].message).to.match(/<hud-input-map>.*"fire".*"KeyW".*not "f"/);
    expect(await actionsOf('KeyF')).to.eql(['fire']);
  });

  it('reads bindings that were saved in version 1', async () => {
    const saved = await (await fetch('/test/formats/v1/bindings.json')).json();
    const { actionsOf, errors } = await mountSaved(saved);
    expect(await actionsOf('KeyJ')).to.eql(['jump']);
    expect(await actionsOf('Space')).to.eql(['accept']);
    expect(await actionsOf('KeyF')).to.eql([]);
    expect(await actionsOf('KeyR')).to.eql([]);
    expect(await actionsOf(BUTTON.a)).to.eql(['jump']);
    expect(await actionsOf(BUTTON.b)).to.eql(['accept', 'cancel']);
    expect(await actionsOf(BUTTON.rb)).to.eql(['tab-next', 'fire']);
    expect(errors).to.eql([]);
  });

  it('follows its store, and empties it on reset', async () => {
    const { get, actionsOf } = await mountSaved({});
    get('store').store.set('controls', { version: 1, actions: { fire: { keyboard: ['KeyK'] } } });
    expect(await actionsOf('KeyK')).to.eql(['fire']);
    get('map').reset();
    expect(await actionsOf('KeyF')).to.eql(['fire']);
    expect(get('store').store.get('controls')).to.eql({ version: 1, actions: {} });
  });

  it('falls back to the default for just the damaged part of a save', async () => {
    const actions = { fire: { keyboard: ['button:1'], gamepad: ['button:6'] }, jump: null };
    const { actionsOf, errors } = await mountSaved({ version: 1, actions });
    expect(errors).to.have.length(2);
    expect([await actionsOf('KeyF'), await actionsOf(6)]).to.eql([['fire'], ['fire']]);
  });

  for (const saved of [[1], { actions: {} }, { version: 1, actions: 3 }]) {
    it(`uses the defaults in place of the save ${JSON.stringify(saved)}`, async () => {
      const { actionsOf, errors } = await mountSaved(saved);
      expect(errors.map(({ code }) => code)).to.eql(['storage-failed']);
      expect(await actionsOf('KeyF')).to.eql(['fire']);
    });
  }
});
