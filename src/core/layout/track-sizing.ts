import { spaceBefore, spaceBetween, stretches } from './alignment.js';
import { largest, sum } from './flow.js';
import { fitTracksToItems } from './track-content.js';
import { isFlexible, lengthOf, shareEvenly, type Track, type TrackItem } from './track.js';

/** The size of `1fr` at which `tracks` fill `room`. */
function fractionFor(tracks: readonly Track[], room: number, gap: number): number {
  let flexible = tracks.filter(isFlexible);
  for (;;) {
    const free = room - lengthOf(tracks, gap) + sum(flexible, (track) => track.size);
    const fraction =
      free /
      Math.max(
        1,
        sum(flexible, (track) => track.flex),
      );
    const growing = flexible.filter((track) => track.flex * fraction >= track.size);
    if (growing.length === flexible.length) return fraction;
    flexible = growing;
  }
}

/** The size of `1fr` at which every flexible track holds its children. */
function fractionForContent(
  tracks: readonly Track[],
  items: readonly TrackItem[],
  gap: number,
): number {
  return Math.max(
    largest(tracks.filter(isFlexible), (track) => track.size / Math.max(1, track.flex)),
    largest(items, (item) =>
      item.tracks.some(isFlexible) ? fractionFor(item.tracks, item.size('max'), gap) : 0,
    ),
  );
}

/**
 * "Track Sizing Algorithm" in CSS Grid, up to the stretching of `auto` tracks. `room` is 0 for the
 * grid's narrowest form, and `Infinity` for its widest or for a height that is not definite.
 */
export function sizeTracks(
  tracks: readonly Track[],
  items: readonly TrackItem[],
  room: number,
  gap: number,
): void {
  fitTracksToItems(items, gap);

  const free = room - lengthOf(tracks, gap);
  if (free <= 0) return;
  const limited = tracks.filter((track) => track.limit < Infinity);
  if (free === Infinity) {
    for (const track of limited) track.size = track.limit;
  } else {
    const shares = new Map<Track, number>();
    shareEvenly(free, limited, (track) => track.limit - track.size, shares);
    for (const [track, share] of shares) track.size += share;
  }

  const fraction =
    room === Infinity ? fractionForContent(tracks, items, gap) : fractionFor(tracks, room, gap);
  for (const track of tracks) track.size = Math.max(track.size, track.flex * fraction);
}

/** Gives each track its start in `room`, stretching `auto` tracks or spacing them all. */
export function alignTracks(
  tracks: readonly Track[],
  room: number,
  gap: number,
  alignment: string,
): void {
  const free = room - lengthOf(tracks, gap);
  if (stretches(alignment) && free > 0) {
    const elastic = tracks.filter((track) => track.max === 'auto');
    for (const track of elastic) track.size += free / elastic.length;
  }
  let position = spaceBefore(alignment, free, tracks.length);
  for (const track of tracks) {
    track.start = position;
    position += track.size + gap + spaceBetween(alignment, free, tracks.length);
  }
}
