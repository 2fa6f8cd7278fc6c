import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { nameOf } from '../hierarchy/kinds.js';
import type { Writes } from '../session/session.js';
import type { Workbench } from '../shell/workbench.js';
import {
  type Channel,
  channelsOf,
  checkReach,
  givesValue,
  inTimeOrder,
  isRelative,
  isResting,
  keysOf,
  timeOf,
  tracksOf,
} from './clips.js';
import { keyAt, putKey } from './key-edits.js';
import { addTracks, missingTracks } from './new-tracks.js';
import type { Player } from './player.js';
import { keyValueOf, offsetBetween } from './values.js';

export interface Keyframe {
  readonly clip: SceneNode;
  readonly time: number;
  /** What the user has posed. */
  readonly posed: Writes;
}

/** Of the tracks of one property, the one that lies on top. */
function topmost(channels: readonly Channel[]): Channel[] {
  const rankOf = ({ track }: Channel): number => Number(isRelative(track));
  const byProperty = channels
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((channel) => [`${channel.widget.key} ${channel.declaration.name}`, channel] as const);
  return [...new Map(byProperty).values()];
}

/**
 * The tracks that get a key. Beside what was posed, a posed widget's other tracks get one if they
 * end before it, or a later key would change this pose. With nothing posed, the selection's do.
 */
function channelsToKey(
  all: Channel[],
  { time, posed }: Keyframe,
  selection: SceneNode[],
): Channel[] {
  if (posed.size === 0)
    return all.filter(({ widget }) => selection.length === 0 || selection.includes(widget));
  return all.filter(({ track, widget, declaration, delay }) => {
    const changes = posed.get(widget.key);
    const hasEnded = !isResting(track) && keysOf(track).every((key) => timeOf(key) + delay < time);
    return changes && (Object.hasOwn(changes, declaration.attribute) || hasEnded);
  });
}

/** The key whose value a track has at a time, unless it is then on its way between two. */
function holdingKey(track: SceneNode, at: number): SceneNode | undefined {
  const last = inTimeOrder(keysOf(track).filter(givesValue)).at(-1);
  return last && timeOf(last) < at ? last : keyAt(track, at);
}

/** Widgets that share a track share its key, so it cannot hold a pose for each. */
function checkAlike(posed: readonly Channel[], keyOf: (channel: Channel) => string): void {
  for (const channel of posed) {
    const first = posed.find(({ track }) => track === channel.track)!;
    if (keyOf(first) === keyOf(channel)) continue;
    const names = `"${nameOf(first.widget)}" and "${nameOf(channel.widget)}"`;
    throw new Error(`${names} share a track of ${first.declaration.attribute}. Pose only one.`);
  }
}

/** Writes the live pose into the working copy. Returns the keys that hold it. */
export function addKeyframe(workbench: Workbench, player: Player, keyframe: Keyframe): SceneNode[] {
  const { scene: file, selection } = workbench.session;
  const { clip, time, posed } = keyframe;
  for (const key of posed.keys()) checkReach(file, clip, file.node(key)!);
  const sampled = player.sample(clip, time);
  const channels = topmost(channelsOf(file, clip));

  const timeOn = ({ delay }: Channel): number => Math.max(0, time - delay);
  const isPosed = ({ widget, declaration }: Channel): boolean =>
    Object.hasOwn(posed.get(widget.key) ?? {}, declaration.attribute);
  const valueOf = (channel: Channel): string | undefined => {
    const { track, widget, declaration } = channel;
    // As it is written, so that a token stays a token, and each widget keeps its own rest pose.
    const holding = isPosed(channel) ? undefined : holdingKey(track, timeOn(channel));
    if (holding) return attributeOf(holding, 'value');
    const pose = { ...sampled.get(widget.key), ...posed.get(widget.key) };
    const value = keyValueOf(declaration, pose[declaration.attribute]);
    if (value === undefined || !isRelative(track)) return value;
    return offsetBetween(declaration, player.beneath(channel, time), value);
  };
  const keyed = channelsToKey(channels, keyframe, selection).reverse();
  checkAlike(channels.filter(isPosed), (channel) => `${timeOn(channel)} ${valueOf(channel)}`);
  // A shared track goes by a widget that was posed, or else by its first.
  keyed.sort((a, b) => Number(isPosed(a)) - Number(isPosed(b)));
  const byTrack = new Map(keyed.map((channel) => [channel.track.key, channel]));
  const splices = [...byTrack.values()].flatMap((channel) =>
    putKey(file, channel.track, timeOn(channel), valueOf(channel)),
  );

  const newTracks = missingTracks(workbench, posed, time, channels);
  file.apply(splices);
  addTracks(file, clip.key, newTracks);
  const old = new Set(tracksOf(clip).map(({ key }) => key));
  return tracksOf(file.node(clip.key)!).flatMap((track) => {
    const channel = byTrack.get(track.key);
    if (!channel && old.has(track.key)) return [];
    return keyAt(track, channel ? timeOn(channel) : time) ?? [];
  });
}
