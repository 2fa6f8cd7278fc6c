/** Picks one of `{name: weight}`, each as often as its weight says. */
export function pickWeighted(random, weights) {
  const entries = Object.entries(weights);
  const total = entries.reduce((sum, [, weight]) => sum + weight, 0);
  let left = random.between(0, total);
  return entries.find(([, weight]) => (left -= weight) < 0)[0];
}

export const wholeBetween = (random, low, high) => Math.floor(random.between(low, high + 1));
