import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { freePort } from '../../scripts/lib/free-port.mjs';
import { scratchFolder } from '../../scripts/lib/scratch.mjs';
import { serve } from '../../scripts/lib/serve.mjs';

describe('the file server', () => {
  let server;
  const request = (path, options) => fetch(server.url + path, options);

  before(async () => {
    const root = scratchFolder({ 'public/index.html': 'home', 'private.txt': 'private' });
    server = await serve(root, { folders: ['public'], home: '/public/', headers: { Via: 'test' } });
  });

  after(() => server.close());

  it('leads from the root to the home page, with its type and the given headers', async () => {
    const response = await request('');
    assert.equal(await response.text(), 'home');
    assert.match(response.headers.get('Content-Type'), /^text\/html/);
    assert.equal(response.headers.get('Via'), 'test');
  });

  it('serves nothing outside its folders', async () => {
    for (const path of ['private.txt', 'public/..%2Fprivate.txt', 'public/%', 'public/absent']) {
      assert.equal((await request(path)).status, 404, path);
    }
  });

  it('accepts no writes', async () => {
    assert.equal((await request('public/index.html', { method: 'PUT' })).status, 405);
  });

  it('has a port that freePort passes over', async () => {
    const taken = Number(new URL(server.url).port);
    assert.notEqual(await freePort(taken), taken);
  });
});
