/** The first index below `count` that passes a test which all later ones pass too; else `count`. */
export function firstWhere(count: number, test: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * The last index from `low` to `high` that passes a test which passes up to some index and fails
 * after it; `low - 1` if none does. The tests spread outward from `guess`, so a good guess needs
 * two, and no index far beyond the answer is tried.
 */
export function lastPassing(
  low: number,
  high: number,
  passes: (index: number) => boolean,
  guess = (low + high) >> 1,
): number {
  let passed = low - 1;
  let failed = high + 1;
  let index = guess;
  for (let step = 1; failed - passed > 1; step *= 2) {
    if (index <= passed || index >= failed) index = (passed + failed) >> 1;
    if (passes(index)) {
      passed = index;
      index += step;
    } else {
      failed = index;
      index -= step;
    }
  }
  return passed;
}

/** The index of the last of some ascending offsets that is at most `offset`, or -1. */
export function lastAtOrBefore(offsets: readonly number[], offset: number): number {
  return lastPassing(0, offsets.length - 1, (index) => offsets[index]! <= offset);
}
