/** Anything that changes with time. */
export interface Animation {
  advance(deltaMs: number): void;
}

/** The animations that are running in one scene. While it has none, it asks for no frames. */
export class Animator {
  readonly #running = new Set<Animation>();

  constructor(private readonly requestFrame: () => void) {}

  get isRunning(): boolean {
    return this.#running.size > 0;
  }

  add(animation: Animation): void {
    this.#running.add(animation);
    this.requestFrame();
  }

  remove(animation: Animation): void {
    this.#running.delete(animation);
  }

  /** An animation that another one starts begins with the next frame. */
  advance(deltaMs: number): void {
    for (const animation of [...this.#running]) {
      if (this.#running.has(animation)) animation.advance(deltaMs);
    }
  }
}
