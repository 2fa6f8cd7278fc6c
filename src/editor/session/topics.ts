/** What a panel can follow. */
export type Topic =
  /** Another scene file, or another skin file, was opened. */
  | 'files'
  /** The text of an open file changed, or was saved. */
  | 'text'
  | 'selection'
  | 'mode'
  /** The live elements changed, so what was measured of them is stale. */
  | 'preview'
  /** The timeline's playhead or pose changed, and with it `shownAttribute`. */
  | 'pose'
  | 'problems'
  /** There is something new to tell the user. */
  | 'notice';

export class Topics {
  readonly #listeners = new Map<() => void, readonly Topic[]>();

  /** Returns the way to stop. */
  on(topics: readonly Topic[], listener: () => void): () => void {
    this.#listeners.set(listener, topics);
    return () => this.#listeners.delete(listener);
  }

  /** Calls each listener once, in the order that they began to listen. */
  emit(...changed: Topic[]): void {
    for (const [listener, topics] of [...this.#listeners])
      if (topics.some((topic) => changed.includes(topic))) listener();
  }
}
