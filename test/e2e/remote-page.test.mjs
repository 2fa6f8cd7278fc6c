/* global label, stage, tag */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { errorsOf, settledText, useGamePage } from '../data/support/game-page.mjs';

const scene = (markup) =>
  `<hud-scene><hud-label id="label" markup="${markup}"></hud-label></hud-scene>`;

describe('stores in a served page with classic scripts', { timeout: 120_000 }, () => {
  const { open, nextRequest } = useGamePage();

  it('keeps settings over a reload, and follows another tab', async () => {
    const content = `<hud-store id="tag" name="Settings" persist="game" data='{"volume": 8}'></hud-store>
      ${scene('<Settings:volume>')}`;
    const [first, second] = [await open(content), await open(content)];
    const shows = (page, text) => page.waitForFunction((wanted) => label.lines[0] === wanted, text);
    await first.evaluate(() => tag.store.set('volume', 3));
    await shows(second, '3');
    await first.reload();
    assert.equal(await settledText(first), '3');

    await first.evaluate(() => localStorage.setItem('game', '{damaged'));
    await second.waitForFunction(() => globalThis.errors.length > 0);
    assert.equal(await settledText(second), '3');
    await first.evaluate(() => localStorage.clear());
    await shows(second, '8');
  });

  it("lets a provider's object be collected while widgets are bound to it", async () => {
    const page = await open(scene('<Hero:health>/<Hero:bag.length>'));
    await page.evaluate(() => {
      const hero = (globalThis.hero = { health: 3, bag: [] });
      hero.bag.push({ owner: hero });
      globalThis.weak = new WeakRef(hero);
      const provider = new Hudlit.DataProvider(hero, ['health', 'bag']);
      provider.subscribe('bag', () => undefined);
      stage.stores.set('Hero', provider);
    });
    assert.equal(await settledText(page), '3/1');
    await page.evaluate(() => delete globalThis.hero);
    const session = await page.context().newCDPSession(page);
    for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
    assert.equal(await page.evaluate(() => !!globalThis.weak.deref()), false);
    assert.equal(await settledText(page), '/');
  });

  it('translates with the add-on, whose errors are the runtime’s own', async () => {
    const page =
      await open(`<hud-strings id="tag" name="Strings" src="api/menu.csv" locale="ar"></hud-strings>
      ${scene('<Strings:LIVES(n=2)> <Strings:ABSENT>')}`);
    (await nextRequest()).end('keys;ar\r\nLIVES;{n, plural, two {حياتان} other {#}}\r\n');
    assert.equal(await settledText(page), 'حياتان ABSENT');
    assert.deepEqual(await page.evaluate(() => [stage.dir, tag instanceof Hudlit.HudStrings]), [
      'rtl',
      true,
    ]);
    const [error, ...others] = await errorsOf(page);
    assert.match(error, /^invalid-path <hud-strings id="tag">: there is no message "ABSENT"/);
    assert.deepEqual(others, []);
  });
});
