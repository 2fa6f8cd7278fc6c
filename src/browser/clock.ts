/** Runs frames in step with the display, and only when one has been asked for. */
export class FrameClock {
  #request: number | undefined;
  /** The time of the last frame, while frames follow one another. */
  #lastTime: number | undefined;

  constructor(private readonly runFrame: (deltaMs: number) => void) {}

  request(): void {
    this.#request ??= requestAnimationFrame(this.#onFrame);
  }

  cancel(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = this.#lastTime = undefined;
  }

  /** No time passes in the first frame after a rest, so an animation starts at its start. */
  readonly #onFrame = (time: number): void => {
    const deltaMs = time - (this.#lastTime ?? time);
    this.cancel();
    this.runFrame(deltaMs);
    if (this.#request !== undefined) this.#lastTime = time;
  };
}
