import { documentLoading, flatContains } from '../../browser/dom.js';
import { Clip, LOOP_MODES, type LoopMode, type Playback } from '../../core/animation/clip.js';
import { splitWords } from '../../core/support/basics.js';
import type { Task } from '../../core/tree/pipeline.js';
import { toNumber } from '../../core/values/number.js';
import { keywordType, numberType, type PropertyType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudElement } from '../base/hud-element.js';
import type { HudWidget } from '../base/hud-widget.js';
import { widgetCoreOf } from '../base/widget-core.js';
import { HudFinishEvent } from '../events.js';
import { type ClipCopy, COPY_FOR } from '../motion/clip-source.js';
import { type MotionSetting, motionType, motionWatchers } from '../motion/hooks.js';
import { isMotionReduced } from '../motion/reduced-motion.js';
import type { Tween } from '../motion/tween.js';
import type { Scope } from '../scope/scope.js';
import { PARTS_CHANGED } from './clip-part.js';
import { playCopy } from './play-copy.js';
import { readScore, tracksOf } from './read-score.js';

const loopKeyword = keywordType(LOOP_MODES);

/** A bare `loop` repeats. */
const loopType: PropertyType<LoopMode> = {
  ...loopKeyword,
  takesBlank: true,
  parse(input) {
    if (input === '' || typeof input === 'boolean') return input === false ? 'none' : 'repeat';
    return loopKeyword.parse(input);
  },
};

/**
 * A keyframe animation. It overrides values without rewriting them, and holds its last pose until
 * it is stopped. Its time stands still while its scene is hidden.
 *
 * @tag hud-clip
 * @slot - Its tracks, and keys that only fire an event.
 * @fires {HudFinishEvent} hud-finish - It reached its end.
 */
export class HudClip extends HudElement {
  /** It plays as soon as it is on a stage. */
  @hudProperty({ type: Boolean }) autoplay!: boolean;
  /** `repeat` starts again at the end, and `ping-pong` plays back and forth. */
  @hudProperty({ type: loopType, initial: 'none' }) loop!: LoopMode;
  /** How fast it plays. Below 0 it plays backward. */
  @hudProperty({ type: numberType, initial: 1 }) playbackRate!: number;
  /** `full` or `reduced` overrides the user's preference for less motion. */
  @hudProperty({ type: motionType, initial: 'auto' }) motion!: MotionSetting;

  readonly #clip = new Clip((isFinished) => this.#ended(isFinished));
  readonly #rebuild: Task = { run: () => this.#readParts() };
  readonly #recheckTargets: Task = { run: () => this.#checkTargets() };
  readonly #followSettings = (): void => this.#clip.setPlayback(this.#playbackFor(this));
  #isStale = true;
  #wantsAutoplay = false;
  /** A `currentTime` that came before its stage or its keys. */
  #wantedTime: number | undefined;
  /** Whether it has played, or been sought, as itself and not as a copy. */
  #isUsed = false;
  /** What each id among its tracks' targets named when they were last read. */
  #targets = new Map<string, Element | undefined>();
  #stopWatchingIds: (() => void) | undefined;
  #finished: Promise<void> | undefined;
  #resolveFinished: (() => void) | undefined;

  /** Milliseconds from its start. Setting it shows that moment, and fires no event key. */
  get currentTime(): number {
    return this.#wantedTime ?? this.#clip.time;
  }

  set currentTime(input: number | string) {
    const time = toNumber(input);
    if (time === undefined) throw new TypeError('currentTime must be a number of milliseconds.');
    const clip = this.#ready();
    this.#wantedTime = clip.duration > 0 ? undefined : time;
    clip.seek(time);
  }

  /** The time of its last key. */
  get duration(): number {
    this.#readParts();
    return this.#clip.duration;
  }

  /** Whether it has been started, and has not since been paused, stopped or reached its end. */
  get playing(): boolean {
    this.#readParts();
    return this.#clip.state === 'playing';
  }

  /** @internal Milliseconds until it reaches its end. */
  get timeLeft(): number {
    return this.#clip.timeLeft;
  }

  /** Resolves when it reaches its end, is stopped or is removed. Playing it again makes a new one. */
  get finished(): Promise<void> {
    if (this.#clip.state === 'finished') return (this.#finished ??= Promise.resolve());
    if (!this.#resolveFinished)
      this.#finished = new Promise((resolve) => (this.#resolveFinished = resolve));
    if (!this.isConnected) this.#stopUnlessMoved();
    return this.#finished!;
  }

  /** Goes on from where it is, or starts again if it is at its end. It comes over other clips. */
  play(): void {
    this.#ready().play();
  }

  /**
   * Plays a copy of it, whose tracks without a `target` animate `widget`. Any number of widgets can
   * play one clip at once. A copy fires its events on its widget, and lets go at its end.
   */
  playOn(widget: HudWidget): Tween {
    const core = widgetCoreOf(widget);
    if (!core) throw new TypeError('playOn() takes a widget, such as a <hud-panel>.');
    return playCopy(this, core, () => this.#playbackFor(widget));
  }

  /** Holds it where it is. */
  pause(): void {
    this.#ready().pause();
  }

  /** Turns round, and plays. */
  reverse(): void {
    this.playbackRate = -this.playbackRate;
    this.play();
  }

  /** Rewinds it, and lets go of every property. */
  stop(): void {
    this.#wantsAutoplay = false;
    this.#wantedTime = undefined;
    this.#clip.stop();
    this.#ended(false);
  }

  /** @internal */
  [PARTS_CHANGED](): void {
    this.#isStale = true;
    this[CORE].scope.stage?.pipeline.schedule(this.#rebuild);
  }

  /** @internal A clip inside the widget is written for that widget alone, so it keeps its parent. */
  [COPY_FOR](widget: Element): ClipCopy {
    const isInside = flatContains(widget, this);
    const announcer = isInside ? this : widget;
    return {
      score: readScore(this, { subject: isInside ? this.parentElement : widget, announcer }),
      announceFinish: () => announcer.dispatchEvent(new HudFinishEvent()),
    };
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    const { stage, scene } = this[CORE].scope;
    this.#clip.setAnimator(scene?.animator ?? stage?.pipeline.animator);
    this[PARTS_CHANGED]();
    if (stage === previous.stage) return;
    this.#watchIds();
    if (!stage) {
      motionWatchers.delete(this.#followSettings);
      this.#stopUnlessMoved();
      return;
    }
    motionWatchers.add(this.#followSettings);
    this.#followSettings();
    if (this.#clip.state === 'idle') this.#wantsAutoplay = this.autoplay;
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    this.#followSettings();
    if (name !== 'autoplay') return;
    this.#wantsAutoplay = this.autoplay;
    this[PARTS_CHANGED]();
  }

  #playbackFor(element: Element): Playback {
    return {
      loop: this.current('loop'),
      rate: this.current('playbackRate'),
      isStill: isMotionReduced(element, this.motion),
    };
  }

  #ready(): Clip {
    if (!this.#isUsed) this.#isUsed = this.#isStale = true;
    this.#readParts();
    this.#followSettings();
    return this.#clip;
  }

  #readParts(): void {
    if (!this.#isStale || !this[CORE].scope.stage) return;
    this.#isStale = false;
    this.#isUsed ||= this.autoplay;
    // Until it is played, it may be meant only for copies, whose widgets have other properties.
    const isPattern = !this.#isUsed && !!this.id;
    this.#clip.setScore(
      readScore(this, { subject: isPattern ? undefined : this.parentElement, announcer: this }),
    );
    const ids = tracksOf(this).flatMap(({ target = '' }) => splitWords(target));
    this.#targets = new Map(ids.map((id) => [id, this.#find(id)]));
    this.#watchIds();
    if (this.#wantedTime !== undefined) this.currentTime = this.#wantedTime;
    if (this.#wantsAutoplay) this.#autoplay();
  }

  #autoplay(): void {
    // The parser may not have reached its keys yet, and a clip of no length would end at once.
    const loading = this.#clip.duration === 0 && documentLoading();
    if (loading) void loading.then(() => this[PARTS_CHANGED]());
    if (loading || !this.querySelector('hud-key')) return;
    this.#wantsAutoplay = false;
    this.#clip.play();
  }

  #find(id: string): Element | undefined {
    const { stage, idOwners } = this[CORE].scope;
    return stage?.ids.find(id, idOwners);
  }

  #watchIds(): void {
    const { stage } = this[CORE].scope;
    this.#stopWatchingIds?.();
    this.#stopWatchingIds =
      this.#targets.size > 0
        ? stage?.ids.subscribe(() => stage.pipeline.schedule(this.#recheckTargets))
        : undefined;
  }

  #checkTargets(): void {
    this.#isStale ||= [...this.#targets].some(([id, target]) => this.#find(id) !== target);
    this.#readParts();
  }

  /** A clip that is only being moved, as its widget is sorted among others, is back by then. */
  #stopUnlessMoved(): void {
    queueMicrotask(() => {
      if (!this[CORE].scope.stage) this.stop();
    });
  }

  #ended(isFinished: boolean): void {
    this.#resolveFinished?.();
    this.#resolveFinished = undefined;
    if (isFinished) this.dispatchEvent(new HudFinishEvent());
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-clip': HudClip;
  }
}
