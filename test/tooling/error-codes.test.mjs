import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { fromRoot } from '../../scripts/lib/paths.mjs';

const namesIn = (file, pattern) =>
  [...readFileSync(fromRoot(file), 'utf8').matchAll(pattern)].map(([, name]) => name).sort();

it('the manual lists every error code, and no other', () => {
  const declared = namesIn('src/core/errors.ts', /^ {2}\| '([a-z-]+)'/gm);
  assert.ok(declared.includes('invalid-value'));
  assert.deepEqual(namesIn('docs/errors.md', /^\| `([a-z-]+)`/gm), declared);
});
