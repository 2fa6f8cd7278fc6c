import { expect } from 'chai';
import { mountStage } from '../../src/addons/testing/index.js';
import { cleanUp, MENU } from './support.js';

const hud = (listener) => `<hud-scene passive><hud-on global ${listener}></hud-on></hud-scene>`;
const KEY = hud('keys="KeyI"');

describe('a global key', () => {
  afterEach(cleanUp);

  for (const [name, content, key] of [
    ['nothing can take focus', KEY, 'KeyI'],
    ['it is the key of an action', hud('action="pause"'), 'KeyP'],
    ['only a modal scene over it can', `${KEY}<hud-scene modal hidden>${MENU}</hud-scene>`, 'KeyI'],
  ]) {
    it(`is reported once when ${name}`, async () => {
      const { errors } = await mountStage(content);
      expect(errors.map(({ code }) => code)).to.eql(['unreachable-key']);
      expect(errors[0].message).to.include(key).and.to.include('keyboard="window"');
    });
  }

  for (const [name, content, attributes] of [
    ['the stage hears the window', KEY, { keyboard: 'window' }],
    ['the stage itself takes focus', KEY, { tabindex: '0' }],
    ['a later scene can take focus', `${KEY}<hud-scene hidden>${MENU}</hud-scene>`],
    ['its own scene is modal', '<hud-scene modal><hud-on global keys="KeyI"></hud-on></hud-scene>'],
    [
      'its action has no key',
      `${hud('action="fire"')}<hud-input-map data='{"fire": ["button:7"]}'></hud-input-map>`,
    ],
  ]) {
    it(`is not reported when ${name}`, async () => {
      expect((await mountStage(content, { attributes })).errors).to.eql([]);
    });
  }
});
