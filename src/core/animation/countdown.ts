import type { Animation, Animator } from './animator.js';

/** A timer on the stage's clock, so that it pauses and steps with the game. */
export class Countdown implements Animation {
  #leftMs = 0;
  #onEnd: (() => void) | undefined;

  constructor(private readonly animator: Animator) {}

  get isRunning(): boolean {
    return !!this.#onEnd;
  }

  /** Replaces whatever it was waiting for. */
  start(durationMs: number, onEnd: () => void): void {
    this.#leftMs = durationMs;
    this.#onEnd = onEnd;
    this.animator.add(this);
  }

  stop(): void {
    this.#onEnd = undefined;
    this.animator.remove(this);
  }

  advance(deltaMs: number): void {
    this.#leftMs -= deltaMs;
    if (this.#leftMs > 0) return;
    const onEnd = this.#onEnd;
    this.stop();
    onEnd?.();
  }
}
