import { Clip, type Playback } from '../../core/animation/clip.js';
import type { WidgetCore } from '../base/widget-core.js';
import { type ClipSource, COPY_FOR } from '../motion/clip-source.js';
import { motionWatchers, obtainMotion } from '../motion/hooks.js';
import type { Tween } from '../motion/tween.js';

/** Plays a copy of a clip on one widget, in place of any earlier copy there. It lets go at its end. */
export function playCopy(
  source: ClipSource,
  widget: WidgetCore,
  getPlayback: () => Playback,
): Tween {
  const { animator, copies } = obtainMotion(widget)!;
  const { score, announceFinish } = source[COPY_FOR](widget.element);
  const playback = getPlayback();
  const followMotion = (): void =>
    clip.setPlayback({ ...playback, isStill: getPlayback().isStill });
  let resolve!: () => void;
  const finished = new Promise<void>((settle) => (resolve = settle));
  const clip = new Clip((isFinished) => {
    copies.delete(source);
    motionWatchers.delete(followMotion);
    resolve();
    if (!isFinished) return;
    clip.stop();
    announceFinish();
  });
  const cancel = (): void => clip.stop();
  const finish = (): void => {
    clip.setPlayback({ loop: 'none', rate: playback.rate || 1, isStill: true });
    clip.advance(0);
  };
  copies.get(source)?.();
  copies.set(source, cancel);
  motionWatchers.add(followMotion);
  clip.setScore(score);
  clip.setPlayback(playback);
  clip.setAnimator(animator);
  clip.play();
  if (!widget.scope.scene) cancel();
  return { finished, finish, cancel };
}
