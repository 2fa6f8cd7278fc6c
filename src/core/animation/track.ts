import type { PropertyType } from '../values/types.js';
import type { Easing } from './easing.js';

export interface Key {
  /** Milliseconds from the start of the clip. */
  readonly at: number;
  readonly value: unknown;
  /** Shapes the segment that this key starts. */
  readonly easing: Easing;
}

/** One property of one widget, as an animation sees it. */
export interface Channel {
  readonly type: PropertyType;
  /** Overrides the property without rewriting it; `undefined` lets go. */
  hold(holder: object, value: unknown): void;
}

/** Keys for one channel. Before the first and after the last, it holds that key's value. */
export class Track {
  readonly #keys: readonly Key[];

  /** Takes keys in any order. Of two at one time, the later replaces the earlier. */
  constructor(
    private readonly channel: Channel,
    keys: readonly Key[],
  ) {
    const byTime = new Map(keys.map((key) => [key.at, key]));
    this.#keys = [...byTime.values()].sort((a, b) => a.at - b.at);
  }

  show(time: number): void {
    this.channel.hold(this, this.#valueAt(time));
  }

  release(): void {
    this.channel.hold(this, undefined);
  }

  #valueAt(time: number): unknown {
    const index = this.#keys.findLastIndex((key) => key.at <= time);
    const from = this.#keys[index];
    const to = this.#keys[index + 1];
    const { type } = this.channel;
    if (!from || !to || !type.mix) return (from ?? to)?.value;
    return type.mix(from.value, to.value, from.easing((time - from.at) / (to.at - from.at)));
  }
}
