import type { SceneFile } from '../document/scene-file.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { nameOf } from '../hierarchy/kinds.js';
import {
  channelsOf,
  inTimeOrder,
  isRelative,
  keysOf,
  subjectOf,
  timeOf,
  tracksOf,
} from './clips.js';

/** A diamond: one key, or on a widget's row all of its keys at one time. */
export interface Mark {
  readonly id: string;
  readonly at: number;
  readonly keys: readonly SceneNode[];
  readonly label: string;
}

export interface Row {
  readonly kind: 'widget' | 'track' | 'events';
  readonly caption: string;
  readonly note?: string | undefined;
  /** What it animates. None, if the track names what does not exist. */
  readonly widgets: readonly SceneNode[];
  readonly marks: readonly Mark[];
}

function marksOf(holder: SceneNode, name: (key: SceneNode) => string): Mark[] {
  return inTimeOrder(keysOf(holder)).map((key) => ({
    id: String(key.key),
    at: timeOf(key),
    keys: [key],
    label: `${name(key)} at ${timeOf(key)} ms`,
  }));
}

function summarise(caption: string, tracks: readonly SceneNode[]): Mark[] {
  const byTime = new Map<number, SceneNode[]>();
  for (const key of inTimeOrder(tracks.flatMap(keysOf)))
    byTime.set(timeOf(key), [...(byTime.get(timeOf(key)) ?? []), key]);
  return [...byTime].map(([at, keys]) => ({
    id: `all-${keys[0]!.key}`,
    at,
    keys,
    label: `${caption} keyframe at ${at} ms`,
  }));
}

/** A clip as the sheet lists it: each target with its tracks, and then the events. */
export function rowsOf(file: SceneFile, clip: SceneNode): Row[] {
  const channels = channelsOf(file, clip);
  const [tracks, subject] = [tracksOf(clip), subjectOf(file, clip)];
  const targetOf = (track: SceneNode): string =>
    attributeOf(track, 'target') ?? (subject ? nameOf(subject) : 'Scene');
  const widgetsOf = (...own: SceneNode[]): SceneNode[] => [
    ...new Set(channels.filter(({ track }) => own.includes(track)).map(({ widget }) => widget)),
  ];
  const trackRow = (track: SceneNode): Row => {
    const caption = attributeOf(track, 'property') ?? 'events';
    const widgets = widgetsOf(track);
    const isLost = widgets.length === 0 && track.attributes.has('property');
    const stagger = widgets[1] && attributeOf(track, 'stagger');
    const notes = [isRelative(track) && 'relative', stagger && `${stagger} ms apart`];
    const note = notes.filter(Boolean).join(', ');
    const marks = marksOf(track, () => `${targetOf(track)} ${caption}`);
    return { kind: 'track', caption, note: isLost ? 'not found' : note, widgets, marks };
  };
  const rows = [...new Set(tracks.map(targetOf))].flatMap((caption): Row[] => {
    const own = tracks.filter((track) => targetOf(track) === caption);
    const marks = summarise(caption, own);
    return [{ kind: 'widget', caption, widgets: widgetsOf(...own), marks }, ...own.map(trackRow)];
  });
  const marks = marksOf(clip, (key) => `Event ${attributeOf(key, 'event') ?? ''}`);
  return marks.length > 0
    ? [...rows, { kind: 'events', caption: 'Events', widgets: [], marks }]
    : rows;
}
