import assert from 'node:assert/strict';
import path from 'node:path';
import { describe, it } from 'node:test';
import { readDeclarations } from '../../scripts/api/declarations.mjs';
import { compareReports } from '../../scripts/api/report.mjs';
import { scratchFolder } from '../../scripts/lib/scratch.mjs';

function declarationsOf(files) {
  const folder = scratchFolder(files);
  return readDeclarations(folder, { game: path.join(folder, 'index.d.ts') });
}

describe('the API report', () => {
  const api = declarationsOf({
    'index.d.ts': `export { Orb } from './orb.js'; export type { Shape } from './orb.js';`,
    'orb.d.ts': `
      type Mode = 'full' | 'empty';
      export interface Unused { a: 1 }
      export declare class Shape { protected paint(): void; size: number | string; }
      /** An orb. */
      export declare class Orb extends Shape {
        #private;
        private secret;
        mode: Mode;
        size: number;
        protected paint(): void;
      }
      declare global { interface HTMLElementTagNameMap { 'mana-orb': Orb } }`,
  });

  it('tells an exported value from an exported type', () => {
    assert.deepEqual(api.exports, ['game', 'game: Orb', 'game: type Shape']);
  });

  it('gives each member a line, except those that are private or only override', () => {
    assert.deepEqual(api.exported, [
      'class Orb extends Shape',
      'Orb: mode: Mode',
      'Orb: size: number',
      'class Shape',
      'Shape: protected paint(): void',
      'Shape: size: number | string',
    ]);
  });

  it('follows the types that exports name, and no others', () => {
    assert.deepEqual(api.unexported, ['type Mode = one of', "Mode: 'empty'", "Mode: 'full'"]);
    assert.deepEqual(api.globals, ["HTMLElementTagNameMap: 'mana-orb': Orb"]);
  });

  it('refuses an export whose declaration was stripped', () => {
    const files = { 'index.d.ts': `export { Orb } from './orb.js';`, 'orb.d.ts': 'export {};' };
    assert.throws(() => declarationsOf(files), /but lack it/);
  });

  it('tells what has gone from what is new', () => {
    assert.deepEqual(compareReports('a\r\nb\r\nc', 'c\na\nd'), { gone: ['b'], added: ['d'] });
  });
});
