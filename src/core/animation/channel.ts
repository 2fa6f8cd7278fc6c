import { HOLD_RANK, type Layer } from '../values/property-values.js';

export type Mix<Value = unknown> = (from: Value, to: Value, progress: number) => Value;

/** One property of one widget, as an animation sees it. */
export interface Channel {
  /** Absent if its values step. */
  readonly mix: Mix | undefined;
  /** Whether it has nothing to show at rest, as an image without a `src`. */
  readonly isBlank?: boolean;
  /** A value, moved by a relative key's offset. */
  add(base: unknown, offset: unknown): unknown;
  /** Lays an animation over the property, at the rank that it now has, or lets go. */
  hold(layer: Layer, isHeld: boolean): void;
  /** Shows the new value of an animation that it holds. */
  refresh(): void;
}

/** A `transition` only softens changes of the rest value, so all other animation lies over it. */
export const TRANSITION_RANK = 0;

/** Added to the rank of what is relative, which so applies over all that is not. */
export const RELATIVE_RANK = 2 * HOLD_RANK;

let lastRank = TRANSITION_RANK;

/** A rank over every animation that has started so far. */
export function nextRank(): number {
  return ++lastRank;
}
