import { clamp } from '../support/basics.js';
import type { Animation, Animator } from './animator.js';
import type { Track } from './track.js';

export const LOOP_MODES = ['none', 'repeat', 'ping-pong'] as const;
export type LoopMode = (typeof LOOP_MODES)[number];

/** Tracks that play together on one clock. */
export class Clip implements Animation {
  loop: LoopMode = 'none';
  rate = 1;
  #tracks: readonly Track[] = [];
  #duration = 0;
  /** Time since the start. It runs on through loops, so that the pose depends on time alone. */
  #elapsed = 0;
  #state: 'idle' | 'playing' | 'paused' | 'finished' = 'idle';
  #animator: Animator | undefined;

  /** `onEnd` hears that it reached its end, or was stopped short of it. */
  constructor(private readonly onEnd: (isFinished: boolean) => void) {}

  get state(): 'idle' | 'playing' | 'paused' | 'finished' {
    return this.#state;
  }

  get duration(): number {
    return this.#duration;
  }

  /** The place among the keys. */
  get time(): number {
    const duration = this.#duration;
    if (this.loop === 'none' || duration === 0) return clamp(this.#elapsed, 0, duration);
    const period = this.loop === 'repeat' ? duration : 2 * duration;
    const phase = ((this.#elapsed % period) + period) % period;
    return phase > duration ? period - phase : phase;
  }

  setTracks(tracks: readonly Track[], duration: number): void {
    for (const track of this.#tracks) track.release();
    this.#tracks = tracks;
    this.#duration = duration;
    if (this.#state !== 'idle') this.#show();
  }

  /** Time passes for it only while it has an animator. */
  setAnimator(animator: Animator | undefined): void {
    this.#animator?.remove(this);
    this.#animator = animator;
    this.#enter(this.#state);
  }

  /** Goes on from where it is, or starts again if it is at its end. */
  play(): void {
    if (this.#isAtEnd()) this.#elapsed = this.rate < 0 ? this.#duration : 0;
    this.#enter('playing');
    this.#show();
  }

  pause(): void {
    if (this.#state === 'playing') this.#enter('paused');
  }

  seek(time: number): void {
    this.#elapsed = this.loop === 'none' ? clamp(time, 0, this.#duration) : time;
    if (this.#state !== 'playing') this.#enter('paused');
    this.#show();
  }

  /** Lets go of every property, and rewinds. */
  stop(): void {
    const wasUnderWay = this.#state === 'playing' || this.#state === 'paused';
    this.#enter('idle');
    this.#elapsed = 0;
    for (const track of this.#tracks) track.release();
    if (wasUnderWay) this.onEnd(false);
  }

  advance(deltaMs: number): void {
    this.#elapsed += deltaMs * this.rate;
    this.#show();
    if (!this.#isAtEnd()) return;
    this.#elapsed = this.time;
    this.#enter('finished');
    this.onEnd(true);
  }

  #isAtEnd(): boolean {
    if (this.loop !== 'none' && this.#duration > 0) return false;
    return this.rate < 0 ? this.#elapsed <= 0 : this.#elapsed >= this.#duration;
  }

  #enter(state: Clip['state']): void {
    this.#state = state;
    if (state === 'playing') this.#animator?.add(this);
    else this.#animator?.remove(this);
  }

  #show(): void {
    const { time } = this;
    for (const track of this.#tracks) track.show(time);
  }
}
