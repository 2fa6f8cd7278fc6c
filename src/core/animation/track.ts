import type { Layer } from '../values/property-values.js';
import { type Channel, RELATIVE_RANK } from './channel.js';
import type { Easing } from './easing.js';

export interface Key {
  /** Milliseconds from the start of the clip. */
  readonly at: number;
  /** `undefined` stands for the value beneath the track: the rest pose. */
  readonly value: unknown;
  /** Whether the value moves what is beneath the track, instead of replacing it. */
  readonly isOffset?: boolean;
  /** Shapes the segment that this key starts. */
  readonly easing: Easing;
}

/** Keys for one channel. Before the first and after the last, it holds that key's value. */
export class Track<Target extends Channel = Channel> implements Layer {
  rank = NaN;
  readonly #keys: readonly Key[];
  /** The key that starts the segment shown. */
  #index = 0;
  /** How far it is from there to the next key; absent where it holds one. */
  #progress: number | undefined;

  /** Takes at least one key, in any order. Of two at one time, the later replaces the earlier. */
  constructor(
    readonly channel: Target,
    keys: readonly Key[],
    private readonly isRelative = false,
  ) {
    const byTime = new Map(keys.map((key) => [key.at, key]));
    this.#keys = [...byTime.values()].sort((a, b) => a.at - b.at);
  }

  /** A copy that sets out from what is seen now, in place of its first key or its last. */
  leaving(value: unknown, isBackward: boolean): Track<Target> {
    const index = isBackward ? -1 : 0;
    const key = { ...this.#keys.at(index)!, value, isOffset: false };
    return new Track(this.channel, this.#keys.with(index, key), true);
  }

  show(time: number, clipRank: number): void {
    const keys = this.#keys;
    // Time seldom leaves a segment, so the search starts where it last ended.
    let index = this.#index;
    while (index > 0 && keys[index]!.at > time) index--;
    // As in Web Animations, the end belongs to the last segment, whose easing need not end at 1.
    const last = keys.length - (this.channel.mix ? 2 : 1);
    while (index < last && keys[index + 1]!.at <= time) index++;
    const from = keys[index]!;
    const to = this.channel.mix && from.at <= time ? keys[index + 1] : undefined;
    const progress = to && from.easing(Math.min((time - from.at) / (to.at - from.at), 1));
    const rank = this.isRelative ? RELATIVE_RANK + clipRank : clipRank;
    if (progress === this.#progress && index === this.#index && rank === this.rank) return;
    this.#index = index;
    this.#progress = progress;
    if (rank === this.rank) {
      this.channel.refresh();
    } else {
      this.rank = rank;
      this.channel.hold(this, true);
    }
  }

  release(): void {
    if (Number.isNaN(this.rank)) return;
    this.rank = NaN;
    this.channel.hold(this, false);
  }

  valueOver(beneath: unknown): unknown {
    // At either end of a segment, a value is as it was written.
    if (this.#progress === 1) return this.#valueOf(this.#index + 1, beneath);
    const from = this.#valueOf(this.#index, beneath);
    if (!this.#progress) return from;
    return this.channel.mix!(from, this.#valueOf(this.#index + 1, beneath), this.#progress);
  }

  #valueOf(index: number, beneath: unknown): unknown {
    const { value, isOffset } = this.#keys[index]!;
    if (value === undefined) return beneath;
    return isOffset ? this.channel.add(beneath, value) : value;
  }
}
