import { clamp } from '../support/basics.js';
import type { Layer } from '../values/property-values.js';
import { type Mix, TRANSITION_RANK } from './channel.js';
import { TIME_SLACK, type Timing } from './timing.js';

/** The milliseconds over which a speed is measured. */
const INSTANT = 0.01;

/** One eased run through evenly spaced values: the arithmetic of tweens and transitions. */
export class Glide<Value = unknown> implements Layer {
  rank = TRANSITION_RANK;
  /** Milliseconds since it was made, its delay included. */
  elapsed = 0;
  /** The value to which going counts as turning round, and its share of the whole way from there. */
  #origin: Value;
  #share = 1;
  /** In units a millisecond, at its start. */
  #speed = 0;

  /** Without `mix`, it holds each value until the next is due. */
  constructor(
    private readonly mix: Mix<Value> | undefined,
    readonly values: Value[],
    private readonly timing: Timing,
  ) {
    this.#origin = values[0] as Value;
  }

  get value(): Value {
    return this.#valueAt(this.elapsed);
  }

  get isOver(): boolean {
    return this.elapsed + TIME_SLACK >= this.timing.delay + this.timing.duration;
  }

  valueOver(): Value {
    return this.value;
  }

  /** If it is a spring between numbers, it sets out at the speed that `earlier` has now. */
  carryOn(earlier: Glide<Value>): this {
    const [before, now] = [earlier.#valueAt(earlier.elapsed - INSTANT), earlier.value];
    const areNumbers = typeof before === 'number' && typeof now === 'number';
    if (areNumbers && this.timing.delay === 0) this.#speed = (now - before) / INSTANT;
    return this;
  }

  /**
   * The glide from where this one is to a new value. As with CSS transitions, going back takes only
   * the share of the duration that was covered of the way. A spring keeps its speed instead.
   */
  turnTo(target: Value, timing: Timing): Glide<Value> {
    const isBack = target === this.#origin && !timing.easing.spring;
    const covered = this.#progressAt(this.elapsed) * this.#share + 1 - this.#share;
    const share = isBack ? Math.min(Math.abs(covered), 1) : 1;
    const shortened = { ...timing, duration: timing.duration * share };
    const next = new Glide(this.mix, [this.value, target], shortened).carryOn(this);
    next.#share = share;
    if (isBack) next.#origin = this.values.at(-1) as Value;
    return next;
  }

  #fractionAt(time: number): number {
    const { delay, duration } = this.timing;
    return time + TIME_SLACK >= delay + duration ? 1 : clamp((time - delay) / duration, 0, 1);
  }

  #progressAt(time: number): number {
    return time < this.timing.delay ? 0 : this.timing.easing(this.#fractionAt(time));
  }

  #valueAt(time: number): Value {
    const { values, mix, timing } = this;
    const last = values.length - 1;
    const fraction = this.#fractionAt(time);
    if (!mix || fraction === 1) return values[Math.floor(fraction * last)] as Value;
    const place = this.#progressAt(time) * last;
    if (place === 0) return values[0] as Value;
    const index = clamp(Math.floor(place), 0, last - 1);
    const value = mix(values[index] as Value, values[index + 1] as Value, place - index);
    const { spring } = timing.easing;
    if (!spring || this.#speed === 0 || typeof value !== 'number') return value;
    // Mixing, where adding would do, keeps the value within what the property allows.
    return mix(value, (value + this.#speed * timing.duration) as Value, spring.kick(fraction));
  }
}
