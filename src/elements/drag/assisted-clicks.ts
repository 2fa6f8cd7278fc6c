/**
 * Tells a screen reader's clicks from a hand's. One comes with no press, or with a made-up one that
 * bears no pressure: a contact of less than a pixel, or a mouse that never travelled to the spot.
 */
export class AssistedClicks {
  #isPressMadeUp = false;
  #lastMove: PointerEvent | undefined;

  listen(signal: AbortSignal): void {
    const options = { capture: true, passive: true, signal };
    window.addEventListener('pointermove', (move) => (this.#lastMove = move), options);
    window.addEventListener('pointerdown', (down) => this.#onDown(down), options);
  }

  has(click: MouseEvent): boolean {
    return click.detail === 0 || this.#isPressMadeUp;
  }

  #onDown({ pointerType, pressure, width, height, clientX, clientY }: PointerEvent): void {
    const move = this.#lastMove;
    const hasTravelled = move?.clientX === clientX && move.clientY === clientY;
    this.#isPressMadeUp =
      pressure === 0 && (Math.max(width, height) < 1 || (pointerType === 'mouse' && !hasTravelled));
  }
}
