import { parseEasing } from '../../core/animation/easing.js';
import { type Key, Track } from '../../core/animation/track.js';
import { expected, quote } from '../../core/errors.js';
import { type Declaration, parseValue } from '../../core/values/declaration.js';
import { CORE } from '../base/declarations.js';
import { misplaced } from '../base/error-reporter.js';
import { HudElement } from '../base/hud-element.js';
import { channelOf } from '../motion/hooks.js';
import { HudKey } from './hud-key.js';
import { HudTrack } from './hud-track.js';

function keysOf(track: Element): HudKey[] {
  return [...track.children].filter((child) => child instanceof HudKey);
}

function readKey(key: HudKey, declaration: Declaration): Key | undefined {
  return key[CORE].attempt(`value=${quote(key.value ?? '')}`, () => {
    const value = parseValue(declaration, key.value);
    if (value === undefined) throw expected(`a value for "${declaration.attribute}"`);
    return { at: key.at, value, easing: parseEasing(key.easing) };
  });
}

function readTrack(track: HudTrack, defaultTarget: Element | null): Track | undefined {
  const core = track[CORE];
  const { property = '' } = track;
  const target = track.target ? core.findElement(track.target, 'target') : defaultTarget;
  if (!(target instanceof HudElement)) {
    if (!track.target)
      core.report(misplaced('a clip whose parent is a widget, or give it a target'));
    return undefined;
  }
  return core.attempt(`property=${quote(property)}`, () => {
    const declaration = target[CORE].declaration(property);
    const keys = keysOf(track).flatMap((key) => readKey(key, declaration) ?? []);
    return new Track(channelOf(target[CORE], property), keys);
  });
}

/** The tracks inside a clip's element. One with a mistake is reported and left out. */
export function readTracks(clip: Element): { tracks: Track[]; duration: number } {
  const elements = [...clip.children].filter((child) => child instanceof HudTrack);
  return {
    tracks: elements.flatMap((track) => readTrack(track, clip.parentElement) ?? []),
    duration: elements.flatMap(keysOf).reduce((latest, key) => Math.max(latest, key.at), 0),
  };
}
