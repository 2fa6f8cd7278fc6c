export const NAMES = ['Ada', 'Brin', 'Cato', 'Dara', 'Eiko', 'Femi', 'Gus'];

/** Items that are made when a row asks for them. */
export function pilots(length) {
  const at = (index) => ({
    rank: index + 1,
    name: NAMES[index % NAMES.length],
    score: (length - index) * 25,
    accuracy: (40 + ((index * 37) % 60)) / 100,
  });
  return { length, at };
}
