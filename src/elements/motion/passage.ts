import type { Animator } from '../../core/animation/animator.js';
import { Clip, PLAIN_PLAYBACK, type Score } from '../../core/animation/clip.js';
import { completeTiming, DEFAULT_DURATION } from '../../core/animation/timing.js';
import { Track } from '../../core/animation/track.js';
import type { WidgetCore } from '../base/widget-core.js';
import { type ClipSource, COPY_FOR } from './clip-source.js';
import { type Effect, presetScore } from './presets.js';
import type { PropertyChannel } from './property-channel.js';

/** What a passage is to play. */
export interface Route {
  readonly effect: Effect;
  /** The clip that the effect names, if it names one. */
  readonly source: ClipSource | undefined;
  readonly isExit: boolean;
}

/** Where a passage was when it was cut short. */
export interface Reached {
  readonly values: ReadonlyMap<PropertyChannel, unknown>;
  readonly source: ClipSource | undefined;
  readonly time: number;
  readonly rate: number;
}

/** One widget's way in or out. It sets out from wherever the passage before it had reached. */
export class Passage {
  readonly #clip: Clip;
  readonly #score: Score<PropertyChannel>;
  readonly #source: ClipSource | undefined;
  readonly #rate: number;
  readonly #delay: number;
  readonly #announceFinish: (() => void) | undefined;
  /** Where it starts, if it plays back along the clip that it interrupts. */
  readonly #retraceFrom: number | undefined;

  constructor(
    widget: WidgetCore,
    { effect, source, isExit }: Route,
    reached: Reached | undefined,
    onFinish: () => void,
  ) {
    const timing = completeTiming(effect.timing, isExit ? 'ease-in' : 'ease-out');
    const copy = source?.[COPY_FOR](widget.element);
    const score = copy?.score ?? presetScore(widget, effect, timing, isExit);
    const { duration } = effect.timing;
    const stretched = duration === undefined ? undefined : score.duration / duration;
    const speed = source ? Math.min(stretched ?? Math.abs(source.playbackRate), 1e9) || 1 : 1;
    this.#rate = source && effect.isReversed ? -speed : speed;
    this.#source = source;
    this.#announceFinish = copy?.announceFinish;
    this.#delay = timing.delay;
    const retraces = !!source && reached?.source === source && reached.rate * this.#rate < 0;
    this.#score = reached && !retraces ? this.#leaving(reached, score) : score;

    this.#clip = new Clip((isFinished) => {
      if (!isFinished) return;
      onFinish();
      copy?.announceFinish();
    });
    this.#clip.setScore(this.#score);
    this.#clip.setPlayback({ ...PLAIN_PLAYBACK, rate: this.#rate });
    this.#retraceFrom = retraces ? reached.time : undefined;
  }

  get isFinished(): boolean {
    return this.#clip.state === 'finished';
  }

  get timeLeft(): number {
    return this.#clip.timeLeft;
  }

  play(animator: Animator, wait: number): void {
    this.#clip.setAnimator(animator);
    this.#clip.play(this.#delay + wait);
    if (this.#retraceFrom !== undefined) this.#clip.seek(this.#retraceFrom);
  }

  /** Fires its events without showing anything. */
  skip(): void {
    const { cues } = this.#score;
    for (const cue of this.#rate < 0 ? cues.toReversed() : cues) cue.fire();
    this.#announceFinish?.();
  }

  /** Lets go. */
  stop(): Reached {
    const channels = this.#score.tracks.map(({ channel }) => channel);
    const values = new Map(channels.map((channel) => [channel, channel.current]));
    const reached = { values, source: this.#source, time: this.#clip.time, rate: this.#rate };
    this.#clip.stop();
    return reached;
  }

  /** The score, setting out from the values reached. What it does not animate eases back to rest. */
  #leaving({ values }: Reached, score: Score<PropertyChannel>): Score<PropertyChannel> {
    const isBackward = this.#rate < 0;
    const duration = score.tracks.length > 0 ? score.duration : DEFAULT_DURATION;
    const { easing } = completeTiming({}, 'ease-out');
    const rest = [0, duration].map((at) => ({ at, value: undefined, easing }));
    const dropped = [...values.keys()]
      .filter((channel) => channel.mix && score.tracks.every((track) => track.channel !== channel))
      .map((channel) => new Track(channel, rest));
    const tracks = [...score.tracks, ...dropped].map((track) => {
      const { channel } = track;
      const goesOn = channel.mix && values.has(channel) && duration > 0;
      return goesOn ? track.leaving(values.get(channel), isBackward) : track;
    });
    return { ...score, tracks, duration };
  }
}
