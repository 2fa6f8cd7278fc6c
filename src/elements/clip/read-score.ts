import type { Cue, Score } from '../../core/animation/clip.js';
import { parseEasing } from '../../core/animation/easing.js';
import { type Key, Track } from '../../core/animation/track.js';
import { quote } from '../../core/errors.js';
import { splitWords } from '../../core/support/basics.js';
import { CORE } from '../base/declarations.js';
import { misplaced } from '../base/error-reporter.js';
import { HudElement } from '../base/hud-element.js';
import { PropertyChannel } from '../motion/property-channel.js';
import { HudKey } from './hud-key.js';
import { HudTrack } from './hud-track.js';

/** Whom one playing of a clip is for. */
export interface Cast {
  /** What a track without a `target` animates; `undefined` if that is not known yet. */
  readonly subject: Element | null | undefined;
  /** Where its event keys fire. */
  readonly announcer: Element;
}

function keysOf(parent: Element): HudKey[] {
  return [...parent.children].filter((child) => child instanceof HudKey);
}

export function tracksOf(clip: Element): HudTrack[] {
  return [...clip.children].filter((child) => child instanceof HudTrack);
}

function givesValue({ event, value }: HudKey): boolean {
  return !event || value !== undefined;
}

function readKey(key: HudKey, channel: PropertyChannel, isOffset: boolean): Key | undefined {
  return key[CORE].attempt(`value=${quote(key.value ?? '')}`, () => ({
    at: key.at,
    value: key.value === undefined ? undefined : channel.parse(key.value, isOffset),
    isOffset,
    easing: parseEasing(key.easing),
  }));
}

function findTargets(track: HudTrack, subject: Cast['subject']): (Element | undefined)[] {
  const core = track[CORE];
  if (track.target) {
    const { stage, idOwners } = core.scope;
    const ids = splitWords(track.target);
    const targets = ids.map((id) => stage?.ids.find(id, idOwners, track));
    // One attribute is one mistake, however many of its ids are missing.
    const missing = ids[targets.indexOf(undefined)];
    if (missing) core.findElement(missing, 'target');
    return targets;
  }
  if (subject instanceof HudElement) return [subject];
  if (subject !== undefined)
    core.report(misplaced('a clip whose parent is a widget, or give it a target'));
  return [];
}

function readTrack(track: HudTrack, subject: Cast['subject']): Track<PropertyChannel>[] {
  const { property = '', relative, stagger } = track;
  // A track of nothing but event keys animates nothing.
  if (!property && keysOf(track).every(({ event }) => event)) return [];
  const written = keysOf(track).filter(givesValue);
  return findTargets(track, subject).flatMap((target, index) => {
    if (!(target instanceof HudElement)) return [];
    const read = track[CORE].attempt(`property=${quote(property)}`, () => {
      const channel = PropertyChannel.of(target[CORE], property);
      if (relative) channel.offsets();
      const keys = written.flatMap((key) => readKey(key, channel, relative) ?? []);
      const staggered = keys.map((key) => ({ ...key, at: key.at + index * stagger }));
      return keys.length > 0 ? new Track(channel, staggered, relative) : undefined;
    });
    return read ?? [];
  });
}

function readCue({ at, event, value }: HudKey, announcer: Element): Cue[] {
  const options = { bubbles: true, composed: true, detail: value };
  return event
    ? [{ at, fire: () => announcer.dispatchEvent(new CustomEvent(event, options)) }]
    : [];
}

function lastTime(keys: readonly HudKey[]): number {
  return keys.reduce((latest, { at }) => Math.max(latest, at), 0);
}

/** A track's length is as written, whether or not its targets are there. */
function endOf(track: HudTrack): number {
  const followers = Math.max(0, splitWords(track.target ?? '').length - 1);
  return lastTime(keysOf(track)) + followers * track.stagger;
}

/** What is inside a clip's element. A track or a key with a mistake is reported and left out. */
export function readScore(clip: Element, { subject, announcer }: Cast): Score<PropertyChannel> {
  const tracks = tracksOf(clip);
  const keys = [clip, ...tracks].flatMap(keysOf);
  return {
    tracks: tracks.flatMap((track) => readTrack(track, subject)),
    cues: keys.flatMap((key) => readCue(key, announcer)).sort((a, b) => a.at - b.at),
    duration: tracks.reduce((latest, track) => Math.max(latest, endOf(track)), lastTime(keys)),
  };
}
