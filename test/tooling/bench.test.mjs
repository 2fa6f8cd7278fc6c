import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Results } from '../../bench/lib/results.mjs';

describe("the benchmark's verdicts", () => {
  const results = new Results();
  for (const [caseName, peer, kind, times] of [
    ['small', 'hudlit', 'Hudlit', [100, 9, 10]],
    ['small', 'slow', 'canvas', [50]],
    ['small', 'fast', 'canvas', [10, 30]],
    ['large', 'hudlit', 'Hudlit', [130]],
  ]) {
    for (const main of times) results.add(caseName, peer, { kind, figures: { main } });
  }
  const judge = (caseName, target) => results.judge(caseName, { figure: 'main', ...target });

  it('hold the median to a plain limit', () => {
    assert.deepEqual(judge('small', { limit: 10 }), { value: 10, verdict: 'met' });
  });

  it('compare with the best peer of a kind', () => {
    const target = { limit: 0.4, peers: 'canvas' };
    assert.deepEqual(judge('small', target), { value: 0.5, verdict: 'missed' });
  });

  it('compare with another case', () => {
    const target = { limit: 12, case: 'small' };
    assert.deepEqual(judge('large', target), { value: 13, verdict: 'missed' });
  });

  it('do not call a target met when its peer did not run', () => {
    assert.deepEqual(judge('large', { limit: 1, peers: 'canvas' }), { verdict: 'not measured' });
  });
});
