// Frames run while a page is still arriving. manual.test.mjs does this to every example too.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { openSite } from './manual/site.mjs';

const STORE = `<hud-store name="Game" data='{"rows": [{"score": 1}]}'></hud-store>`;
const TEMPLATE = '<template><hud-label bind-text="Item:score"></hud-label></template>';

describe('on a page that is parsed slowly', () => {
  let site;
  before(async () => (site = await openSite([])));
  after(() => site?.close());

  function problemsOf(tag, content) {
    const code = `${STORE}<${tag} bind-items="Game:rows">${content}</${tag}>`;
    return site.playSlowly({ code, page: { blocks: [] } });
  }

  it('a list does not miss a template or a column that is yet to come', async () => {
    assert.deepEqual(await problemsOf('hud-list', TEMPLATE), []);
    assert.deepEqual(await problemsOf('hud-list', '<hud-column field="score"></hud-column>'), []);
    assert.deepEqual(await problemsOf('hud-repeat', TEMPLATE), []);
  });

  it('a list reports a template that never came', async () => {
    for (const tag of ['hud-list', 'hud-repeat']) {
      const problems = await problemsOf(tag, '');
      assert.equal(problems.length, 1);
      assert.match(problems[0], /Put a <template>/);
    }
  });
});
