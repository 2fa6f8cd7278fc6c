/**
 * A hidden tab gets no animation frames. Without any, a game that goes on there would pile up
 * changes, wait for ever on an animation, and get an hour's cues at once when it is shown.
 */
const HIDDEN_FRAME_MS = 1000;

/** Runs frames in step with the display, and only when one has been asked for. */
export class FrameClock {
  #request: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The time of the last frame, while frames follow one another. */
  #lastTime: number | undefined;

  constructor(private readonly runFrame: (deltaMs: number) => void) {}

  watch(signal: AbortSignal): void {
    document.addEventListener('visibilitychange', () => this.#standIn(), { signal });
  }

  request(): void {
    this.#request ??= requestAnimationFrame(this.#onFrame);
    this.#standIn();
  }

  cancel(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    if (this.#timer !== undefined) clearTimeout(this.#timer);
    this.#request = this.#timer = this.#lastTime = undefined;
  }

  #standIn(): void {
    if (this.#request === undefined || !document.hidden) return;
    this.#timer ??= setTimeout(() => this.#onFrame(performance.now()), HIDDEN_FRAME_MS);
  }

  /** No time passes in the first frame after a rest, so an animation starts at its start. */
  readonly #onFrame = (time: number): void => {
    const deltaMs = Math.max(0, time - (this.#lastTime ?? time));
    this.cancel();
    this.runFrame(deltaMs);
    if (this.#request !== undefined) this.#lastTime = time;
  };
}
