/* global label, tag */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { errorsOf, settledText, useGamePage } from '../data/support/game-page.mjs';

describe('a store whose src is a server', { timeout: 120_000 }, () => {
  const { open, nextRequest } = useGamePage();

  const openLobby = (attributes = '') =>
    open(`<hud-store id="tag" name="Lobby" src="api/lobby" data='{"players": 0}' ${attributes}></hud-store>
      <hud-scene><hud-label id="label" markup="<Lobby:players> <Lobby:$loading>"></hud-label></hud-scene>`);

  /** Answers the next request, and lets the browser cache the reply for an hour. */
  async function answer(players) {
    const response = await nextRequest();
    response.writeHead(200, { 'Cache-Control': 'max-age=3600' }).end(JSON.stringify({ players }));
  }

  /** Starts a refresh, and gives the request that the server then holds. */
  async function refresh(page) {
    await page.evaluate(() => void tag.refresh());
    return nextRequest();
  }

  const errorField = (page) => page.evaluate(() => tag.store.get('$error'));

  it('shows its defaults and $loading, then the reply, and asks the server again on refresh', async () => {
    const page = await openLobby();
    assert.deepEqual(await page.evaluate(() => label.lines), ['0 true']);
    await answer(4);
    assert.equal(await settledText(page), '4 false');
    (await refresh(page)).end('{"players": 5}');
    assert.equal(await settledText(page), '5 false');
    assert.deepEqual(await errorsOf(page), []);
  });

  it('keeps the last good data through failures, reports each kind once, and recovers', async () => {
    const page = await openLobby();
    await answer(4);
    await settledText(page);
    const failures = [
      (response) => response.writeHead(503).end(),
      (response) => response.writeHead(503).end(),
      (response) => response.end('{"players": '),
      (response) =>
        response.writeHead(200, { 'Content-Length': 99 }).write('{', () => response.destroy()),
    ];
    for (const fail of failures) {
      fail(await refresh(page));
      assert.equal(await settledText(page), '4 false');
      assert.match(await errorField(page), /api\/lobby/);
    }
    (await refresh(page)).end('{"players": 6}');
    assert.equal(await settledText(page), '6 false');
    assert.equal(await errorField(page), undefined);
    const kinds = (await errorsOf(page)).map((error) => error.split(' ')[0]);
    assert.deepEqual(kinds, ['load-failed', 'invalid-json', 'load-failed']);
  });

  it('never lets a slow old reply replace a newer one', async () => {
    const page = await openLobby();
    const slow = await nextRequest();
    await page.evaluate(() => (tag.src = 'api/other'));
    await answer(2);
    assert.equal(await settledText(page), '2 false');
    assert.deepEqual(await errorsOf(page), []);
    slow.end('{"players": 1}');
    (await refresh(page)).writeHead(500).end();
    assert.equal(await settledText(page), '2 false');
  });

  it('gives up after its time-out, even in the middle of a reply', async () => {
    const page = await openLobby();
    await answer(4);
    await settledText(page);
    await page.evaluate(() => (tag.timeout = 1500));
    (await refresh(page)).write('{"players"');
    assert.equal(await settledText(page), '4 false');
    assert.match(await errorField(page), /timed out after 1500 ms/);
  });

  for (const method of ['abort', 'remove']) {
    it(`hangs up on ${method}(), without an error`, async () => {
      const page = await openLobby('timeout="0"');
      const closed = once(await nextRequest(), 'close');
      await page.evaluate((name) => (globalThis.kept = tag)[name](), method);
      await closed;
      const status = await page.evaluate(() =>
        ['$loading', '$error'].map((field) => globalThis.kept.store.get(field)),
      );
      assert.deepEqual(status, [false, undefined]);
    });
  }

  it('refreshes at its interval, and has no timer once that is 0', async () => {
    const page = await openLobby('refresh-interval="20"');
    await answer(1);
    (await nextRequest()).writeHead(500).end();
    const third = await nextRequest();
    await page.evaluate(() => {
      tag.refreshInterval = 0;
      globalThis.timers = new Set();
      globalThis.setTimeout = (work) => globalThis.timers.add(work) && work;
      globalThis.clearTimeout = (work) => globalThis.timers.delete(work);
    });
    third.end('{"players": 3}');
    assert.equal(await settledText(page), '3 false');
    assert.equal(await page.evaluate(() => globalThis.timers.size), 0);
  });

  it('refuses a reply that declares over 32 MB, without waiting for it', async () => {
    const page = await openLobby();
    (await nextRequest())
      .writeHead(200, { 'Content-Type': 'application/json', 'Content-Length': 2 ** 30 })
      .write('[');
    assert.equal(await settledText(page), '0 false');
    assert.match(await errorField(page), /larger than 32 MB/);
  });

  it('hangs up on a reply that never ends', async () => {
    const page = await openLobby('timeout="0"');
    const response = await nextRequest();
    const pour = () => response.write(Buffer.alloc(2 ** 20, ' '));
    response.on('drain', pour);
    pour();
    await once(response, 'close');
    assert.equal(await settledText(page), '0 false');
    assert.match(await errorField(page), /larger than 32 MB/);
  });
});
