import { expected, type HudError } from '../errors.js';
import { splitWords } from '../support/basics.js';
import { memoize } from '../support/bounded-cache.js';
import { type Length, resolveLength, toLength } from '../values/length.js';
import { toNumber } from '../values/number.js';
import { MOST_TRACKS } from './grid-line.js';

const KEYWORDS = ['auto', 'min-content', 'max-content'] as const;
export type ContentBreadth = (typeof KEYWORDS)[number];
export type Breadth = Length | ContentBreadth;

/** Any track size, in the form of `minmax()`. */
export interface TrackSize {
  readonly min: Breadth;
  /** `fr` if the track is flexible, by the factor `flex`. */
  readonly max: Breadth | 'fr';
  readonly flex?: number;
  /** The argument of `fit-content()`. */
  readonly cap?: Length;
}

export interface TrackList {
  /** The tracks that are always there. */
  readonly tracks: readonly TrackSize[];
  /** The tracks of `repeat(auto-fill, …)` or `auto-fit`, and where among the others they go. */
  readonly fill?: {
    readonly tracks: readonly TrackSize[];
    readonly index: number;
    readonly collapses: boolean;
  };
}

export const AUTO_TRACK: TrackSize = { min: 'auto', max: 'auto' };

export function isLength(breadth: Breadth | 'fr'): breadth is Length {
  return typeof breadth === 'number' || breadth.endsWith('%');
}

function notTracks(): HudError {
  return expected('tracks such as "200 1fr", "minmax(80, 25%) auto" or "repeat(auto-fill, 64)"');
}

function parseBreadth(word: string): Breadth {
  const breadth = KEYWORDS.find((keyword) => keyword === word) ?? toLength(word);
  if (breadth === undefined) throw notTracks();
  if (isLength(breadth) && resolveLength(breadth, 1) < 0) throw notTracks();
  return breadth;
}

function parseMaximum(word: string): Pick<TrackSize, 'max' | 'flex'> {
  const flex = word.endsWith('fr') ? toNumber(word.slice(0, -2)) : undefined;
  return flex !== undefined && flex >= 0 ? { max: 'fr', flex } : { max: parseBreadth(word) };
}

/** Splits `name(first, rest)`, if that is what `word` is. */
function argumentsOf(word: string, name: string): [first: string, rest: string] | undefined {
  if (!word.startsWith(`${name}(`) || !word.endsWith(')')) return undefined;
  const [first, ...rest] = word.slice(name.length + 1, -1).split(',');
  return [first!.trim(), rest.join(',').trim()];
}

function parseTrack(word: string): TrackSize {
  const range = argumentsOf(word, 'minmax');
  if (range) return { min: parseBreadth(range[0]), ...parseMaximum(range[1]) };
  const fit = argumentsOf(word, 'fit-content');
  if (fit) {
    const cap = parseBreadth(fit[0]);
    if (fit[1] || !isLength(cap)) throw notTracks();
    return { min: 'auto', max: 'max-content', cap };
  }
  const maximum = parseMaximum(word);
  return { min: maximum.max === 'fr' ? 'auto' : maximum.max, ...maximum };
}

function tooManyTracks(): HudError {
  return expected(`at most ${MOST_TRACKS} tracks. A grid adds more by itself as it fills`);
}

/** Reads tracks without `repeat()`. */
export const parseTracks = memoize((text): readonly TrackSize[] => {
  const words = splitWords(text.toLowerCase());
  if (words.length === 0) throw notTracks();
  if (words.length > MOST_TRACKS) throw tooManyTracks();
  return words.map(parseTrack);
});

/** Reads what CSS's `grid-template-columns` takes, but for the names of lines. */
export const parseTrackList = memoize((text): TrackList => {
  const tracks: TrackSize[] = [];
  let fill: TrackList['fill'];
  if (text.toLowerCase() === 'none') return { tracks };

  for (const word of splitWords(text.toLowerCase())) {
    const [times, body] = argumentsOf(word, 'repeat') ?? ['1', word];
    const repeated = parseTracks(body);
    if (!fill && (times === 'auto-fill' || times === 'auto-fit')) {
      fill = { tracks: repeated, index: tracks.length, collapses: times === 'auto-fit' };
      continue;
    }
    const count = toNumber(times) ?? 0;
    if (!Number.isInteger(count) || count < 1) throw notTracks();
    if (tracks.length + count * repeated.length > MOST_TRACKS) throw tooManyTracks();
    for (let turn = 0; turn < count; turn++) tracks.push(...repeated);
  }

  if (
    fill &&
    ![...tracks, ...fill.tracks].every(({ min, max }) => isLength(min) || isLength(max))
  ) {
    throw expected('a length in every track beside auto-fill, such as "minmax(64, 1fr)"');
  }
  return { tracks, fill };
});
