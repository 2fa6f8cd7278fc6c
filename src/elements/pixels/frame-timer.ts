import type { Animation, Animator } from '../../core/animation/animator.js';

/** Notes how long the frame after a painting is. It stops with the paintings. */
export class FrameTimer implements Animation {
  #deltaMs = 0;
  #animator: Animator | undefined;

  /** The length of the frame that followed the last lap. Time out of sight does not count. */
  lap(animator: Animator | undefined): number {
    const deltaMs = this.#deltaMs;
    this.#deltaMs = 0;
    this.#animator?.remove(this);
    this.#animator = animator;
    animator?.add(this);
    return deltaMs;
  }

  advance(deltaMs: number): void {
    this.#deltaMs = deltaMs;
    this.#animator?.remove(this);
  }
}
