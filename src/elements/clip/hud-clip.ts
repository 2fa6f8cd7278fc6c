import { Clip, LOOP_MODES, type LoopMode } from '../../core/animation/clip.js';
import type { Task } from '../../core/tree/pipeline.js';
import { keywordType, numberType, type PropertyType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudElement } from '../base/hud-element.js';
import { HudFinishEvent } from '../events.js';
import type { Scope } from '../scope/scope.js';
import { PARTS_CHANGED } from './clip-part.js';
import { readTracks } from './read-tracks.js';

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
 * @slot - Its tracks.
 * @fires {HudFinishEvent} hud-finish - It reached its end.
 */
export class HudClip extends HudElement {
  /** It plays as soon as it is on a stage. */
  @hudProperty({ type: Boolean }) autoplay!: boolean;
  /** `repeat` starts again at the end, and `ping-pong` plays back and forth. */
  @hudProperty({ type: loopType, initial: 'none' }) loop!: LoopMode;
  /** How fast it plays. Below 0 it plays backward. */
  @hudProperty({ type: numberType, initial: 1 }) playbackRate!: number;

  readonly #clip = new Clip((isFinished) => this.#ended(isFinished));
  readonly #rebuild: Task = { run: () => this.#readParts() };
  #isStale = true;
  #wantsAutoplay = false;
  #stopWatchingIds: (() => void) | undefined;
  #finished: Promise<void> | undefined;
  #resolveFinished: (() => void) | undefined;

  /** Milliseconds from its start. Setting it shows that moment. */
  get currentTime(): number {
    return this.#clip.time;
  }

  set currentTime(time: number | string) {
    if (!Number.isFinite(Number(time)))
      throw new TypeError('currentTime must be a number of milliseconds.');
    this.#ready().seek(Number(time));
  }

  /** The time of its last key. */
  get duration(): number {
    return this.#ready().duration;
  }

  /** Resolves when it reaches its end, is stopped or is removed. Playing it again makes a new one. */
  get finished(): Promise<void> {
    if (this.#clip.state === 'finished') return (this.#finished ??= Promise.resolve());
    if (!this.#resolveFinished)
      this.#finished = new Promise((resolve) => (this.#resolveFinished = resolve));
    return this.#finished!;
  }

  /** Goes on from where it is, or starts again if it is at its end. */
  play(): void {
    this.#ready().play();
  }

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
    this.#clip.stop();
  }

  /** @internal */
  [PARTS_CHANGED](): void {
    this.#isStale = true;
    this[CORE].scope.stage?.pipeline.schedule(this.#rebuild);
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    const { stage, scene } = this[CORE].scope;
    this.#clip.setAnimator(scene?.animator ?? stage?.pipeline.animator);
    this[PARTS_CHANGED]();
    if (stage === previous.stage) return;
    this.#stopWatchingIds?.();
    this.#stopWatchingIds = stage?.ids.subscribe(() => this[PARTS_CHANGED]());
    if (stage) this.#wantsAutoplay = this.autoplay;
    else this.stop();
    if (!stage) this.#ended(false);
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    this.#clip.loop = this.loop;
    this.#clip.rate = this.current('playbackRate') as number;
    if (name !== 'autoplay') return;
    this.#wantsAutoplay = this.autoplay;
    this[PARTS_CHANGED]();
  }

  #ready(): Clip {
    this.#readParts();
    return this.#clip;
  }

  #readParts(): void {
    if (!this.#isStale || !this[CORE].scope.stage) return;
    this.#isStale = false;
    const { tracks, duration } = readTracks(this);
    this.#clip.setTracks(tracks, duration);
    // The parser may not have reached its keys yet.
    if (!this.#wantsAutoplay || duration === 0) return;
    this.#wantsAutoplay = false;
    this.#clip.play();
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
