/** A place in the viewport, in CSS pixels. Fractions are kept. */
export interface ClientPoint {
  readonly x: number;
  readonly y: number;
}
