/** Anything that changes with time. */
export interface Animation {
  advance(deltaMs: number): void;
}

/** The animations that are running in one scene. While it has none, it asks for no frames. */
export class Animator {
  readonly #running = new Set<Animation>();
  /** Those that were added during the present step. */
  #newcomers: Set<Animation> | undefined;
  #isAdvancing = false;

  constructor(private readonly requestFrame: () => void) {}

  get isRunning(): boolean {
    return this.#running.size > 0;
  }

  add(animation: Animation): void {
    if (this.#isAdvancing && !this.#running.has(animation))
      (this.#newcomers ??= new Set()).add(animation);
    this.#running.add(animation);
    this.requestFrame();
  }

  remove(animation: Animation): void {
    this.#running.delete(animation);
  }

  /** An animation that another one starts begins with the next frame. */
  advance(deltaMs: number): void {
    this.#isAdvancing = true;
    try {
      for (const animation of this.#running) {
        if (!this.#newcomers?.has(animation)) animation.advance(deltaMs);
      }
    } finally {
      this.#isAdvancing = false;
      this.#newcomers = undefined;
    }
  }
}
