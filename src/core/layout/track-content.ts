import { EPSILON } from './content-size.js';
import { gapsBetween, sum } from './flow.js';
import { isFlexible, shareEvenly, type Track, type TrackItem } from './track.js';

/** One round of making tracks fit the children in them. */
interface Step {
  readonly kind: Parameters<TrackItem['size']>[0];
  readonly grows: 'size' | 'limit';
  readonly applies: (track: Track) => boolean;
  /** Whether a track may go past its limit once all have reached theirs. */
  readonly overflows: (track: Track) => boolean;
}

function hasContentMax({ max }: Track): boolean {
  return typeof max === 'string' && max !== 'fr';
}

function hasWidestMax({ max }: Track): boolean {
  return max === 'max-content' || max === 'auto';
}

const STEPS: readonly Step[] = [
  {
    kind: 'least',
    grows: 'size',
    applies: ({ min }) => typeof min === 'string',
    overflows: hasContentMax,
  },
  {
    kind: 'min',
    grows: 'size',
    applies: ({ min }) => min === 'min-content' || min === 'max-content',
    overflows: hasContentMax,
  },
  {
    kind: 'max',
    grows: 'size',
    applies: ({ min }) => min === 'max-content',
    overflows: hasWidestMax,
  },
  { kind: 'min', grows: 'limit', applies: hasContentMax, overflows: hasContentMax },
  { kind: 'max', grows: 'limit', applies: hasWidestMax, overflows: hasWidestMax },
];

function present(track: Track, { grows }: Step): number {
  return track[grows] < Infinity ? track[grows] : track.size;
}

/** How much each of `tracks` must grow to take `extra` between them. */
function shareExtra(extra: number, tracks: readonly Track[], step: Step): Map<Track, number> {
  const shares = new Map<Track, number>();
  const totalFlex = sum(tracks, (track) => track.flex);
  if (totalFlex > 0) {
    for (const track of tracks) shares.set(track, (extra * track.flex) / totalFlex);
    return shares;
  }

  const toCap = (track: Track): number =>
    step.grows === 'limit' ? track.cap - present(track, step) : Infinity;
  const toLimit = (track: Track): number => {
    if (step.grows === 'size') return track.limit - track.size;
    return track.limit === Infinity || track.isGrowable ? toCap(track) : 0;
  };
  const left = shareEvenly(extra, tracks, toLimit, shares);
  if (left > EPSILON) {
    const overflowing = tracks.filter(step.overflows);
    const room = (track: Track): number => toCap(track) - shares.get(track)!;
    shareEvenly(left, overflowing.length > 0 ? overflowing : tracks, room, shares);
  }
  return shares;
}

function runStep(items: readonly TrackItem[], step: Step, gap: number, isFlexOnly: boolean): void {
  const increases = new Map<Track, number>();
  for (const item of items) {
    const tracks = item.tracks.filter(
      (track) => step.applies(track) && (!isFlexOnly || isFlexible(track)),
    );
    if (tracks.length === 0) continue;
    const covered = sum(item.tracks, (track) => present(track, step));
    const extra = Math.max(0, item.size(step.kind) - covered - gapsBetween(item.tracks, gap));
    for (const [track, share] of shareExtra(extra, tracks, step)) {
      increases.set(track, Math.max(increases.get(track) ?? 0, share));
    }
  }

  for (const [track, increase] of increases) {
    if (step.grows === 'limit') track.isGrowable = step.kind === 'min' && track.limit === Infinity;
    track[step.grows] = present(track, step) + increase;
    track.limit = Math.max(track.limit, track.size);
  }
}

/** What the steps come to for a child in one track, which has nothing to share. */
function fitTrackToItem(track: Track, item: TrackItem): void {
  const { min, max } = track;
  if (typeof min === 'string') {
    const kind = min === 'auto' ? 'least' : min === 'min-content' ? 'min' : 'max';
    track.size = Math.max(track.size, item.size(kind));
  }
  if (hasContentMax(track)) {
    const wanted = Math.min(track.cap, item.size(max === 'min-content' ? 'min' : 'max'));
    track.limit = track.limit < Infinity ? Math.max(track.limit, wanted) : wanted;
  }
  track.limit = Math.max(track.limit, track.size);
}

/** Makes tracks fit their children: "Resolve Intrinsic Track Sizes" in CSS Grid. */
export function fitTracksToItems(items: readonly TrackItem[], gap: number): void {
  const bySpan: TrackItem[][] = [];
  const inFlexible: TrackItem[] = [];
  for (const item of items) {
    const { tracks } = item;
    if (tracks.some(isFlexible)) inFlexible.push(item);
    else if (tracks.length > 1) (bySpan[tracks.length] ??= []).push(item);
    else fitTrackToItem(tracks[0]!, item);
  }
  for (const group of [...Object.values(bySpan), inFlexible]) {
    for (const step of STEPS) runStep(group, step, gap, group === inFlexible);
  }
}
