import { Clip } from '../../core/animation/clip.js';
import { parseEasing } from '../../core/animation/easing.js';
import { type Channel, Track } from '../../core/animation/track.js';
import { HudError } from '../../core/errors.js';
import { splitWords } from '../../core/support/basics.js';
import { parseNumber } from '../../core/values/number.js';
import type { ElementCore } from '../base/element-core.js';
import type { WidgetCore } from '../base/widget-core.js';

const DEFAULT_MS = 200;

/** For each preset, the values away from rest: where it comes from, then where it goes to. */
const PRESETS = new Map<string, Readonly<Record<string, readonly [unknown, unknown]>>>([
  ['fade', { opacity: [0, 0] }],
  ['scale', { opacity: [0, 0], scale: [0.85, 0.85] }],
  ['slide-left', { translateX: ['100%', '-100%'] }],
  ['slide-right', { translateX: ['-100%', '100%'] }],
  ['slide-up', { translateY: ['100%', '-100%'] }],
  ['slide-down', { translateY: ['-100%', '100%'] }],
]);

function parseTransition(text: string): { name: string; duration: number } {
  const [name = '', duration = DEFAULT_MS, ...rest] = splitWords(text);
  return { name, duration: parseNumber(rest.length > 0 ? NaN : duration, 0) };
}

/** A declared property of an element, for a track to animate. Throws if there is none. */
export function channelOf(core: ElementCore, property: string): Channel {
  const declaration = core.declaration(property);
  return {
    type: declaration.type,
    hold: (holder, value) => core.setAnimated(declaration, holder, value),
  };
}

/** What a transition needs of a `<hud-clip>`. */
interface ClipElement extends Element {
  play(): void;
  stop(): void;
}

function playClipElement(
  core: WidgetCore,
  id: string,
  onEnd: () => void,
): (() => void) | undefined {
  const clip = core.findElement(id, 'enter or exit');
  if (clip && clip.localName !== 'hud-clip') {
    core.report(
      new HudError('invalid-value', `"${id}" is neither a preset nor a <hud-clip>. Name one.`),
    );
  }
  if (clip?.localName !== 'hud-clip') return undefined;
  const stop = (): void => {
    clip.removeEventListener('hud-finish', onEnd);
    (clip as ClipElement).stop();
  };
  stop();
  clip.addEventListener('hud-finish', onEnd);
  (clip as ClipElement).play();
  return stop;
}

/**
 * Plays a widget's `enter` or `exit`, and calls `onEnd` when that has finished. Returns the function
 * that lets go of what it animates, or nothing if there is nothing to play.
 *
 * An exit is given the values to leave from, since it may cut an entrance short.
 */
function playTransition(
  core: WidgetCore,
  text: string | undefined,
  leavingFrom: Readonly<Record<string, unknown>> | undefined,
  onEnd: () => void,
): (() => void) | undefined {
  const { scene } = core.scope;
  if (!text || !scene || matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
  const { name, duration } = parseTransition(text);
  const preset = PRESETS.get(name.toLowerCase());
  if (!preset) return playClipElement(core, name, onEnd);

  const easing = parseEasing(leavingFrom ? 'ease-in' : 'ease-out');
  const tracks = Object.entries(preset).map(([property, [before, after]]) => {
    const rest = core.values.rest(property);
    const [from, to] = leavingFrom ? [leavingFrom[property] ?? rest, after] : [before, rest];
    return new Track(channelOf(core, property), [
      { at: 0, value: from, easing },
      { at: duration, value: to, easing },
    ]);
  });
  const clip = new Clip((isFinished) => isFinished && onEnd());
  clip.setTracks(tracks, duration);
  clip.setAnimator(scene.animator);
  clip.play();
  return () => clip.stop();
}

const stoppers = new WeakMap<WidgetCore, () => void>();

export function stopTransition(core: WidgetCore): void {
  stoppers.get(core)?.();
  stoppers.delete(core);
}

function play(core: WidgetCore, name: 'enter' | 'exit', onEnd: () => void): boolean {
  const reached = name === 'exit' ? { ...core.values.current } : undefined;
  const text = core.values.current[name] as string | undefined;
  stopTransition(core);
  const stop = core.attempt(name, () => playTransition(core, text, reached, onEnd));
  if (stop) stoppers.set(core, stop);
  return !!stop;
}

/** Plays a widget's `enter`. Hiding the widget ends it. */
export function playEnter(core: WidgetCore): void {
  play(core, 'enter', () => stopTransition(core));
}

/** Plays a widget's `exit`, if there is one to play. `onFinish` must hide it, which lets go. */
export function playExit(core: WidgetCore, onFinish: () => void): boolean {
  return play(core, 'exit', onFinish);
}

export function dismiss(core: WidgetCore): Promise<void> {
  return new Promise((resolve) => {
    const hide = (): void => {
      core.element.hidden = true;
      resolve();
    };
    if (!playExit(core, hide)) hide();
  });
}
