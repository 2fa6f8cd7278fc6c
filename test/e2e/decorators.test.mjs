/* global plain, written, early */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  watchProblems,
} from '../../scripts/lib/index.mjs';

const SOURCE = `
  const { hudProperty, HudWidget } = Hudlit;
  class Bar extends HudWidget {
    @hudProperty({ type: Number, affects: 'layout' }) accessor span = 30;
    @hudProperty({ type: Number, affects: 'layout' }) depth = 4;
    #changes = [];
    propertyChanged(name, previous) {
      super.propertyChanged(name, previous);
      this.#changes.push(name);
    }
    measure() {
      return { width: this.span, height: this.depth };
    }
  }
  customElements.define('my-bar', Bar);`;

const PAGE = `<script src="hudlit.min.js"></script>
  <hud-stage><hud-scene>
    <my-bar id="plain"></my-bar><my-bar id="written" span="50" depth="9"></my-bar><my-bar id="early"></my-bar>
  </hud-scene></hud-stage>
  <script>early.span = 70</script><script src="bar.js"></script>`;

const COMPILERS = {
  TypeScript: () => ts.transpile(SOURCE, { target: ts.ScriptTarget.ES2022 }),
  esbuild: () => transformSync(SOURCE, { loader: 'ts', target: 'es2022' }).code,
};

describe('hudProperty as a standard decorator', () => {
  let browser;
  before(async () => (browser = await launchPlaywright()));
  after(() => browser.close());

  for (const [name, compile] of Object.entries(COMPILERS)) {
    it(`declares accessors and fields, as ${name} compiles them`, async () => {
      const folder = scratchFolder({
        'index.html': PAGE,
        'bar.js': compile(),
        'hudlit.min.js': readFileSync(fromRoot('dist/hudlit.min.js'), 'utf8'),
      });
      const page = await browser.newPage();
      const problems = await watchProblems(page);
      await page.goto(pathToFileURL(path.join(folder, 'index.html')).href);
      const sizes = await page.evaluate(async () => {
        const sizeOf = ({ bounds }) => `${bounds.width}x${bounds.height}`;
        const made = Object.assign(document.createElement('my-bar'), { span: '15' });
        plain.after(made);
        const first = [plain, written, early, made].map(sizeOf);
        written.removeAttribute('span');
        await document.querySelector('hud-stage').settled;
        return [...first, sizeOf(written)];
      });
      assert.deepEqual(sizes, ['30x4', '50x9', '70x4', '15x4', '30x9']);
      assert.deepEqual(problems, []);
    });
  }
});
