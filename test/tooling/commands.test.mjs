import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { scratchFolder } from '../../scripts/lib/scratch.mjs';

const FIXTURES = 'test/tooling/fixtures';

function outcomeOf(command) {
  const { status, stdout } = spawnSync(command, { cwd: ROOT, shell: true, encoding: 'utf8' });
  return { status, lastLine: stdout.trim().split('\n').at(-1) };
}

describe('npm test', () => {
  it('counts a failed test and a file that cannot load, and fails', () => {
    const outcome = outcomeOf(`npm test -- ${FIXTURES}/mixed.js ${FIXTURES}/unloadable.js`);
    assert.deepEqual(outcome, { status: 1, lastLine: '1 passed, 2 failed' });
  });
});

describe('npm run test:samples', () => {
  it('serves and lists the folder that it is given', () => {
    const folder = scratchFolder({ 'pages/one.html': '<p>as written' });
    const outcome = outcomeOf(`npm run test:samples -- "${folder}" ${FIXTURES}/samples.js`);
    assert.deepEqual(outcome, { status: 0, lastLine: '1 passed, 0 failed' });
  });
});
