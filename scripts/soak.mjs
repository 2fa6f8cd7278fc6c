// npm run soak -- [--renderer canvas|webgl|worker] [--seed 1] [--steps 100000]
import { parseArgs } from 'node:util';
import { RENDERERS, soak } from '../test/soak/soak.mjs';
import { main } from './lib/run.mjs';

function readCount(name, text) {
  if (!/^[1-9]\d*$/.test(text))
    throw new Error(`--${name} takes a whole number above 0, not "${text}".`);
  return Number(text);
}

await main(async () => {
  const { values } = parseArgs({
    options: {
      renderer: { type: 'string', multiple: true, default: RENDERERS },
      seed: { type: 'string', default: '1' },
      steps: { type: 'string', default: '100000' },
    },
  });
  const seed = readCount('seed', values.seed);
  const steps = readCount('steps', values.steps);
  const unknown = values.renderer.find((name) => !RENDERERS.includes(name));
  if (unknown) throw new Error(`--renderer takes ${RENDERERS.join(', ')}, not "${unknown}".`);

  for (const renderer of values.renderer) {
    console.log(`Soaking ${renderer} for ${steps} steps, with seed ${seed}`);
    const start = performance.now();
    const { baseline, end, tally } = await soak({ renderer, seed, steps });
    const counts = Object.entries(tally).map(([name, count]) => `${name}: ${count}`);
    console.log(counts.sort().join(', '));
    console.table({ baseline, end });
    console.log(`Passed in ${Math.round((performance.now() - start) / 1000)} s\n`);
  }
});
