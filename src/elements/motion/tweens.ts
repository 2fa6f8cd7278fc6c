import type { Animation, Animator } from '../../core/animation/animator.js';
import { nextRank } from '../../core/animation/channel.js';
import { Glide } from '../../core/animation/glide.js';
import { TIME_SLACK } from '../../core/animation/timing.js';
import type { WidgetCore } from '../base/widget-core.js';
import type { PropertyChannel } from './property-channel.js';
import { isMotionReduced } from './reduced-motion.js';
import type { Transitions } from './transitions.js';
import {
  planTween,
  type Tween,
  type TweenOptions,
  type TweenPlan,
  type TweenValues,
} from './tween.js';

interface Run extends TweenPlan {
  readonly glides: Map<PropertyChannel, Glide>;
  readonly resolve: () => void;
  hasBegun: boolean;
  /** Milliseconds until its delay is over, and from then on until its end. */
  left: number;
}

function isReverseOf(path: readonly unknown[], other: readonly unknown[]): boolean {
  return path[0] === other.at(-1) && (other[0] === undefined || path.at(-1) === other[0]);
}

/** One widget's tweens. They share a clock, so one takes over from another at the exact moment. */
export class Tweens implements Animation {
  readonly #runs = new Set<Run>();

  constructor(
    private readonly core: WidgetCore,
    private readonly animator: Animator,
    private readonly transitions: Transitions,
  ) {}

  start(values: TweenValues, options: TweenOptions): Tween {
    const { core } = this;
    const plan = planTween(core, values, options);
    const isReduced = isMotionReduced(core.element, plan.motion);
    const timing = isReduced ? { ...plan.timing, duration: 0 } : plan.timing;
    let resolve!: () => void;
    const finished = new Promise<void>((settle) => (resolve = settle));
    const left = timing.delay;
    const run: Run = { ...plan, timing, glides: new Map(), resolve, hasBegun: false, left };
    // An `auto` size sets out from what layout makes of it.
    if ([...run.paths.keys()].some(({ current }) => current === 'auto')) core.scope.stage?.update();
    if (left > 0) this.#holdFirstValues(run);
    this.#runs.add(run);
    this.animator.add(this);
    if (left === 0) this.#begin(run);
    return { finished, finish: () => this.#end(run, true), cancel: () => this.#end(run, false) };
  }

  /** Ends them all as if their time had passed. */
  finish(): void {
    while (this.#runs.size > 0) this.advance(this.#untilNextChange());
  }

  /** Ends them all, and writes nothing. */
  cancel(): void {
    for (const run of this.#runs) this.#end(run, false);
  }

  advance(deltaMs: number): void {
    let left = deltaMs;
    do {
      const step = Math.min(left, this.#untilNextChange());
      left -= step;
      for (const run of this.#runs) this.#pass(run, step);
      for (const run of this.#runs) if (!run.hasBegun && run.left <= TIME_SLACK) this.#begin(run);
    } while (left > 0 && this.#runs.size > 0);
  }

  #untilNextChange(): number {
    let soonest = Infinity;
    for (const { left } of this.#runs) soonest = Math.min(soonest, left);
    return soonest;
  }

  #pass(run: Run, time: number): void {
    run.left -= time;
    if (!run.hasBegun) return;
    if (run.left <= TIME_SLACK) this.#end(run, true);
    for (const glide of run.glides.values()) glide.elapsed += time;
    for (const channel of run.glides.keys()) channel.refresh();
  }

  /** While it waits, it shows its first values, but not where another tween is still to play. */
  #holdFirstValues(run: Run): void {
    for (const [channel, path] of run.paths) {
      const isTaken = [...this.#runs].some(({ paths }) => paths.has(channel));
      if (path[0] === undefined || isTaken) continue;
      this.#hold(run, channel, new Glide(channel.mix, path, run.timing));
    }
  }

  #begin(run: Run): void {
    const timing = { ...run.timing, delay: 0 };
    run.hasBegun = true;
    run.left = timing.duration;
    for (const [channel, path] of run.paths) {
      const rivals = [...this.#runs].filter((other) => other !== run && other.glides.has(channel));
      const moving = rivals.find(({ hasBegun }) => hasBegun);
      const turnsRound = moving && isReverseOf(path, moving.paths.get(channel)!);
      const seen = this.core.values.beneath(channel.declaration.name, nextRank());
      const first = path[0] === undefined || turnsRound ? channel.measured(seen) : path[0];
      const glide = new Glide(channel.mix, path.with(0, first), timing);
      if (moving && first === seen) glide.carryOn(moving.glides.get(channel)!);
      this.#hold(run, channel, glide);
      for (const rival of rivals) this.#release(rival, channel);
      moving?.paths.delete(channel);
      if (moving?.paths.size === 0) this.#end(moving, false);
    }
    if (run.left === 0) this.#end(run, true);
  }

  #hold(run: Run, channel: PropertyChannel, glide: Glide): void {
    glide.rank = nextRank();
    channel.hold(glide, true);
    this.#release(run, channel);
    run.glides.set(channel, glide);
  }

  #release(run: Run, channel: PropertyChannel): void {
    const glide = run.glides.get(channel);
    run.glides.delete(channel);
    if (glide) channel.hold(glide, false);
  }

  #end(run: Run, writes: boolean): void {
    if (!this.#runs.delete(run)) return;
    if (this.#runs.size === 0) this.animator.remove(this);
    for (const [channel, path] of run.paths) {
      if (writes) {
        this.core.assign(channel.declaration, path.at(-1));
        // It has made the journey already.
        this.transitions.skip(channel.declaration);
      }
      this.#release(run, channel);
    }
    run.resolve();
  }
}
