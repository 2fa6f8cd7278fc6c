export interface Pilot {
  id: number;
  name: string;
}

const NAMES = ['Ada', 'Brin', 'Cole', 'Dara', 'Emil', 'Faye'];

export function withRecruit(pilots: Pilot[]): Pilot[] {
  const id = pilots.length;
  return [...pilots, { id, name: NAMES[id] ?? `Pilot ${id + 1}` }];
}

export const FIRST_PILOTS = withRecruit(withRecruit([]));
