import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { scratchFolder } from '../../scripts/lib/scratch.mjs';

const FIXTURES = 'test/tooling/fixtures';

function outcomeOf(command, lineCount = 1) {
  const { status, stdout } = spawnSync(command, { cwd: ROOT, shell: true, encoding: 'utf8' });
  return { status, ending: stdout.trim().split('\n').slice(-lineCount).join('\n') };
}

describe('npm test', () => {
  it('counts a failed test and a file that cannot load, and fails', () => {
    const outcome = outcomeOf(`npm test -- ${FIXTURES}/mixed.js ${FIXTURES}/unloadable.js`);
    assert.deepEqual(outcome, { status: 1, ending: '1 passed, 2 failed' });
  });

  it('counts skipped tests by the capability that they lack', () => {
    const outcome = outcomeOf(`npm test -- ${FIXTURES}/lacking.js`, 2);
    assert.deepEqual(outcome, { status: 0, ending: '4 skipped: needs wings\n1 passed, 0 failed' });
  });
});

describe('npm run test:samples', () => {
  it('serves and lists the folder that it is given', () => {
    const folder = scratchFolder({ 'pages/one.html': '<p>as written' });
    const outcome = outcomeOf(`npm run test:samples -- "${folder}" ${FIXTURES}/samples.js`);
    assert.deepEqual(outcome, { status: 0, ending: '1 passed, 0 failed' });
  });
});
