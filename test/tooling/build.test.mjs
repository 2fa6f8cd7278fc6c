import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { before, describe, it } from 'node:test';
import { createContext, runInContext } from 'node:vm';
import { build } from 'esbuild';
import { buildPackage } from '../../scripts/build/build-package.mjs';
import { moduleEntries } from '../../scripts/build/entries.mjs';
import { minifyCssTemplates } from '../../scripts/build/minify-css-plugin.mjs';
import { classicScriptOptions } from '../../scripts/build/options.mjs';
import { listFiles } from '../../scripts/lib/files.mjs';
import { scratchProject } from '../support/scratch-project.mjs';

const SOURCES = {
  'src/index.ts': `
    import './elements/dial/define.js';
    export const pattern = /^[×😀]\\\\×$/u;
    export { default as easing } from 'bezier-easing';
    export { tags } from './elements/dial/hud-dial.js';`,
  'src/elements/dial/hud-dial.ts': 'export const tags: string[] = [];',
  'src/elements/dial/define.ts': "import { tags } from './hud-dial.js'; tags.push('dial');",
  'src/addons/extra/index.ts': "import { tags } from '../../index.js'; tags.push('extra');",
  'src/addons/extra/script.ts': "import './index.js';",
  'src/addons/testing/index.ts': 'export const unpublished = true;',
  'src/addons/testing/public/index.ts': 'export const published = true;',
  'dist/stale.js': '',
};

describe('the build', () => {
  const root = scratchProject(SOURCES);
  const read = (file) => readFileSync(path.join(root, 'dist', file), 'utf8');

  before(() => buildPackage(root));

  it('writes a module and a declaration for each published source, and nothing stale', () => {
    const modules = ['addons/extra/index', 'addons/extra/script', 'index'];
    modules.push('addons/testing/public/index', 'elements/dial/define', 'elements/dial/hud-dial');
    const expected = modules.flatMap((name) => [`${name}.d.ts`, `${name}.js`]);
    expected.push('THIRD-PARTY-LICENSES.txt', 'hudlit.min.js', 'hudlit-extra.min.js');
    assert.deepEqual(listFiles(path.join(root, 'dist')), expected.sort());
  });

  it('finds an entry for each tag and each published add-on', () => {
    assert.deepEqual(moduleEntries(root), {
      '.': './dist/index.js',
      './dial': './dist/elements/dial/define.js',
      './extra': './dist/addons/extra/index.js',
      './testing': './dist/addons/testing/public/index.js',
    });
  });

  it("gives an add-on's classic script the runtime of hudlit.min.js", () => {
    const page = createContext();
    runInContext(read('hudlit.min.js'), page);
    runInContext(read('hudlit-extra.min.js'), page);
    assert.deepEqual([...page.Hudlit.tags], ['dial', 'extra']);
  });

  it('writes classic scripts that mean the same in any encoding', () => {
    const page = createContext();
    runInContext(readFileSync(path.join(root, 'dist/hudlit.min.js'), 'latin1'), page);
    assert.ok(page.Hudlit.pattern.test('😀\\×'));
  });

  it('ships the licences of what it bundles', () => {
    assert.match(read('THIRD-PARTY-LICENSES.txt'), /bezier-easing[^]+Permission is hereby/);
  });
});

describe('a module that loads on first use, in hudlit.min.js', () => {
  const root = scratchProject({
    'src/index.ts': `
      export { Base } from './base.js';
      export const loadFirst = () => import('./derived.js');`,
    'src/base.ts': `
      export const early = import('./derived.js');
      export class Base {}`,
    'src/derived.ts': `
      import { Base } from './base.js';
      export { early } from './base.js';
      export class Derived extends Base {}
      export const loadSecond = () => import('./second.js');`,
    'src/second.ts': "export default 'second';",
  });
  const page = createContext();
  let script;

  before(async () => {
    await build(classicScriptOptions(root)[0]);
    script = readFileSync(path.join(root, 'dist/hudlit.min.js'), 'utf8');
    runInContext(script, page);
  });

  it('can extend a class of the module that asks for it, however early it is asked for', async () => {
    const { Derived, early } = await page.Hudlit.loadFirst();
    assert.ok(new Derived() instanceof page.Hudlit.Base);
    assert.equal((await early).Derived, Derived);
  });

  it('can load another', async () => {
    const { loadSecond } = await page.Hudlit.loadFirst();
    assert.equal((await loadSecond()).default, 'second');
  });

  it('leaves the script strict, and asks for no file', () => {
    assert.match(script, /^\/\*.*\*\/\s*"use strict"/);
    assert.doesNotMatch(script, /import\(/);
  });
});

describe('a classic script is refused', () => {
  function buildScripts(changes) {
    const scripts = classicScriptOptions(scratchProject({ ...SOURCES, ...changes }));
    return Promise.all(scripts.map((options) => build({ ...options, logLevel: 'silent' })));
  }

  it('when an add-on would carry its own copy of a tag', async () => {
    const changes = { 'src/addons/extra/script.ts': "import '../../elements/dial/define.js';" };
    await assert.rejects(buildScripts(changes), /imports elements from src\/index\.js/);
  });

  it('when bundlers would drop an import that is made for its effect', async () => {
    const changes = { 'src/index.ts': "import './elements/dial/hud-dial.js';" };
    await assert.rejects(buildScripts(changes), /marked as having no side effects/);
  });
});

describe('minifyCssTemplates', () => {
  it('minifies each css template', () => {
    const source = 'f(css`\n:host {\n  top: 0px; /* why */\n}`, css`a  b { color: red; }`);';
    assert.equal(minifyCssTemplates(source), 'f(css`:host{top:0}`, css`a b{color:red}`);');
  });

  for (const source of [
    'css`a { top: ${top}px; }`',
    'css`a::after { content: "\\\\201C"; }`',
    'css`top: 0; left: 0`',
    'html`a { top: 0; }`',
    '// css`a { top: 0; }`',
  ]) {
    it(`leaves ${source} alone`, () => assert.equal(minifyCssTemplates(source), source));
  }
});
