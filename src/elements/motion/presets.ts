import { EMPTY_SCORE, type Score } from '../../core/animation/clip.js';
import { isEasing } from '../../core/animation/easing.js';
import {
  type PartialTiming,
  readTiming,
  type Timing,
  toTime,
} from '../../core/animation/timing.js';
import { Track } from '../../core/animation/track.js';
import { expected } from '../../core/errors.js';
import { splitWords } from '../../core/support/basics.js';
import { memoize } from '../../core/support/bounded-cache.js';
import { mixLengths, parseLength } from '../../core/values/length.js';
import { pairType } from '../../core/values/types.js';
import type { ElementCore } from '../base/element-core.js';
import { PropertyChannel } from './property-channel.js';

/** By property, the offsets from rest: where it comes from, then where it goes to. */
type Offsets = Readonly<Record<string, readonly [unknown, unknown]>>;

function slide(property: string, sign: number): (distance?: string) => Offsets {
  return (distance = '100%') => {
    const times = (factor: number): unknown => mixLengths(0, parseLength(distance), factor);
    return { [property]: [times(-sign), times(sign)] };
  };
}

const PRESETS = new Map<string, (amount?: string) => Offsets>([
  ['fade', () => ({ opacity: [0, 0] })],
  [
    'scale',
    (factor = '0.85') => ({
      opacity: [0, 0],
      scale: [pairType.parse(factor), pairType.parse(factor)],
    }),
  ],
  ['slide', slide('translateX', -1)],
  ['slide-left', slide('translateX', -1)],
  ['slide-right', slide('translateX', 1)],
  ['slide-up', slide('translateY', -1)],
  ['slide-down', slide('translateY', 1)],
]);

export const PRESET_NAMES = [...PRESETS.keys()];

/** What `enter` or `exit` asks for. */
export interface Effect {
  /** Absent for presets. */
  readonly clipId: string | undefined;
  readonly offsets: Offsets;
  readonly timing: PartialTiming;
  /** If present, the children play it instead, this many milliseconds apart. */
  readonly stagger: number | undefined;
  readonly isReversed: boolean;
}

/** Reads `fade slide-up(24) 300 ease-out stagger(50)`, or `my-clip reverse`. */
export const parseEffect = memoize((text): Effect => {
  let clipId: string | undefined;
  let stagger: number | undefined;
  let isReversed = false;
  const offsets = {};
  const timing: string[] = [];
  for (const [index, word] of splitWords(text).entries()) {
    const [, name = '', amount] = /^([^(]*)(?:\((.+)\))?$/s.exec(word.toLowerCase()) ?? [];
    const preset = PRESETS.get(name);
    if (preset && !clipId) {
      Object.assign(offsets, preset(amount?.trim()));
    } else if (index === 0) {
      clipId = word;
    } else if (name === 'stagger') {
      stagger = toTime(amount ?? '') ?? -1;
      if (stagger < 0) throw expected('the time between children, such as "stagger(50)"');
    } else if (word.toLowerCase() === 'reverse') {
      isReversed = true;
    } else if (toTime(word) !== undefined || (!clipId && isEasing(word))) {
      timing.push(word);
    } else {
      const others = clipId ? 'a duration' : 'another preset, a duration, an easing';
      throw expected(`${others}, a delay, "reverse" or "stagger(50)" in place of "${word}"`);
    }
  }
  return { clipId, offsets, timing: readTiming(timing), stagger, isReversed };
});

/** The presets of an effect, for one widget. Reversed, a slide goes the other way. */
export function presetScore(
  core: ElementCore,
  { offsets, isReversed }: Effect,
  { duration, easing }: Timing,
  isExit: boolean,
): Score<PropertyChannel> {
  const tracks = Object.entries(offsets).map(([property, ends]) => {
    const away = ends[isExit === isReversed ? 0 : 1];
    const keys = [
      { at: 0, value: isExit ? undefined : away, isOffset: true, easing },
      { at: duration, value: isExit ? away : undefined, isOffset: true, easing },
    ];
    return new Track(PropertyChannel.of(core, property), keys, true);
  });
  return { ...EMPTY_SCORE, tracks, duration };
}
