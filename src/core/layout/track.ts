import { resolveSize } from '../values/length.js';
import { gapsBetween, sum } from './flow.js';
import type { Whole } from './sizing.js';
import { type Breadth, type ContentBreadth, isLength, type TrackSize } from './track-list.js';

/** A row or a column while it is being sized. */
export interface Track {
  readonly min: number | ContentBreadth;
  readonly max: number | ContentBreadth | 'fr';
  readonly flex: number;
  /** The argument of `fit-content()`, or `Infinity`. */
  readonly cap: number;
  /** CSS's base size, which ends as the track's size. */
  size: number;
  /** CSS's growth limit. */
  limit: number;
  /** Whether the limit was infinite until the present step, and so still gives way. */
  isGrowable: boolean;
  start: number;
}

/** A child as the sizing of one axis sees it. Its sizes include its margins. */
export interface TrackItem {
  readonly tracks: readonly Track[];
  /** `least` is the smallest that the child may be made. */
  size(kind: 'least' | 'min' | 'max'): number;
}

/** A percentage of something unknown acts as `auto`. */
function resolveBreadth(breadth: Breadth, whole: Whole): number | ContentBreadth {
  return isLength(breadth) ? (resolveSize(breadth, whole) ?? 'auto') : breadth;
}

export function createTrack(trackSize: TrackSize, whole: Whole): Track {
  const min = resolveBreadth(trackSize.min, whole);
  const max = trackSize.max === 'fr' ? 'fr' : resolveBreadth(trackSize.max, whole);
  const size = typeof min === 'number' ? min : 0;
  return {
    min,
    max,
    flex: trackSize.flex ?? 0,
    cap: resolveSize(trackSize.cap ?? 'auto', whole) ?? Infinity,
    size,
    limit: typeof max === 'number' ? Math.max(size, max) : Infinity,
    isGrowable: false,
    start: 0,
  };
}

export function isFlexible(track: Track): boolean {
  return track.max === 'fr';
}

export function lengthOf(tracks: readonly Track[], gap: number): number {
  return sum(tracks, (track) => track.size) + gapsBetween(tracks, gap);
}

/**
 * Shares `amount` evenly, giving no track more than its `room`. Adds each share to `shares`, and
 * returns what is left over.
 */
export function shareEvenly(
  amount: number,
  tracks: readonly Track[],
  room: (track: Track) => number,
  shares: Map<Track, number>,
): number {
  const tightestFirst = tracks
    .map((track) => ({ track, room: Math.max(0, room(track)) }))
    .sort((a, b) => a.room - b.room || 0);
  for (const [index, { track, room }] of tightestFirst.entries()) {
    const share = Math.min(room, amount / (tracks.length - index));
    shares.set(track, (shares.get(track) ?? 0) + share);
    amount -= share;
  }
  return amount;
}
