import type { Animation, Animator } from './animator.js';

/**
 * A delay on the stage's clock, so that it pauses and steps with the game. It ends with the step that
 * passes its time, and unlike `Timers` it cuts no frame.
 */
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
