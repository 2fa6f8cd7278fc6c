import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ensureBrowser, findBrowser } from '../../scripts/lib/index.mjs';

describe('findBrowser', () => {
  function find(files, env, platform = 'linux') {
    const exists = (file) => files.includes(file);
    return findBrowser({ env, platform, exists, downloaded: () => '/downloads/chrome' });
  }

  it('prefers CHROME_PATH, then PATH, then a download', () => {
    const files = ['/mine', '/bin/chromium', '/downloads/chrome'];
    assert.equal(find(files, { CHROME_PATH: '/mine', PATH: '/bin' }), '/mine');
    assert.equal(find(files, { PATH: '/sbin:/bin' }), '/bin/chromium');
    assert.equal(find(files, {}), '/downloads/chrome');
    assert.equal(find([], {}), undefined);
  });

  it('knows where macOS and Windows keep browsers', () => {
    const mac = '/Applications/Chromium.app/Contents/MacOS/Chromium';
    const windows = 'C:\\Apps\\Microsoft\\Edge\\Application\\msedge.exe';
    assert.equal(find([mac], {}, 'darwin'), mac);
    assert.equal(find([windows], { PROGRAMFILES: 'C:\\Apps' }, 'win32'), windows);
  });

  it('refuses a CHROME_PATH that names nothing', () => {
    assert.throws(() => find([], { CHROME_PATH: '/gone' }), /CHROME_PATH is \/gone/);
  });
});

describe('ensureBrowser', () => {
  /** The installers that ran on a machine where only those in `working` succeed. */
  function installersRun(working, machine) {
    const ran = new Set();
    ensureBrowser({
      find: () => working.find((installer) => ran.has(installer)),
      execute(program) {
        const installer = program === 'apt-get' ? 'apt' : 'download';
        ran.add(installer);
        if (!working.includes(installer)) throw new Error('No network.');
      },
      log() {},
      isRoot: true,
      isDebian: true,
      ...machine,
    });
    return [...ran];
  }

  it('installs nothing beside a browser', () => {
    assert.deepEqual(installersRun([], { find: () => '/bin/chromium' }), []);
  });

  it('uses apt as root on Debian, and downloads otherwise', () => {
    const both = ['apt', 'download'];
    assert.deepEqual(installersRun(both), ['apt']);
    assert.deepEqual(installersRun(both, { isRoot: false }), ['download']);
    assert.deepEqual(installersRun(both, { isDebian: false }), ['download']);
    assert.deepEqual(installersRun(['download']), both);
  });

  it('gives the command to run when nothing works', () => {
    assert.throws(() => installersRun([]), /sudo apt-get install -y chromium/);
    assert.throws(() => installersRun([], { isDebian: false }), /npx playwright-core install/);
  });
});
