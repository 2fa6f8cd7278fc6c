/** The places that an item can take in the room it is given. */
export const POSITIONS = [
  'normal',
  'stretch',
  'start',
  'center',
  'end',
  'flex-start',
  'flex-end',
  'safe center',
  'safe end',
] as const;

export const DISTRIBUTIONS = [
  ...POSITIONS,
  'space-between',
  'space-around',
  'space-evenly',
] as const;

export type Position = (typeof POSITIONS)[number];
export type Distribution = (typeof DISTRIBUTIONS)[number];

export function stretches(alignment: string): boolean {
  return alignment === 'normal' || alignment === 'stretch';
}

/**
 * How much of the `free` room goes before the first of `count` things. It is measured along the flow,
 * which `isReversed` says runs from `end` to `start`.
 */
export function spaceBefore(
  alignment: string,
  free: number,
  count = 1,
  isReversed = false,
): number {
  const isSafe = /^safe|around|evenly/.test(alignment);
  if (alignment === 'start' || (isSafe && free < 0)) return isReversed ? free : 0;
  if (alignment === 'flex-end') return free;
  if (alignment.endsWith('end')) return isReversed ? 0 : free;
  if (alignment.endsWith('center')) return free / 2;
  if (alignment === 'space-around') return free / count / 2;
  return alignment === 'space-evenly' ? free / (count + 1) : 0;
}

/** How much of the `free` room goes between each two of `count` things. */
export function spaceBetween(alignment: string, free: number, count: number): number {
  if (free <= 0 || count < 2) return 0;
  if (alignment === 'space-between') return free / (count - 1);
  if (alignment === 'space-around') return free / count;
  return alignment === 'space-evenly' ? free / (count + 1) : 0;
}
