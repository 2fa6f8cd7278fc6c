interface Loan {
  readonly holder: object;
  /** The game's own cursor. */
  readonly before: string;
}

const loans = new WeakMap<HTMLElement, Loan>();

/** Shows one stage's cursor on the game's canvas. `default` gives it back, unless another has it. */
export function showCursor(canvas: HTMLElement, holder: object, cursor: string): void {
  const loan = loans.get(canvas);
  if (cursor !== 'default') {
    loans.set(canvas, { holder, before: loan?.before ?? canvas.style.cursor });
    canvas.style.cursor = cursor;
  } else if (loan?.holder === holder) {
    loans.delete(canvas);
    canvas.style.cursor = loan.before;
  }
}
