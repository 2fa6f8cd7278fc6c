import { main } from '../lib/run.mjs';
import { SIZES } from '../lib/sizes.mjs';

await main(async () => {
  for (const { name, limit, measure } of SIZES) {
    const size = await measure();
    const fits = size <= limit;
    console.log(`${name}: ${size.toFixed(1)} kB, ${fits ? 'within' : 'OVER'} its ${limit} kB`);
    if (!fits) process.exitCode = 1;
  }
});
