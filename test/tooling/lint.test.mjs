import assert from 'node:assert/strict';
import path from 'node:path';
import { before, describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { runTool } from '../../scripts/lib/run.mjs';
import { scratchProject } from '../support/scratch-project.mjs';

const DIRECTION = 'import-x/no-restricted-paths';
const VALUE = 'export const value = 1;';

function reexport(specifier, name = 'value') {
  return `export { ${name} } from '${specifier}';`;
}

/** Each file, with the rule that it breaks. */
const BROKEN = {
  'src/core/uses-browser.ts': [DIRECTION, reexport('../browser/value.js')],
  'src/core/uses-type.ts': [DIRECTION, "export type { value } from '../elements/value.js';"],
  'src/core/uses-lit.ts': ['no-restricted-imports', reexport('lit', 'html')],
  'src/browser/uses-elements.ts': [DIRECTION, reexport('../elements/value.js')],
  'src/elements/uses-addon.ts': [DIRECTION, "await import('../addons/value.js');"],
  'src/elements/uses-editor.ts': [DIRECTION, reexport('../editor/value.js')],
  'src/elements/uses-index.ts': [DIRECTION, reexport('../index.js')],
  'src/core/cycle.ts': [
    'import-x/no-cycle',
    "import { back } from './back.js'; export const forth = (): unknown => back;",
  ],
  'src/core/back.ts': [
    'import-x/no-cycle',
    "import { forth } from './cycle.js'; export const back = (): unknown => forth;",
  ],
  'src/core/any.ts': ['@typescript-eslint/no-explicit-any', 'export let value: any;'],
  'src/core/promise.ts': ['@typescript-eslint/no-floating-promises', 'Promise.resolve();'],
  'src/core/eval.ts': ['no-eval', "eval('1');"],
  'src/core/function.ts': ['no-new-func', "export const run = new Function('');"],
  'src/core/long.ts': ['max-lines', '// line\n'.repeat(351)],
  'src/core/wide.ts': ['max-len', `// ${'x'.repeat(158)}`],
  'src/browser/html.ts': ['no-restricted-properties', "document.body.innerHTML = '';"],
  'src/elements/style-map.ts': [
    'no-restricted-imports',
    reexport('lit/directives/style-map.js', 'styleMap'),
  ],
  'src/elements/template.ts': [
    'lit/no-duplicate-template-bindings',
    'import { html } from "lit"; export const view = html`<p id=${1} id=${2}></p>`;',
  ],
  'src/elements/element.ts': [
    'wc/no-constructor-attributes',
    'export class A extends HTMLElement { constructor() { super(); this.id = "a"; } }',
  ],
  'scripts/uses-page.mjs': ['no-undef', 'document.close();'],
  'test/unused.test.js': ['no-unused-vars', 'const unused = 1;'],
};

const ALLOWED = {
  'src/index.ts': reexport('./elements/value.js'),
  'src/core/value.ts': VALUE,
  'src/browser/value.ts': reexport('../core/value.js'),
  'src/elements/value.ts': reexport('../browser/value.js'),
  'src/addons/value.ts': reexport('../index.js'),
  'src/editor/value.ts': reexport('../addons/value.js'),
  'src/core/non-null.ts': 'export const first = (list: number[]): number => list[0]!;',
  'src/core/longest.ts': '// line\n'.repeat(350),
};

describe('the linter', () => {
  let rulesBrokenBy;

  before(async () => {
    const broken = Object.entries(BROKEN).map(([file, [, text]]) => [file, text]);
    const root = scratchProject({ ...ALLOWED, ...Object.fromEntries(broken) });
    const results = await new ESLint({ cwd: root }).lintFiles('.');
    rulesBrokenBy = (file) =>
      results
        .find(({ filePath }) => filePath === path.join(root, file))
        .messages.map(({ ruleId }) => ruleId);
  });

  for (const [file, [rule]] of Object.entries(BROKEN)) {
    it(`reports ${rule} in ${file}`, () => {
      assert.ok(rulesBrokenBy(file).includes(rule), `It reported: ${rulesBrokenBy(file)}`);
    });
  }

  for (const file of Object.keys(ALLOWED)) {
    it(`accepts ${file}`, () => assert.deepEqual(rulesBrokenBy(file), []));
  }
});

describe('the type check', () => {
  it('allows the DOM everywhere but in the core', () => {
    const cwd = scratchProject({ 'src/core/title.ts': 'export const title = document.title;' });
    runTool('tsc', ['--noEmit'], { cwd });
    assert.throws(() => runTool('tsc', ['--project', 'src/core'], { cwd, stdio: 'ignore' }));
  });
});
