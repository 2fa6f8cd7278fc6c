import { expect } from 'chai';
import { mountStage } from '../../src/addons/testing/index.js';
import { patch } from '../../src/addons/vite/patch.js';
import { FILE, PATCH } from '../../src/elements/markup-file/hot.js';
import { readMarkup } from '../../src/elements/markup-file/read-markup.js';
import { cleanUpAfterEach } from '../support/scenario.js';

const choices = (tag) =>
  ['a', 'b', 'c'].map((n) => `<${tag} value="${n}" text="${n}"></${tag}>`).join('');

/** By tag: its content, a property, what a player makes that, and what a save makes it. */
const CONTROLS = {
  'hud-select': [choices('hud-option'), 'value', 'b', 'c'],
  'hud-tabs': [choices('hud-tab'), 'value', 'b', 'c'],
  'hud-toggle-group': [choices('hud-toggle'), 'value', 'b', 'c'],
  'hud-text-input': ['', 'value', 'typed', 'written'],
  'hud-list': ['<hud-column field="n"></hud-column>', 'sort', '-n', 'n'],
};

describe('a hot reload that gives a control another default', () => {
  cleanUpAfterEach();
  before(() => (globalThis[PATCH] = patch));
  after(() => delete globalThis[PATCH]);

  for (const [tag, [content, property, played, saved]] of Object.entries(CONTROLS)) {
    it(`changes a ${tag} only if the player has not`, async () => {
      const file = (attribute) =>
        ['played', 'untouched']
          .map((id) => `<${tag} id="${id}" ${attribute}>${content}</${tag}>`)
          .join('');
      const src = `data:text/html,${encodeURIComponent(file(''))}`;
      const { stage, get, errors } = await mountStage(
        `<hud-scene id="s" src="${src}"></hud-scene>`,
      );
      get('played')[property] = played;
      get('s')[FILE].replace(readMarkup(file(`${property}="${saved}"`)));
      await stage.settled;
      expect([get('played')[property], get('untouched')[property], errors]).to.eql([
        played,
        saved,
        [],
      ]);
    });
  }
});
