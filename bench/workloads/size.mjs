import { SIZES } from '../../scripts/lib/sizes.mjs';

export const cases = SIZES.map(({ name, limit, measure }) => ({
  name: `size of ${name}`,
  figures: ['size'],
  targets: [{ figure: 'size', limit }],
  measure: async (peer) => (peer === 'hudlit' ? { size: await measure() } : undefined),
}));
