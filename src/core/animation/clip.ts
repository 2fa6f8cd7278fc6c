import { clamp } from '../support/basics.js';
import type { Animation, Animator } from './animator.js';
import { type Channel, nextRank } from './channel.js';
import { TIME_SLACK } from './timing.js';
import type { Track } from './track.js';

export const LOOP_MODES = ['none', 'repeat', 'ping-pong'] as const;
export type LoopMode = (typeof LOOP_MODES)[number];

/** Something to do when playing passes a moment. */
export interface Cue {
  readonly at: number;
  fire(): void;
}

/** What a clip plays. */
export interface Score<Target extends Channel = Channel> {
  readonly tracks: readonly Track<Target>[];
  /** In order of time. */
  readonly cues: readonly Cue[];
  readonly duration: number;
}

export interface Playback {
  readonly loop: LoopMode;
  readonly rate: number;
  /** Motion is reduced: it goes straight to its end or, having none, only fires its cues. */
  readonly isStill: boolean;
}

export const EMPTY_SCORE: Score<never> = { tracks: [], cues: [], duration: 0 };
export const PLAIN_PLAYBACK: Playback = { loop: 'none', rate: 1, isStill: false };

/** A step that spans more loops than this, as after a long sleep, skips the cues of the rest. */
const MAX_LOOPS = 10_000;
/** Ends a step whose cues keep sending the clip back, without time passing. */
const MAX_STALLS = 10_000;

/** Tracks and cues that play together on one clock. */
export class Clip implements Animation {
  #score: Score = EMPTY_SCORE;
  #playback = PLAIN_PLAYBACK;
  #state: 'idle' | 'playing' | 'paused' | 'finished' = 'idle';
  #time = 0;
  /** -1 on the way back of a ping-pong. */
  #leg = 1;
  #delay = 0;
  /** It stands at the start of a pass, so the cues at this very moment are still to come. */
  #isAtStart = true;
  #rank = 0;
  /** Counts seeks and starts, so that a step notices one that a cue has made. */
  #jumps = 0;
  #animator: Animator | undefined;

  /** `onEnd` hears that it reached its end, or was stopped short of it. */
  constructor(private readonly onEnd: (isFinished: boolean) => void) {}

  get state(): 'idle' | 'playing' | 'paused' | 'finished' {
    return this.#state;
  }

  get duration(): number {
    return this.#score.duration;
  }

  /** The place among the keys. */
  get time(): number {
    return this.#time;
  }

  /** Milliseconds until it reaches its end, if it is on its way there. */
  get timeLeft(): number {
    if (this.#state === 'finished') return 0;
    if (this.#loops || !this.#isMoving()) return Infinity;
    return this.#playback.isStill ? 0 : this.#delay + (this.#end - this.#time) / this.#speed;
  }

  get #loops(): boolean {
    return this.#playback.loop !== 'none' && this.duration > 0;
  }

  get #period(): number {
    return this.#playback.loop === 'ping-pong' ? 2 * this.duration : this.duration;
  }

  get #speed(): number {
    return this.#playback.rate * this.#leg;
  }

  /** The end that it is heading for. */
  get #end(): number {
    return this.#speed < 0 ? 0 : this.duration;
  }

  setScore(score: Score): void {
    const previous = this.#score;
    this.#score = score;
    this.#time = Math.min(this.#time, score.duration);
    // The new tracks take hold first, so that no property falls back to rest in between.
    this.#enter(this.#state);
    for (const track of previous.tracks) track.release();
  }

  setPlayback(playback: Playback): void {
    this.#playback = playback;
    if (playback.loop !== 'ping-pong') this.#leg = 1;
    this.#enter(this.#state);
  }

  /** Time passes for it only while it has an animator. */
  setAnimator(animator: Animator | undefined): void {
    this.#animator?.remove(this);
    this.#animator = animator;
    this.#enter(this.#state);
  }

  /** Goes on from where it is, or starts again if it is at its end. It comes over all other clips. */
  play(delay = 0): void {
    if (!this.#loops && this.#time === this.#end) this.#jumpTo(this.duration - this.#end);
    else if (this.#state === 'finished') this.#jumpTo(this.#time);
    this.#delay = delay;
    this.#rank = nextRank();
    this.#enter('playing');
  }

  pause(): void {
    if (this.#state === 'playing') this.#enter('paused');
  }

  seek(time: number): void {
    const period = this.#period;
    const phase = this.#loops ? time - period * Math.floor(time / period) : time;
    const isOnWayBack = this.#loops && phase > this.duration;
    this.#leg = isOnWayBack ? -1 : 1;
    this.#jumpTo(isOnWayBack ? period - phase : clamp(phase, 0, this.duration));
    if (this.#state === 'idle') this.#rank = nextRank();
    this.#enter(this.#state === 'playing' ? 'playing' : 'paused');
  }

  /** Lets go of every property, and rewinds. */
  stop(): void {
    const wasUnderWay = this.#state === 'playing' || this.#state === 'paused';
    this.#leg = 1;
    this.#jumpTo(0);
    this.#isAtStart = true;
    this.#enter('idle');
    if (wasUnderWay) this.onEnd(false);
  }

  /** Goes from cue to cue, so that what a cue does to the clip takes effect at the cue's moment. */
  advance(deltaMs: number): void {
    const isInstant = this.#playback.isStill && !this.#loops;
    let left = isInstant ? Infinity : deltaMs - this.#delay;
    this.#delay = Math.max(0, -left);
    if (left < 0) return;
    let stalls = 0;
    while (stalls < MAX_STALLS && this.#isMoving()) {
      if (this.#loops) left = this.#withoutSpareLoops(left);
      const speed = this.#speed;
      const stop = this.#nextStop();
      const needed = (stop - this.#time) / speed;
      // A frame in which no time passes fires nothing.
      const isWaiting = left <= 0 && this.#isAtStart && this.duration > 0;
      if (isWaiting || needed > left + TIME_SLACK) {
        this.#time += speed * left;
        if (left > 0) this.#isAtStart = false;
        break;
      }
      stalls = needed > TIME_SLACK && !isInstant ? 0 : stalls + 1;
      left = Math.max(0, left - needed);
      if (this.#arriveAt(stop)) return;
    }
    this.#show();
  }

  #isMoving(): boolean {
    const { rate, isStill } = this.#playback;
    const isResting = isStill && this.#loops && this.#score.cues.length === 0;
    return this.#state === 'playing' && rate !== 0 && !isResting;
  }

  #withoutSpareLoops(left: number): number {
    const period = this.#period / Math.abs(this.#playback.rate);
    const kept = this.#score.cues.length > 0 ? MAX_LOOPS * period : 0;
    if (left < kept + period) return left;
    return left < Infinity ? kept + (left % period) : 0;
  }

  /** The time of the next cue on its way, or else of its end. */
  #nextStop(): number {
    return this.#score.cues.length > 0 ? (this.#nextCue()?.at ?? this.#end) : this.#end;
  }

  #nextCue(): Cue | undefined {
    const { cues } = this.#score;
    const time = this.#time;
    const isDue = (at: number): boolean => this.#isAtStart && at === time;
    return this.#speed < 0
      ? cues.findLast(({ at }) => at < time || isDue(at))
      : cues.find(({ at }) => at > time || isDue(at));
  }

  /** Returns whether it has finished. */
  #arriveAt(stop: number): boolean {
    const isNews = stop !== this.#time || this.#isAtStart;
    const jumps = this.#jumps;
    this.#time = stop;
    this.#isAtStart = false;
    for (const cue of this.#score.cues) {
      if (cue.at !== stop || !isNews) continue;
      this.#show();
      cue.fire();
      if (this.#jumps !== jumps) return false;
    }
    if (stop !== this.#end) return false;
    if (!this.#loops) {
      this.#enter('finished');
      this.onEnd(true);
      return true;
    }
    if (this.#playback.loop === 'repeat') this.#jumpTo(this.duration - stop);
    else this.#leg = -this.#leg;
    return false;
  }

  #jumpTo(time: number): void {
    this.#jumps++;
    this.#time = time;
    this.#isAtStart = time === this.duration - this.#end;
  }

  #enter(state: Clip['state']): void {
    this.#state = state;
    if (this.#isMoving()) this.#animator?.add(this);
    else this.#animator?.remove(this);
    this.#show();
  }

  #show(): void {
    const isSuspended = this.#state === 'playing' && this.#playback.isStill && this.#loops;
    for (const track of this.#score.tracks) {
      // A widget that hears of one track's value may stop the clip before the next.
      if (this.#state === 'idle' || (isSuspended && !track.channel.isBlank)) track.release();
      else track.show(isSuspended ? 0 : this.#time, this.#rank);
    }
  }
}
