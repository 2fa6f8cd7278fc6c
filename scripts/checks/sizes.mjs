// Prints each size of the built package beside its target, and fails if one is past its ceiling.
import { main } from '../lib/run.mjs';
import { judgeSize } from '../lib/size-ceilings.mjs';
import { SIZES } from '../lib/sizes.mjs';

await main(async () => {
  let hasGrown = false;
  for (const { name, limit, measure } of SIZES) {
    const { line, isPastCeiling } = judgeSize(name, await measure(), limit);
    console.log(line);
    hasGrown ||= isPastCeiling;
  }
  if (hasGrown) {
    throw new Error(
      'Load the new code on first use, or raise the ceiling in scripts/lib/size-ceilings.mjs.',
    );
  }
});
