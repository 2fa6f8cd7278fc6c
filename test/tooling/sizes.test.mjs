import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { CEILINGS, judgeSize } from '../../scripts/lib/size-ceilings.mjs';

describe('the size check', () => {
  const ceiling = CEILINGS.menu;

  it('says that a target is met', () => {
    const { line, isPastCeiling } = judgeSize('menu', 10, 10);
    assert.equal(line, `menu is 10.0 kB; target 10 kB: met; ceiling ${ceiling} kB: held`);
    assert.equal(isPastCeiling, false);
  });

  it('says that a target is missed, and passes up to the ceiling', () => {
    const { line, isPastCeiling } = judgeSize('menu', ceiling, 10);
    assert.match(line, /target 10 kB: missed; .*held$/);
    assert.equal(isPastCeiling, false);
  });

  it('fails a byte past the ceiling', () => {
    const { line, isPastCeiling } = judgeSize('menu', ceiling + 0.001, 10);
    assert.match(line, /exceeded$/);
    assert.equal(isPastCeiling, true);
  });

  it('refuses a size that has no ceiling', () => {
    assert.throws(() => judgeSize('editor', 1, 10), /"editor" has no ceiling/);
  });
});
