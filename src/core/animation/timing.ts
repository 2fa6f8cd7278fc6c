import { expected } from '../errors.js';
import { toNumber } from '../values/number.js';
import { type Easing, parseEasing } from './easing.js';

export const DEFAULT_DURATION = 200;

/** Sums of frames' lengths miss by far less than this, and must not cost an animation a frame more. */
export const TIME_SLACK = 1e-6;

export interface Timing {
  readonly duration: number;
  readonly easing: Easing;
  readonly delay: number;
}

export type PartialTiming = { readonly [Name in keyof Timing]?: Timing[Name] | undefined };

/** Milliseconds from `300`, `300ms` or `0.3s`. */
export function toTime(word: string): number | undefined {
  const [, digits, unit] = /^(.*?)(ms|s)?$/is.exec(word.toLowerCase())!;
  const time = toNumber(digits);
  return time !== undefined && unit === 's' ? time * 1000 : time;
}

/** Reads a duration, an easing and a delay, each optional. Of two times the first is the duration. */
export function readTiming(words: readonly string[]): PartialTiming {
  const times = words.map(toTime).filter((time) => time !== undefined);
  const easings = words.filter((word) => toTime(word) === undefined).map(parseEasing);
  if (times.length > 2 || easings.length > 1 || times.some((time) => time < 0)) {
    throw expected('a duration of 0 or more, an easing and a delay, such as "400 ease-out 100"');
  }
  return { duration: times[0], easing: easings[0], delay: times[1] };
}

export function completeTiming(timing: PartialTiming, defaultEasing = 'linear'): Timing {
  const { easing = parseEasing(defaultEasing), delay = 0 } = timing;
  return {
    duration: timing.duration ?? easing.spring?.duration ?? DEFAULT_DURATION,
    easing,
    delay,
  };
}
