// A short run of the monkey. `npm run soak` is the long one.
import { describe, it } from 'node:test';
import { RENDERERS, soak } from '../soak/soak.mjs';

describe('a monkey at the showcase', () => {
  for (const [index, renderer] of RENDERERS.entries()) {
    it(`breaks nothing and leaves nothing behind, on ${renderer}`, async () => {
      await soak({ renderer, seed: index + 1, steps: 1200 });
    });
  }
});
