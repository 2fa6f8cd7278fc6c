import type { Point, Rect } from './rect.js';

/** An affine transform, named as in CSS: x' = a·x + c·y + e, y' = b·x + d·y + f. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** The transform that applies `inner`, then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  return {
    a: outer.a * inner.a + outer.c * inner.b,
    b: outer.b * inner.a + outer.d * inner.b,
    c: outer.a * inner.c + outer.c * inner.d,
    d: outer.b * inner.c + outer.d * inner.d,
    e: outer.a * inner.e + outer.c * inner.f + outer.e,
    f: outer.b * inner.e + outer.d * inner.f + outer.f,
  };
}

/** `matrix` with its origin moved to its own point (x, y). */
export function translate({ a, b, c, d, e, f }: Matrix, x: number, y: number): Matrix {
  return { a, b, c, d, e: a * x + c * y + e, f: b * x + d * y + f };
}

/** Scales, then turns clockwise, about `pivot`. */
export function aboutPivot(pivot: Point, degrees: number, scale: Point): Matrix {
  const radians = (degrees * Math.PI) / 180;
  const exact = degrees % 90 === 0;
  const cos = exact ? Math.round(Math.cos(radians)) : Math.cos(radians);
  const sin = exact ? Math.round(Math.sin(radians)) : Math.sin(radians);
  const turned = {
    a: cos * scale.x,
    b: sin * scale.x,
    c: -sin * scale.y,
    d: cos * scale.y,
    e: pivot.x,
    f: pivot.y,
  };
  return translate(turned, -pivot.x, -pivot.y);
}

export function transformPoint({ a, b, c, d, e, f }: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** The point that `matrix` takes to the given one. Not finite if the matrix flattens the plane. */
export function untransformPoint({ a, b, c, d, e, f }: Matrix, { x, y }: Point): Point {
  const determinant = a * d - b * c;
  return {
    x: (d * (x - e) - c * (y - f)) / determinant,
    y: (a * (y - f) - b * (x - e)) / determinant,
  };
}

/** The upright rectangle that holds a transformed one. */
export function transformRect({ a, b, c, d, e, f }: Matrix, { x, y, width, height }: Rect): Rect {
  return {
    x: a * x + c * y + e + Math.min(0, a * width) + Math.min(0, c * height),
    y: b * x + d * y + f + Math.min(0, b * width) + Math.min(0, d * height),
    width: Math.abs(a * width) + Math.abs(c * height),
    height: Math.abs(b * width) + Math.abs(d * height),
  };
}

/** Whether `matrix` only moves and scales evenly, so that what it draws can snap to pixels. */
export function isUpright({ a, b, c, d }: Matrix): boolean {
  return b === 0 && c === 0 && a > 0 && a === d;
}

/** The most that `matrix` stretches either axis. */
export function largestScale({ a, b, c, d }: Matrix): number {
  return b === 0 && c === 0 && a === d ? Math.abs(a) : Math.max(Math.hypot(a, b), Math.hypot(c, d));
}

/** Scales about the origin, then moves by `e` and `f`. */
export function scaling(scale: number, e = 0, f = 0): Matrix {
  return { a: scale, b: 0, c: 0, d: scale, e, f };
}

/** The next half octave up, so that a zoom or a spin needs a picture at only a few scales. */
export function roughScale(scale: number): number {
  // A turn leaves rounding errors in a scale of 1.
  return 2 ** (Math.ceil(2 * Math.log2(scale) - 1e-6) / 2);
}
