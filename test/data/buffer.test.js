import { expect } from 'chai';
import fc from 'fast-check';
import { mountScene, mountStage } from '../../src/addons/testing/index.js';
import { EditBuffer } from '../../src/core/data/buffer.js';
import { DataProvider, DataStore, HudError } from '../../src/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { click, codes, hear, shown } from './support/scene.js';

const SETTINGS = `<hud-store id="settings" name="Settings"
  data='{"audio": {"volume": 50, "muted": false}, "mods": ["a"]}'></hud-store>`;
const DRAFT = '<hud-store id="held" name="Draft" buffer="settings"></hud-store>';

async function mountDraft(content = '') {
  const mounted = await mountScene(DRAFT + content + SETTINGS);
  return { ...mounted, draft: mounted.get('held').store, settings: mounted.get('settings').store };
}

describe('a buffer', () => {
  cleanUpAfterEach();

  for (const target of ['held', 'Draft']) {
    it(`gives a form Apply and Revert, with "${target}" as their target`, async () => {
      const { stage, get, settings, errors } = await mountDraft(`
        <hud-slider id="volume" aria-label="Volume" width="300" height="30" bind-value="Draft:audio.volume"></hud-slider>
        <hud-button id="apply" y="60" command="commit" commandfor="${target}" bind-disabled="!Draft:$dirty">Apply</hud-button>
        <hud-button id="revert" y="120">Revert
          <hud-on event="click"><hud-do command="revert" target="${target}"></hud-do></hud-on>
        </hud-button>`);
      const state = () => [
        get('volume').value,
        settings.get('audio.volume'),
        get('apply').disabled,
      ];
      expect(state()).to.deep.equal([50, 50, true]);
      await click(stage, get('volume'), 1);
      expect(state()).to.deep.equal([100, 50, false]);
      await click(stage, get('revert'));
      expect(state()).to.deep.equal([50, 50, true]);
      await click(stage, get('volume'), 0);
      await click(stage, get('apply'));
      expect(state()).to.deep.equal([0, 0, true]);
      expect(errors).to.deep.equal([]);
    });
  }

  it('shows changes to what it has not edited, and commits only its edits, in one batch', async () => {
    const { get, draft, settings } = await mountDraft();
    const muted = hear(draft, 'audio.muted');
    draft.set('audio.volume', 10);
    draft.splice('mods', 1, 0, 'b');
    settings.set('audio.muted', true);
    expect(muted).to.deep.equal([true]);
    expect(draft.get('audio')).to.deep.equal({ volume: 10, muted: true });
    expect(settings.get('mods')).to.deep.equal(['a']);
    const heard = hear(settings, '');
    get('held').commit();
    expect(heard).to.deep.equal([{ audio: { volume: 10, muted: true }, mods: ['a', 'b'] }]);
  });

  it('is clean again once its values equal the source', async () => {
    const { draft, settings } = await mountDraft();
    const dirty = hear(draft, '$dirty');
    draft.set('audio.volume', 10);
    draft.set('audio', { volume: 50, muted: false });
    draft.set('audio.volume', 20);
    settings.set('audio.volume', 20);
    expect(dirty).to.deep.equal([true, false, true, false]);
    expect(draft.fields()).to.include.members(['audio.volume', '$dirty']);
  });

  it('tells of the length that an added item changes', async () => {
    const { draft } = await mountDraft();
    const lengths = hear(draft, 'mods.length');
    draft.set('mods.1', 'b');
    draft.revert();
    expect(lengths).to.deep.equal([2, 1]);
  });

  it('may take the name of the store that it buffers', async () => {
    const { get, errors } = await mountStage(`${SETTINGS}
      <hud-scene>
        <hud-store id="held" name="Settings" buffer="Settings"></hud-store>
        <hud-label id="a" markup="<Settings:audio.volume>"></hud-label>
      </hud-scene>`);
    get('held').store.set('audio.volume', 10);
    expect([shown(get('a')), get('settings').store.get('audio.volume')]).to.deep.equal(['10', 50]);
    expect(errors).to.deep.equal([]);
  });

  it('finds a source that comes late, and leaves a live object alone until the commit', async () => {
    const { stage, get, errors } = await mountScene(
      `${DRAFT}<hud-label id="a" bind-text="Draft:speed"></hud-label>`,
    );
    expect(codes(errors)).to.deep.equal(['unknown-store']);
    expect(() => get('held').commit()).to.throw(HudError, 'names no store');
    const game = { speed: 1, gravity: 1 };
    stage.stores.set('Settings', new DataProvider(game));
    get('held').store.set('gravity', 9);
    stage.tick();
    game.speed = 2;
    stage.tick();
    expect([get('a').text, game.gravity]).to.deep.equal(['2', 1]);
    get('held').commit();
    expect(game.gravity).to.equal(9);
  });

  it('keeps its edits when the source refuses them', async () => {
    const { get, draft } = await mountDraft();
    get('settings').readonly = true;
    draft.set('audio.volume', 10);
    expect(() => draft.commit()).to.throw(HudError, 'read-only');
    expect(draft.get('$dirty')).to.equal(true);
  });

  it('reports buffers that buffer each other', async () => {
    const { errors } = await mountScene(`
      <hud-store name="A" buffer="B" readonly></hud-store><hud-store name="B" buffer="A"></hud-store>
      <hud-label bind-text="A:x"></hud-label>`);
    expect(errors.map(({ message }) => message).join()).to.contain('buffers this one');
  });

  it('reports a commit to a store that is no buffer', async () => {
    const { stage, get, errors } = await mountDraft(
      '<hud-button id="a" command="commit" commandfor="Settings">OK</hud-button>',
    );
    await click(stage, get('a'));
    expect(errors[0].message).to.contain('buffer=');
  });

  it('reads and commits as if the writes had gone straight to the source', () => {
    const path = fc
      .array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 3 })
      .map((keys) => keys.join('.'));
    const value = fc.oneof(fc.nat(1), fc.record({ a: fc.nat(1) }));
    const property = fc.property(fc.array(fc.tuple(path, value)), (writes) => {
      const initial = () => ({ a: { a: 0, b: { a: 1 } }, b: 0 });
      const direct = new DataStore(initial());
      const buffer = Object.assign(new EditBuffer(), { source: new DataStore(initial()) });
      for (const write of writes) for (const store of [direct, buffer]) store.set(...write);
      expect(buffer.get('')).to.deep.equal(direct.get());
      expect(buffer.source.get()).to.deep.equal(initial());
      buffer.commit();
      expect(buffer.source.get()).to.deep.equal(direct.get());
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});
