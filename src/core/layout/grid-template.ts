import { clamp } from '../support/basics.js';
import { EPSILON } from './content-size.js';
import type { Room } from './flow-arranger.js';
import { sum } from './flow.js';
import { MOST_TRACKS } from './grid-line.js';
import type { GridPlacement } from './grid-placement.js';
import type { Axis } from './sizing.js';
import { AUTO_TRACK, parseTracks, type TrackList, type TrackSize } from './track-list.js';
import { createTrack } from './track.js';

/** The explicit tracks of an axis. */
export interface Template {
  readonly tracks: readonly TrackSize[];
  /** Whether a track goes away when no child is in it. */
  collapses(index: number): boolean;
}

/** Repeats `auto-fill` as often as fits in `range.max`, or else as often as reaches `range.min`. */
export function expandTemplate({ tracks, fill }: TrackList, range: Room, gap: number): Template {
  if (!fill) return { tracks, collapses: () => false };

  const isBounded = range.max < Infinity;
  const room = isBounded ? range.max : range.min;
  const nominal = (trackSize: TrackSize): number => {
    const { size, limit } = createTrack(trackSize, room);
    return limit < Infinity ? limit : size;
  };
  const others = sum(tracks, nominal) + gap * (tracks.length - 1);
  const step = sum(fill.tracks, (track) => Math.max(1, nominal(track)) + gap);
  const exact = (room - others) / step;
  const wanted = isBounded ? Math.floor(exact + EPSILON) : Math.ceil(exact - EPSILON);
  const times = clamp(wanted, 1, Math.floor(MOST_TRACKS / fill.tracks.length));

  const repeated = Array.from({ length: times }, () => fill.tracks).flat();
  return {
    tracks: [...tracks.slice(0, fill.index), ...repeated, ...tracks.slice(fill.index)],
    collapses: (index) =>
      fill.collapses && index >= fill.index && index < fill.index + repeated.length,
  };
}

/** The size of every track of an axis, explicit or not; `undefined` for one that has collapsed. */
export function listTracks(
  template: Template,
  autoTracks: string | undefined,
  { items, leading, counts }: GridPlacement,
  axis: Axis,
): (TrackSize | undefined)[] {
  const isUsed = new Uint8Array(counts[axis]!);
  for (const { spans } of items) {
    isUsed.fill(1, spans[axis].start, spans[axis].start + spans[axis].count);
  }
  const pattern = autoTracks ? parseTracks(autoTracks) : [AUTO_TRACK];
  return Array.from(isUsed, (used, position) => {
    const index = position - leading[axis]!;
    if (!used && template.collapses(index)) return undefined;
    const implicit = index < 0 ? index : index - template.tracks.length;
    return template.tracks[index] ?? pattern.at(implicit % pattern.length);
  });
}
