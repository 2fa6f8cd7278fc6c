import type { Point, Rect, Size, WidgetDock } from '../../index.js';

export type Face = WidgetDock['face'];
export const FACES: readonly Face[] = ['left', 'top', 'right', 'bottom'];

/** The names that go with one direction. */
export interface Axis {
  readonly position: 'x' | 'y';
  readonly size: 'width' | 'height';
  readonly near: Face;
  readonly far: Face;
}

export const X: Axis = { position: 'x', size: 'width', near: 'left', far: 'right' };
export const Y: Axis = { position: 'y', size: 'height', near: 'top', far: 'bottom' };
export const AXES = [X, Y] as const;

/** Each face's middle, as fractions of the box. */
export const FACE_MIDDLES: Readonly<Record<Face, Point>> = {
  left: { x: 0, y: 0.5 },
  top: { x: 0.5, y: 0 },
  right: { x: 1, y: 0.5 },
  bottom: { x: 0.5, y: 1 },
};

export function axisOf(face: Face): Axis {
  return face === 'left' || face === 'right' ? X : Y;
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function plus(a: Point, b: Point, times = 1): Point {
  return { x: a.x + b.x * times, y: a.y + b.y * times };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function through({ a, b, c, d, e, f }: DOMMatrix, { x, y }: Point): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** The point that a matrix takes to the given one. It is quicker than making the inverse. */
export function backThrough({ a, b, c, d, e, f }: DOMMatrix, { x, y }: Point): Point {
  const area = a * d - b * c;
  return { x: (d * (x - e) - c * (y - f)) / area, y: (a * (y - f) - b * (x - e)) / area };
}

/** A step through a matrix, which is turned and scaled but not moved. */
export function stepThrough({ a, b, c, d }: DOMMatrix, { x, y }: Point): Point {
  return { x: a * x + c * y, y: b * x + d * y };
}

/** The point of a box at two fractions, from its own corner. */
export function pointOf({ width, height }: Size, fractions: Point): Point {
  return { x: fractions.x * width, y: fractions.y * height };
}

/** The corners of a box that lies at the origin, clockwise, through a matrix. */
export function cornersOf({ width, height }: Size, matrix: DOMMatrix): Point[] {
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ].map((corner) => through(matrix, corner));
}

/** The upright rectangle round some points. */
export function boxAround(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** How far a point is from the line between two others. */
export function distanceToSide(point: Point, from: Point, to: Point): number {
  const [side, reach] = [minus(to, from), minus(point, from)];
  const share = (side.x * reach.x + side.y * reach.y) / (side.x ** 2 + side.y ** 2 || 1);
  return distance(point, plus(from, side, clamp(share, 0, 1)));
}

/** Whether a matrix keeps an area, so that it can be undone. A `scale` of 0 does not. */
export function isInvertible({ a, b, c, d }: DOMMatrix): boolean {
  return Math.abs(a * d - b * c) > 1e-9;
}
