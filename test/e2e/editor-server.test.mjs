import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { after, before, beforeEach, describe, it } from 'node:test';
import { scratchFolder } from '../../scripts/lib/index.mjs';
import { serveProject } from '../support/vite-project.mjs';

const SCENE = '<hud-scene><hud-label>Old</hud-label></hud-scene>';
const NEW_SCENE = '<hud-scene><hud-label>New</hud-label></hud-scene>';
const SKIN = '{ "styles": {} }';
const NEW_SKIN = '{ "tokens": {} }';

const NOT_EDITABLE = {
  'index.html': '<hud-label></hud-label>',
  'game.html': '<hud-stage><hud-scene></hud-scene></hud-stage>',
  'about.html': '<!doctype html><script src="a.js"></script><hud-label></hud-label>',
  'partial.html': '<header><!-- <hud-label> --></header>',
  'main.js': '// <hud-label>',
  'levels.json': '{ "name": "Cave", "width": 8, "tokens": {} }',
  'tsconfig.app.json': '{ "extends": "./base.json" }',
  'lib/package.json': SKIN,
  'node_modules/kit/menu.html': SCENE,
  '.hidden/menu.html': SCENE,
  'ui/.menu.html': SCENE,
};

const versionOf = (text) => `"${createHash('sha256').update(text).digest('hex')}"`;

/** Not `fetch`, which will not send another `Host`. A header that is `undefined` is left out. */
function send(project, method, file, { body, ...headers } = {}) {
  const url = new URL('@hudlit/files', project.url);
  if (file !== undefined) url.searchParams.set('path', file);
  const given = Object.entries({ origin: url.origin, ...headers }).filter(([, value]) => value);
  return new Promise((resolve, reject) => {
    const options = { method, headers: Object.fromEntries(given), agent: false };
    const answer = async (response) =>
      resolve({ status: response.statusCode, text: await textOf(response) });
    http.request(url, options, answer).on('error', reject).end(body);
  });
}

describe("the editor's server", { timeout: 120_000 }, () => {
  let project;
  const inProject = (name) => path.join(project.root, name);
  const replace = (file, old, body, headers) =>
    send(project, 'PUT', file, { body, 'if-match': versionOf(old), ...headers });
  const create = (file, body) => send(project, 'PUT', file, { body, 'if-none-match': '*' });

  async function assertMenuRefused(headers, status, reason) {
    const answer = await replace('ui/menu.html', SCENE, NEW_SCENE, headers);
    assert.deepEqual([answer.status, project.read('ui/menu.html')], [status, SCENE]);
    assert.match(answer.text, reason);
  }

  before(async () => {
    project = await serveProject({
      ...NOT_EDITABLE,
      'public/skin.json': SKIN,
      'ui/broken.json': '{ "styles": { "a": ',
      'ui/alone.html': `<!doctype html><title>Alone</title>${SCENE}`,
      'dist/menu.html': SCENE,
    });
  });
  beforeEach(() => project.write('ui/menu.html', SCENE));
  after(() => project?.close());

  it('lists scenes and skins, broken ones too, and nothing else', async () => {
    const { files } = JSON.parse((await send(project, 'GET')).text);
    assert.deepEqual(files.map(({ path, kind }) => `${kind} ${path}`).sort(), [
      'scene ui/alone.html',
      'scene ui/menu.html',
      'skin public/skin.json',
      'skin ui/broken.json',
    ]);
  });

  it('puts a whole new file in the place of the old, with its mode', async () => {
    fs.chmodSync(inProject('ui/menu.html'), 0o640);
    const [names, reader] = [
      fs.readdirSync(inProject('ui')),
      fs.openSync(inProject('ui/menu.html')),
    ];
    assert.equal((await replace('ui/menu.html', SCENE, NEW_SCENE)).status, 204);
    assert.deepEqual(
      [fs.readFileSync(reader, 'utf8'), project.read('ui/menu.html')],
      [SCENE, NEW_SCENE],
    );
    fs.closeSync(reader);
    assert.equal(fs.statSync(inProject('ui/menu.html')).mode & 0o777, 0o640);
    assert.deepEqual(fs.readdirSync(inProject('ui')), names);
  });

  it('makes a file and its folders, but never over another', async () => {
    assert.equal((await create('new/é ü/skin.json', SKIN)).status, 204);
    assert.equal((await create('new/é ü/skin.json', NEW_SKIN)).status, 412);
    assert.equal(project.read('new/é ü/skin.json'), SKIN);
  });

  it('refuses to overwrite a file that has changed, or without its version', async () => {
    await assertMenuRefused({ 'if-match': versionOf('other') }, 412, /changed on disk/);
    for (const version of [undefined, '*'])
      await assertMenuRefused({ 'if-match': version }, 428, /version/);
  });

  it('lets one of several writes from the same version through', async () => {
    const bodies = [1, 2, 3, 4].map((number) => NEW_SCENE + number);
    const answers = await Promise.all(bodies.map((body) => replace('ui/menu.html', SCENE, body)));
    const statuses = answers.map(({ status }) => status);
    assert.deepEqual(statuses.toSorted(), [204, 412, 412, 412]);
    assert.equal(project.read('ui/menu.html'), bodies[statuses.indexOf(204)]);
  });

  it('answers only its own origin', async () => {
    for (const origin of [undefined, 'null', 'http://localhost:1', 'https://example.test'])
      await assertMenuRefused({ origin }, 403, /own pages/);
    await assertMenuRefused({ 'sec-fetch-site': 'same-site' }, 403, /own pages/);
    const read = await send(project, 'GET', 'ui/menu.html', { origin: 'http://localhost:1' });
    assert.equal(read.status, 403);
  });

  it('answers only under a name of loopback', async () => {
    // Vite itself lets any numeric address through.
    await assertMenuRefused({ host: '192.0.2.1', origin: 'http://192.0.2.1' }, 403, /localhost/);
  });

  it('writes nothing while it listens beyond loopback', async (test) => {
    // It only says so, and stays on loopback.
    const address = test.mock.method(project.server.httpServer, 'address');
    for (const open of ['0.0.0.0', '::', '192.0.2.1']) {
      address.mock.mockImplementation(() => ({ address: open }));
      await assertMenuRefused({}, 403, /open to the network/);
    }
  });

  it('neither reads nor writes pages, code, other JSON, node_modules or dot files', async () => {
    const others = { ...NOT_EDITABLE, 'package.json': project.read('package.json') };
    for (const [name, text] of Object.entries(others)) {
      const written = await replace(name, text, name.endsWith('.json') ? NEW_SKIN : NEW_SCENE);
      const read = await send(project, 'GET', name);
      assert.deepEqual([written.status, read.status, project.read(name)], [403, 403, text], name);
    }
  });

  it('makes no file that is not a scene or a skin', async () => {
    const files = {
      'made.js': SCENE,
      'made.html': '<!doctype html><script></script>',
      'made.json': '{ "scripts": {} }',
      'ui/package.json': SKIN,
      'ui/Node_Modules/made.html': SCENE,
      '.made/made.html': SCENE,
    };
    for (const [name, body] of Object.entries(files))
      assert.deepEqual(
        [(await create(name, body)).status, fs.existsSync(inProject(name))],
        [403, false],
        name,
      );
  });

  it('stays inside the project, and follows no link', async () => {
    const outside = scratchFolder({ 'menu.html': SCENE });
    const target = path.join(outside, 'menu.html');
    fs.symlinkSync(outside, inProject('linked'), 'junction');
    fs.symlinkSync(target, inProject('link.html'));
    fs.symlinkSync(path.join(outside, 'made.html'), inProject('dangling.html'));
    const up = path.relative(project.root, target);
    for (const name of [
      up,
      `ui/../${up}`,
      up.replaceAll('/', '\\'),
      target,
      'linked/menu.html',
      'link.html',
      'ui/menu.html\0.html',
    ]) {
      assert.equal((await replace(name, SCENE, NEW_SCENE)).status, 403, name);
      assert.equal((await send(project, 'GET', name)).status, 403, name);
    }
    for (const name of ['linked/made.html', 'dangling.html'])
      assert.equal((await create(name, SCENE)).status, 403, name);
    assert.deepEqual(
      [fs.readdirSync(outside), fs.readFileSync(target, 'utf8')],
      [['menu.html'], SCENE],
    );
  });

  it('refuses a read-only file, a huge one, and other methods', async () => {
    await assertMenuRefused({ body: SCENE.padEnd(32 * 2 ** 20 + 1) }, 413, /32 MB/);
    for (const method of ['POST', 'DELETE'])
      assert.equal((await send(project, method, 'ui/menu.html')).status, 405);
    fs.chmodSync(inProject('ui/menu.html'), 0o444);
    await assertMenuRefused({}, 403, /read-only/);
    fs.chmodSync(inProject('ui/menu.html'), 0o644);
  });

  it('is not there with editor: false', async (test) => {
    const other = await serveProject({ 'menu.html': SCENE }, { plugin: { editor: false } });
    test.after(() => other.close());
    const headers = { body: NEW_SCENE, 'if-match': versionOf(SCENE) };
    const { status } = await send(other, 'PUT', 'menu.html', headers);
    assert.deepEqual([status, other.read('menu.html')], [404, SCENE]);
  });
});
