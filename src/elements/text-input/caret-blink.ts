import type { Animation, Animator } from '../../core/animation/animator.js';
import type { WidgetNode } from '../../core/tree/node.js';

const HALF_PERIOD_MS = 530;
/** After so many blinks the caret stays lit, so that a stage with an idle field can sleep. */
const BLINKS = 10;

/** Blinks a caret by the stage's clock. */
export class CaretBlink implements Animation {
  #elapsedMs = 0;
  #animator: Animator | undefined;

  constructor(private readonly node: WidgetNode) {}

  get isLit(): boolean {
    return Math.floor(this.#elapsedMs / HALF_PERIOD_MS) % 2 === 0;
  }

  /** Lights the caret. If it `runs`, it blinks from there. */
  restart(runs: boolean): void {
    this.#animator?.remove(this);
    this.#elapsedMs = 0;
    this.#animator = runs ? this.node.scene?.animator : undefined;
    this.#animator?.add(this);
  }

  advance(deltaMs: number): void {
    const wasLit = this.isLit;
    this.#elapsedMs += deltaMs;
    // A field that is hidden or disabled loses focus without a `blur`, in some browsers.
    const isOver = this.#elapsedMs >= 2 * BLINKS * HALF_PERIOD_MS;
    if (isOver || !this.node.states.includes('focused')) this.restart(false);
    if (this.isLit !== wasLit) this.node.invalidate('paint');
  }
}
